//! The drill: the player plays the lines of their own studies from memory, and each comes back as a mistake does.

use gridwise_core::{Cell, Game, Random};

use super::commands::Command;
use super::dialogs::{self, Choice};
use super::run::{Answer, Run};
use super::trainer::table_for;
use super::{first_page, openings};
use crate::games::line::parts::{StopTyping, Table};
use crate::games::line::progress::{Ledger, Repertoire, RepertoireId, Score};
use crate::games::line::wording::refusal;
use crate::games::{Context, Controller, Effect, Report, Scene};
use crate::platform::{self, Poll};
use crate::session::{AnySession, GO_TO_LATEST, Message, Request};
use crate::ui::{Action, Input, Keymap, Page, pasted_line};
use crate::{Error, Result, refuse};

const FINISHED: &str = "This line is finished. Go on to the next.";

pub(super) struct Drill {
    pub table: Table,
    pub ledger: Ledger,
    /// The study that was asked for, all of whose lines are gone through. None for whatever is due.
    pub chosen: Option<RepertoireId>,
    /// As it was when this line began.
    pub repertoire: Repertoire,
    pub run: Run,
    pub stage: Stage,
    /// This line has been scored as failed.
    pub has_failed: bool,
    /// The lines that have been on the board in this sitting.
    done: Vec<(RepertoireId, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    /// With what the last move was worth, if one was tried.
    Playing(Option<(Cell, Answer)>),
    /// The next move is shown.
    Hinted,
    Solved,
    Shown,
}

impl Drill {
    pub fn new(ledger: Ledger, chosen: Option<RepertoireId>, notes: Vec<String>) -> Result<Self> {
        let Some((repertoire, run)) = first_run(&ledger, chosen, &[])? else {
            let standing = openings::standing(ledger.progress().drills.iter());
            refuse!("No line of your openings is due: {standing}.")
        };
        let mut table = table_for(&run.start, &ledger.store)?;
        table.session.file.messages.extend(notes.into_iter().map(Message::Note));
        let (stage, done) = (Stage::Playing(None), Vec::new());
        let mut drill =
            Self { table, ledger, chosen, repertoire, run, stage, has_failed: false, done };
        drill.enter(stage).map(|()| drill)
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Shown)
    }

    fn enter(&mut self, stage: Stage) -> Result<()> {
        let played = self.run.position.moves();
        let (line, step) = match stage {
            Stage::Playing(Some((cell, Answer::Wrong))) => {
                ([played, &[cell]].concat(), played.len() + 1)
            }
            Stage::Shown => ([played, &self.run.rest].concat(), played.len() + 1),
            _ => (played.to_vec(), played.len()),
        };
        self.stage = stage;
        self.table.session.set_line(&line, step)
    }

    /// Whatever the board shows of a miss, the next move is made in its place.
    fn try_move(&mut self, input: &Input) -> Result<()> {
        if self.is_finished() {
            refuse!("{FINISHED}");
        } else if self.table.session.history().can_redo() && !self.has_missed() {
            refuse!("{GO_TO_LATEST}");
        }
        let mut position = self.run.position.clone();
        let Some(cell) = self.table.pointer.read(input, &position)? else {
            return if self.has_missed() { self.enter(Stage::Playing(None)) } else { Ok(()) };
        };
        position.play(&cell).map_err(|it| refusal(it, self.table.options().board))?;
        // Due or not. Only a line that has just been played is closed, or the one that is due might never come.
        let (line, open) = (self.run.line, wanted(&self.repertoire, true, &self.done));
        let answer = self.run.play(cell, &self.repertoire, &open);
        self.has_failed &= self.run.line == line;
        match answer {
            Answer::Wrong => self.score(Score::Failed),
            Answer::Right if self.run.rest.is_empty() => {
                self.score(Score::Clean);
                return self.enter(Stage::Solved);
            }
            Answer::Right | Answer::Elsewhere => {}
        }
        self.enter(Stage::Playing(Some((cell, answer))))
    }

    pub fn has_missed(&self) -> bool {
        matches!(self.stage, Stage::Playing(Some((_, Answer::Wrong))))
    }

    /// It is saved at once, so that leaving cannot undo a failure. That also goes for the line that is then finished.
    fn score(&mut self, score: Score) {
        self.has_failed |= score == Score::Failed;
        let (id, today) = (self.repertoire.id(), platform::today());
        let moves = self.repertoire.lines[self.run.line].moves.clone();
        let score = if self.has_failed { Score::Failed } else { score };
        self.ledger.record(move |progress| {
            progress.days.insert(today);
            let drills = progress.drills.iter_mut().filter(|it| it.id() == id);
            drills.for_each(|it| it.reschedule(&moves, score, today));
        });
    }

    /// With the one on the board.
    pub fn lines_done(&self) -> Vec<(RepertoireId, usize)> {
        [&self.done[..], &[(self.repertoire.id(), self.run.line)]].concat()
    }

