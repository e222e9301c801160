//! Opening rules, by which two players agree on a start that favours neither.
//!
//! An [`OpeningRule`] is a table of [`Stage`]s, in each of which one player places stones or makes a [`Choice`]. The
//! stones are ordinary moves, Black's first, so an [`Opening`] holds only what has been chosen, and stays true when
//! they are stepped through. Players are called by the side that they hold at the time, whichever stones they place:
//! the one who begins is X until a swap. [`Turn::of`] says who has to act, and how.

mod choice;
mod course;
mod renju;
mod rif;
mod soosyrv;
mod stored;
mod swap2;
mod taraguchi;
mod yamaguchi;

use std::ops::RangeInclusive;

pub use choice::{Choice, Misstep, Offers};
pub use course::Opening;
pub use rif::RIF;
pub use soosyrv::SOOSYRV;
pub use swap2::SWAP2;
pub use taraguchi::TARAGUCHI;
pub use yamaguchi::YAMAGUCHI;

use super::{Position, Rule, Rules, Shape, Side};

/// One way to open a game of five in a row. It is stored as its name.
#[derive(Debug, PartialEq, Eq)]
pub struct OpeningRule {
    /// As commands and reports spell it.
    pub name: &'static str,
    /// As people write it.
    pub title: &'static str,
    /// The rule that it brings, unless another is asked for.
    pub usual_rule: Rule,
    /// All the rules that it goes with.
    pub rules: &'static [Rule],
    /// The only board that it is played on, if there is just one.
    pub board: Option<Shape>,
    /// The command of the Gomocup protocol that puts it to an engine, if there is one.
    pub engine_command: Option<&'static str>,
    /// Whether the clocks run during it, once both players have acted.
    pub is_timed: bool,
    /// For each of the first stones, the width of the central square in which it is placed.
    pub squares: &'static [u8],
    /// How many fifth moves Black may have to come up with.
    pub fifths: RangeInclusive<u8>,
    /// In the order of play. Taking a colour by name ends the opening, and other choices lead to the next stage.
    pub stages: &'static [Stage],
    /// The stages that follow [`Choice::Ten`] instead.
    pub branch: &'static [Stage],
}

/// One player's part in an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// No two stages of a rule share one.
    pub name: &'static str,
    /// The player who has to act.
    pub actor: Side,
    /// How many stones are on the board at its end.
    pub stones: usize,
    /// What that player has to do.
    pub task: Task,
}

/// What is done in a [`Stage`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Place stones, of whichever colour comes next.
    Place,
    /// Make one of these choices.
    Choose(&'static [Choice]),
    /// Say how many fifth moves Black has to offer.
    Declare,
    /// Name that many.
    Offer,
    /// Place Black's stone on one of them.
    Keep,
}

/// Who has to act in a position, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// In an opening this need not be the side whose stone comes next.
    pub actor: Side,
    /// None for an ordinary move.
    pub stage: Option<Stage>,
}

impl OpeningRule {
    /// Every rule that can be played.
    pub const ALL: [&Self; 5] = [&SWAP2, &RIF, &YAMAGUCHI, &SOOSYRV, &TARAGUCHI];

    /// By its name or its title, in any case.
    pub fn named(text: &str) -> Option<&'static Self> {
        let text = text.trim().to_lowercase();
        Self::ALL.into_iter().find(|rule| text == rule.name || text == rule.title.to_lowercase())
    }

    /// Whether a game under `rules` can open so.
    pub fn suits(&self, rules: Rules) -> bool {
        let has_board = self.board.map_or(rules.shape().k() == 5, |it| it == rules.shape());
        has_board && self.rules.contains(&rules.rule())
    }
}

impl Stage {
    /// Whether the player chooses, rather than places stones.
    pub fn is_choice(self) -> bool {
        self.obstacle().is_some()
    }

    /// Why no stone may be placed in it, if so.
    pub fn obstacle(self) -> Option<Misstep> {
        match self.task {
            Task::Place | Task::Keep => None,
            Task::Choose(_) => Some(Misstep::MustChoose),
            Task::Declare => Some(Misstep::MustDeclare),
            Task::Offer => Some(Misstep::MustOffer),
        }
    }

    /// Whether the players may change colours in it.
    pub fn may_swap(self) -> bool {
        matches!(self.task, Task::Choose(_))
    }
}

impl Turn {
    /// In a game with that opening, or with none.
    pub fn of(position: &Position, opening: Option<Opening>) -> Self {
        let stage = opening.and_then(|opening| opening.stage(position.moves().len()));
        Self { actor: stage.map_or(position.turn(), |stage| stage.actor), stage }
    }

    /// The stage, if nobody may move before a choice is made at it.
    pub fn choice(self) -> Option<Stage> {
        self.stage.filter(|stage| stage.is_choice())
    }
}
