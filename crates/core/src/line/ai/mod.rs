//! The computer's moves.

mod casual;
mod level;
pub mod small;

pub use level::Level;

use super::Position;
use crate::{Budget, Cell, Random};

/// The move that `level` makes, or none if the game is over.
pub fn choose(
    position: &Position,
    level: Level,
    _budget: &Budget,
    random: &mut Random,
) -> Option<Cell> {
    let moves = match level {
        Level::Easy => casual::any_move(position),
        _ if small::fits(position) => small::candidates(position, level),
        _ => casual::win_block_or_any(position),
    };
    random.pick(&moves).copied()
}
