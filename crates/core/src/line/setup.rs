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
pub enum SetupError {
    /// A stone is on a cell that the board does not have.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// Two stones are on this cell.
    #[error("{0} has two stones")]
    Repeated(Cell),
    /// Each side has a winning line.
    #[error("both sides have a winning line")]
    BothWon,
}

impl Setup {
    /// The empty board, X to move.
    pub fn empty(rules: Rules) -> Self {
        Self { rules, stones: Vec::new(), to_move: Side::X }
    }
}
