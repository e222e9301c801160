//! A starting position as it was written down, before it is checked.

use super::{Rules, Side};
use crate::Cell;

/// Becomes a valid position through [`Position::from_setup`](super::Position::from_setup).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The board and what wins on it.
    pub rules: Rules,
    /// The stones, in any order and any number for each side.
    pub stones: Vec<(Cell, Side)>,
    /// Whose turn it is.
    pub to_move: Side,
}

/// Why a set-up is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
pub enum SetupError {
    #[error("The set-up has a stone on {0}, which is off the board.")]
    OffBoard(Cell),
    #[error("The set-up has two stones on {0}.")]
    Repeated(Cell),
    #[error("The set-up has a winning line for both sides.")]
    BothWon,
}

impl Setup {
    /// The empty board, X to move.
    pub fn empty(rules: Rules) -> Self {
        Self { rules, stones: Vec::new(), to_move: Side::X }
    }
}