    fn go_on(&mut self) -> Result<Effect> {
        self.ledger.sync();
        self.done = self.lines_done();
        let Some((repertoire, run)) = first_run(&self.ledger, self.chosen, &self.done)? else {
            return Ok(Effect::Start(first_page()));
        };
        (self.repertoire, self.has_failed) = (repertoire, false);
        self.begin(run).map(Effect::from)
    }

    fn begin(&mut self, run: Run) -> Result<()> {
        let typed =
            self.table.pointer.typed.take().filter(|_| run.start.rules().shape().area() > 9);
        (self.table, self.run) = (table_for(&run.start, &self.ledger.store)?, run);
        self.table.pointer.typed = typed.map(|_| String::new());
        self.enter(Stage::Playing(None))
    }

    fn handle_own(&mut self, command: Command) -> Result<Effect> {
        match command {
            Command::Hint | Command::Solution => {
                self.score(Score::Failed);
                self.enter(if command == Command::Hint { Stage::Hinted } else { Stage::Shown })?;
            }
            Command::Retry if self.has_missed() => self.enter(Stage::Playing(None))?,
            Command::Retry => {
                self.begin(Run::new(&self.repertoire, self.run.line, &mut chance())?)?
            }
            Command::Begin(course) => return Ok(Effect::start(course)),
            Command::Next | Command::Analyse | Command::Forget => return self.go_on(),
        }
        Ok(Effect::Done)
    }
}

/// The places of the lines that are still to come in this sitting, in their order.
fn wanted(repertoire: &Repertoire, is_whole: bool, done: &[(RepertoireId, usize)]) -> Vec<usize> {
    let mut others = Vec::from_iter((0..repertoire.lines.len()).filter(|_| is_whole));
    others.sort_by_key(|&line| repertoire.lines[line].schedule.map(|it| it.reach()));
    let all = repertoire.waiting(platform::today()).chain(others);
    itertools::Itertools::unique(all).filter(|&it| !done.contains(&(repertoire.id(), it))).collect()
}

/// Each study with the lines that are still to come of it.
pub(super) fn to_come<'a>(
    ledger: &'a Ledger,
    chosen: Option<RepertoireId>,
    done: &[(RepertoireId, usize)],
) -> impl Iterator<Item = (&'a Repertoire, Vec<usize>)> {
    let drills = ledger.progress().drills.iter();
    let drills = drills.filter(move |it| chosen.is_none_or(|id| id == it.id()));
    drills.map(move |it| (it, wanted(it, chosen.is_some(), done)))
}

fn first_run(
    ledger: &Ledger,
    chosen: Option<RepertoireId>,
    done: &[(RepertoireId, usize)],
) -> Result<Option<(Repertoire, Run)>> {
    let next = to_come(ledger, chosen, done).find_map(|(it, lines)| Some((it, *lines.first()?)));
    let Some((repertoire, line)) = next else { return Ok(None) };
    let damaged = |error: Error| error.at(openings::title(repertoire));
    Ok(Some((repertoire.clone(), Run::new(repertoire, line, &mut chance()).map_err(damaged)?)))
}

fn chance() -> Random {
    Random::new(platform::fresh_seed())
}

impl Controller for Drill {
    fn session(&self) -> &dyn AnySession {
        &self.table.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.table.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        match (action, action.get()) {
            (_, Some(Command::Hint | Command::Solution)) if self.is_finished() => {
                refuse!("{FINISHED}")
            }
            (_, Some(Command::Analyse | Command::Forget)) => refuse!("That is for a puzzle."),
            (_, Some(_)) => Ok(()),
            _ if action.get::<StopTyping>().is_some() || action.get::<Choice>().is_some() => Ok(()),
            (Action::Request(Request::Travel(_)), _) => self.table.check(action),
            (Action::Command(_) | Action::Request(_), _) => refuse!("That is for a game."),
            _ => Ok(()),
        }
    }

    fn handle(&mut self, action: &Action, context: Context) -> Result<Effect> {
        Ok(match action {
            Action::Input(input) => self.try_move(input)?.into(),
            Action::Paste(text) => self.try_move(&Input::Submit(pasted_line(text)?))?.into(),
            Action::PlayAgain => self.go_on()?,
            Action::Resume if self.is_finished() => Effect::Start(first_page()),
            Action::Open(Page::NewGame) => dialogs::menu(self.ledger.progress()).into(),
            _ if let Some(&command) = action.get() => self.handle_own(command)?,
            _ if let Some(choice) = action.get::<Choice>() => choice.follow(&mut self.ledger, None),
            _ => self.table.handle(action, context)?,
        })
    }

    fn poll(&mut self, _: &mut Poll, _: Context) -> Result<Effect> {
        let troubles = self.ledger.troubles.drain(..).map(Message::Trouble);
        self.table.session.file.messages.extend(troubles);
        Ok(Effect::Done)
    }

    fn view(&self, context: Context) -> Scene {
        self.table.pointer.show(self.scene(context.settings))
    }

    fn keymap(&self) -> Keymap {
        self.table.pointer.bind(self.bindings())
    }

    fn new_game_words(&self) -> [&'static str; 2] {
        super::CHOOSE
    }

    fn report(&self, context: Context) -> Report {
        self.annotate(self.table.report(context))
    }
}
