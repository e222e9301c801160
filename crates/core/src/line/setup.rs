//! A starting position as it was written down, before it is checked.

use super::{Rules, Side};
use crate::Cell;

/// Becomes a valid position through [`Position::from_setup`](super::Position::from_setup).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub stones: Vec<(Cell, Side)>,
    pub to_move: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    OffBoard(Cell),
    Repeated(Cell),
    BothWon,
}

impl Setup {
    /// The empty board, X to move.
    pub fn empty(rules: Rules) -> Self {
        Self { rules, stones: Vec::new(), to_move: Side::X }
    }
}
