//! What the coach says about one move.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::Reason;
use super::reason::Evidence;
use super::shapes::ForcedWin;
use crate::Cell;
use crate::line::{PASS, Position};

/// A move, what it leads to, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The move, or in a review a pass, whose line is empty.
    #[serde(deserialize_with = "cell_or_pass")]
    pub cell: Cell,
    /// For the side that makes it.
    pub value: Value,
    /// The one thing most worth saying about it.
    pub reason: Reason,
    /// The play that the advice rests on: `cell` and then both sides' moves, legal in this order. For a proven win or
    /// loss it is meant to reach the winning stone, though a very long one may stop short.
    pub line: Vec<Cell>,
}

/// What a move leads to, for the side that makes it. A win, a draw and a loss are proven.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant explains its field")]
pub enum Value {
    /// The mover wins by force in so many `moves` of its own, this one included, against the longest defence. The
    /// number is unknown until every quicker win is ruled out.
    Win { moves: Option<u8> },
    /// Neither side can force a win.
    Draw,
    /// The opponent wins by force in so many `moves` of its own.
    Loss { moves: Option<u8> },
    /// The chance of winning, a draw counting half. Always above 0 and below 1.
    Estimate(f32),
}

impl Advice {
    /// The advice on the first move of a `line` whose `value` was found elsewhere. None if that move is illegal.
    pub fn of_line(position: &Position, value: Value, line: &[Cell]) -> Option<Self> {
        let (cell, reply) = (*line.first()?, line.get(1).copied());
        let (before, after) = (position, &position.with_move(cell).ok()?);
        let reason = Evidence { before, after, cell, value, reply, is_best: false }.reason();
        Some(Self { cell, value, reason, line: line.to_vec() })
    }

    /// The course of the win that is proven after this move in `position`: the mover's, which starts with the move,
    /// or the opponent's, which starts with the reply.
    pub fn forced_win(&self, position: &Position) -> Option<ForcedWin> {
        match self.value {
            Value::Win { .. } => ForcedWin::of(position, &self.line),
            Value::Loss { .. } => {
                ForcedWin::of(&position.with_move(self.cell).ok()?, self.line.get(1..)?)
            }
            _ => None,
        }
    }
}

fn cell_or_pass<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
    let text = String::deserialize(deserializer)?;
    if text == PASS.to_string() { Ok(PASS) } else { text.parse().map_err(D::Error::custom) }
}

impl Value {
    /// With no better chance than this, a game looks lost.
    pub const HOPELESS: f32 = 0.05;

    /// From 0 to 1, a draw counting half.
    pub fn chance(self) -> f32 {
        match self {
            Self::Win { .. } => 1.0,
            Self::Draw => 0.5,
            Self::Loss { .. } => 0.0,
            Self::Estimate(chance) => chance,
        }
    }

    /// Whether it is more than an estimate.
    pub fn is_proven(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// Whether the opponent is proven to win.
    pub fn is_loss(self) -> bool {
        matches!(self, Self::Loss { .. })
    }

    /// Higher is better: quick wins first and quick losses last. A distance that is not known is a long one.
    pub(super) fn rank(self) -> f32 {
        let haste = |moves: Option<u8>| moves.map_or(0.0, |moves| 1.0 / f32::from(moves));
        match self {
            Self::Win { moves } => 1.0 + haste(moves),
            Self::Loss { moves } => -haste(moves),
            Self::Draw | Self::Estimate(_) => self.chance(),
        }
    }
}
