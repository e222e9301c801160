//! Swap2, the opening rule of tournament gomoku, and how files keep it.

use serde::{Deserialize, Serialize};

use super::Choice::{Black, TwoMore, White};
use super::Task::{Choose, Place};
use super::{Opening, OpeningRule, Stage};
use crate::line::Rule;
use crate::line::Side::{O, X};

/// One player places three stones. The other takes a colour, or adds two stones and passes the choice back.
pub const SWAP2: OpeningRule = OpeningRule {
    name: "swap2",
    title: "Swap2",
    usual_rule: Rule::Exact,
    rules: &[Rule::Exact, Rule::Freestyle],
    board: None,
    engine_command: Some("SWAP2BOARD"),
    is_timed: false,
    squares: &[],
    fifths: 1..=1,
    stages: &[
        Stage { name: "first_three", actor: X, stones: 3, task: Place },
        Stage { name: "first_choice", actor: O, stones: 3, task: Choose(&[Black, White, TwoMore]) },
        Stage { name: "two_more", actor: O, stones: 5, task: Place },
        Stage { name: "last_choice", actor: X, stones: 5, task: Choose(&[Black, White]) },
    ],
    branch: &[],
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Stored {
    two_more: bool,
    /// Whether the player who began ended up as White; none until that is settled.
    swapped: Option<bool>,
}

impl From<Opening> for Stored {
    fn from(opening: Opening) -> Self {
        let length = opening.length();
        Self {
            two_more: opening.agreed > 0 && length != Some(3),
            swapped: length.map(|_| opening.is_swapped()),
        }
    }
}

impl From<Stored> for Opening {
    fn from(Stored { two_more, swapped }: Stored) -> Self {
        let start = Self::new(&SWAP2);
        let stones = if two_more { 5 } else { 3 };
        match swapped {
            Some(swapped) => {
                Self { ahead: &[], agreed: stones, swaps: u32::from(swapped) << stones, ..start }
            }
            None if two_more => Self { ahead: &SWAP2.stages[2..], agreed: 3, ..start },
            None => start,
        }
    }
}
