//! Positions with a proven answer, and the judge of a player's try at one.
//!
//! A puzzle does not list its right moves. The judge searches each move as it is made, so every move that reaches
//! the goal is accepted, on the stored line or off it.

mod attempt;
mod best_play;
mod collection;
mod mistake;
mod theme;

pub use attempt::{Attempt, Refutation, Verdict};
pub use best_play::{keeps_goal, solution};
pub use collection::{BadRow, Shipped, by_id, daily, shipped};
pub use mistake::Mistake;
pub use theme::Theme;

use serde::{Deserialize, Serialize};

use super::Position;
use super::notation::Unreadable;
use crate::Cell;

/// A position, and what the side to move is to do in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The game is not over in it.
    pub start: Position,
    /// What to reach.
    pub goal: Goal,
    /// One right answer. For a win, both sides' moves up to the winning stone or a four that may not be blocked.
    pub solution: Vec<Cell>,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Goal {
    /// Whether to attack or to defend.
    pub aim: Aim,
    /// How many moves the attacker has, its winning stone included. With a limit every verdict is exact. With
    /// none, a win counts if the solver finds it.
    pub within: Option<u8>,
}

/// The player's part in a puzzle.
#[derive(strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[strum(parse_err_ty = Unreadable, parse_err_fn = Unreadable::of)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aim {
    /// Force a win, and play it out.
    Win,
    /// Make one move after which the opponent cannot force a win.
    Hold,
}

impl Goal {
    /// Win within so many moves.
    pub fn win(moves: u8) -> Self {
        Self { aim: Aim::Win, within: Some(moves) }
    }

    /// Leave the opponent no win within so many moves.
    pub fn hold(moves: u8) -> Self {
        Self { aim: Aim::Hold, within: Some(moves) }
    }
}
