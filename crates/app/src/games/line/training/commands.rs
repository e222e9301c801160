//! The actions of training, with their keys, their words and their help.

use super::Course;
use super::dialogs::Choice;
use super::trainer::{Stage, Trainer};
use crate::games::Help;
use crate::session::{Request, Travel};
use crate::ui::Key::{Char, Ctrl, Enter, Function};
use crate::ui::{Action, Binding, Key, Keymap, Page, bind};
use crate::{Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Hint,
    /// Take the wrong move back, or else start the exercise again.
    Retry,
    Solution,
    /// Open the position for analysis.
    Analyse,
    Next,
    /// This mistake is not to come back.
    Forget,
    Begin(Course),
}

crate::commands!(Command);

impl Trainer {
    pub(super) fn check_command(&self, command: Command) -> Result<()> {
        let is_untouched = self.stage == Stage::Solving && self.played().is_empty();
        match command {
            Command::Hint | Command::Solution if self.is_finished() => {
                refuse!("This one is finished. Go on to the next.")
            }
            Command::Retry if is_untouched => refuse!("There is nothing to take back."),
            Command::Analyse if !self.is_finished() => {
                refuse!("Solve it first, or ask for the solution.")
            }
            Command::Forget if self.mistake().is_none() => {
                refuse!("This is not one of your own mistakes.")
            }
            _ => Ok(()),
        }
    }

    pub(super) fn bindings(&self) -> Keymap {
        let is_over = matches!(self.stage, Stage::Solved | Stage::Shown) && !self.is_only_watched();
        let is_to_retry = matches!(self.stage, Stage::Missed(..)) || self.is_only_watched();
        let analysis = (self.stage == Stage::Analysing).then(|| self.table.keymap(Vec::new()));
        exercise_keymap(analysis, self.is_finished(), is_over, is_to_retry)
    }
}

/// Enter does the obvious next thing whenever that is not a move. What leaves the exercise has no letter that could be
/// meant for a column. The keys of an `analysis` take the place of those that work on the exercise.
pub(super) fn exercise_keymap(
    analysis: Option<Keymap>,
    is_finished: bool,
    is_over: bool,
    is_to_retry: bool,
) -> Keymap {
    const NEXT: &[Key] = &[Enter, Char('x'), Function(9)];
    const RETRY: &[Key] = &[Enter, Char('t'), Char('u'), Ctrl('z')];
    let with_enter = |keys: &'static [Key], has_it: bool| &keys[usize::from(!has_it)..];
    let meaning = if is_finished { "next" } else { "skip" };
    let next = bind(with_enter(NEXT, is_over), &["next", "skip"], Command::Next, meaning);
    let keymap = analysis.unwrap_or_else(|| {
        let own = [
            bind(&[Char('h'), Function(2)], &["hint"], Command::Hint, "hint"),
            bind(with_enter(RETRY, is_to_retry), &["retry", "undo"], Command::Retry, "try again"),
            bind(&[Char('s'), Function(4)], &["solution"], Command::Solution, "solution"),
            bind(&[Char('a'), Function(3)], &["analyze", "analyse"], Command::Analyse, "analyse"),
            bind(&[Function(8)], &["forget"], Command::Forget, "forget"),
        ];
        let for_games: [Action; _] = [
            Request::Undo.into(),
            Request::Redo.into(),
            Travel::PreviousVariation.into(),
            Travel::NextVariation.into(),
        ];
        Keymap::new(false, own.into_iter().chain(choice_bindings())).without(&for_games)
    });
    let back = bind(&[Char('z'), Function(12)], &["path", "train"], Choice::FirstPage, "path");
    reworded(keymap.without(&[Action::PlayAgain, Action::Show(super::TRAIN)]).under([next, back]))
}

/// Those that the first page has too.
pub(super) fn choice_bindings() -> [Binding; 3] {
    [
        bind(&[Function(5)], &["units"], Choice::Units, "units"),
        bind(&[Function(6)], &["daily"], Command::Begin(Course::Daily), "daily puzzle"),
        bind(&[Function(7)], &["mistakes"], Command::Begin(Course::Mistakes), "mistakes"),
    ]
}

/// On this tab New game leads to the choice of what to train.
pub(super) fn reworded(mut keymap: Keymap) -> Keymap {
    for binding in keymap.bindings.iter_mut().filter(|it| it.action == Page::NewGame.into()) {
        binding.meaning = "choose";
    }
    keymap
}

/// `game` is the help for the board of the exercise.
pub(super) fn help(game: Help, rules: &str) -> Help {
    Help {
        rules: format!(
            "Find the move. Any move that reaches the goal in time is right, and a wrong one is \
             refuted on the board. Only your first try at a puzzle is rated. {rules}"
        ),
        commands: "\
hint                 the theme, then the region, then the move
retry, solution      take a wrong move back, or give up
analyze              study a finished puzzle with the coach
next                 the next puzzle, or the next step of the lesson
path, units          the next step of the path; how far each unit has come
daily                today's puzzle
mistakes, forget     your mistakes that are due; drop the one on the board",
        ..game
    }
}
