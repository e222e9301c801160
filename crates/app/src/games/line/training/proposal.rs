//! One step of the path: what it is, how it is put, and how it starts.

use gridwise_core::line::ai::Strength;
use gridwise_core::line::{Rule, Rules, Side};

use super::Course;
use super::course::LESSON_PUZZLES;
use super::wording::theme_title;
use crate::games::Start;
use crate::games::line::game::Name;
use crate::games::line::progress::Unit;
use crate::games::line::wording::{game_title, side, strength_title};
use crate::platform::text::count;
use crate::store::GameId;
use crate::ui::Look;

#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub unit: &'static Unit,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    Lesson,
    Puzzles,
    Game {
        opponent: Strength,
        side: Side,
        player: Option<Name>,
    },
    /// The unit's game, which was left before its end.
    Unfinished(GameId),
    /// So many are due, failed puzzles among them.
    Mistakes(usize),
    /// So many of the player's own openings are waiting.
    Lines(usize),
    /// More puzzles on the unit's theme, at the player's rating.
    Drill,
}

impl Proposal {
    /// For scripts.
    pub fn kind(&self) -> &'static str {
        match self.work {
            Work::Lesson => "lesson",
            Work::Puzzles => "puzzles",
            Work::Game { .. } | Work::Unfinished(_) => "game",
            Work::Mistakes(_) => "mistakes",
            Work::Lines(_) | Work::Drill => "drill",
        }
    }

    /// On the button that starts it.
    pub fn label(&self) -> &'static str {
        match self.work {
            Work::Lesson => "Take the lesson",
            Work::Puzzles | Work::Drill => "Solve the puzzles",
            Work::Game { .. } => "Play the game",
            Work::Unfinished(_) => "Finish the game",
            Work::Mistakes(_) => "Retry mistakes",
            Work::Lines(_) => "Drill the lines",
        }
    }

    pub fn text(&self) -> String {
        let Unit { lesson, rules, .. } = self.unit;
        let game = game_title(rules.shape(), rules.rule());
        match self.work {
            Work::Lesson => lesson.summary.clone(),
            Work::Puzzles => format!("Use what you have learnt in {LESSON_PUZZLES} puzzles."),
            Work::Game { opponent, side, .. } => self.game_text(&game, opponent, side),
            Work::Unfinished(_) => format!("Your game of {game} is waiting."),
            Work::Mistakes(due) => {
                format!("Have another go at {} that you got wrong.", count(due, "position"))
            }
            Work::Lines(due) => {
                format!("Play {} of your openings from memory.", count(due, "line"))
            }
            Work::Drill => {
                format!("Stay sharp with {LESSON_PUZZLES} puzzles: {}.", theme_title(lesson.theme))
            }
        }
    }

    fn game_text(&self, game: &str, strength: Strength, own: Side) -> String {
        let Unit { game: terms, rules, .. } = self.unit;
        let goal = if terms.is_tie_enough { "Win or tie" } else { "Win" };
        let turn = if own == Side::X { "first" } else { "second" };
        let (opponent, own) = (strength_title(strength), side(own, Look::usual(rules.shape())));
        format!(
            "{goal} a game of {game} against the computer ({opponent}). You are {own}, and go {turn}."
        )
    }

    /// The arguments of `gridwise` that start it.
    pub fn command(&self) -> Vec<String> {
        let Unit { lesson, rules, .. } = self.unit;
        let (name, rules) = (lesson.name, game_name(*rules));
        let line = match &self.work {
            Work::Lesson => format!("lesson {name}"),
            Work::Puzzles => format!("lesson {name} --puzzles"),
            Work::Game { opponent, side, .. } => {
                format!("play --game {rules} --opponent {opponent} --as {side} --unit {name}")
            }
            Work::Unfinished(id) => return ["games", "open", id.as_str()].map(String::from).into(),
            Work::Mistakes(_) => "puzzle --mistakes".into(),
            Work::Lines(_) => "drill".into(),
            Work::Drill => format!("puzzle --game {rules} --theme {} --drill", lesson.theme),
        };
        let mut words = Vec::from_iter(line.split(' ').map(String::from));
        if let Work::Game { player: Some(player), .. } = &self.work {
            words.push(format!("--name={player}"));
        }
        words
    }

    /// By way of its command, so that a button and the command line cannot differ.
    pub fn start(&self) -> Start {
        match &self.work {
            Work::Unfinished(id) => Start::Reopen(id.clone()),
            Work::Game { .. } => Start::Typed(self.command().split_off(1)),
            _ => Start::Typed(self.command()),
        }
    }

    /// The course that it begins with, where that position is known beforehand.
    pub(super) fn course(&self) -> Option<Course> {
        match self.work {
            Work::Lesson => Some(Course::lesson(self.unit.lesson)),
            Work::Puzzles => Some(Course::PuzzlesOf(self.unit.lesson)),
            Work::Mistakes(_) => Some(Course::Mistakes),
            Work::Game { .. } | Work::Unfinished(_) | Work::Lines(_) | Work::Drill => None,
        }
    }
}

/// As `--game` takes it.
fn game_name(rules: Rules) -> String {
    if rules.rule() == Rule::Renju { "renju".into() } else { rules.shape().to_string() }
}
