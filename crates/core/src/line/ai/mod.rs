//! The computer's moves, and the engine behind them.

mod analysis;
#[doc(hidden)]
pub mod bench;
mod board;
mod casual;
mod deadline;
mod engine;
mod fours;
mod level;
#[doc(hidden)]
pub mod mate;
mod network;
mod opening;
mod policy;
mod search;
#[doc(hidden)]
pub mod small;
pub mod solver;
mod strong;
#[doc(hidden)]
pub mod training;

#[doc(hidden)]
pub use analysis::{Analysis, Estimate, Line, Query};
#[doc(hidden)]
pub use engine::Engine;
pub use fours::win_by_fours;
pub use level::Level;
pub use opening::even_opening;
#[doc(hidden)]
pub use policy::policy;
#[doc(hidden)]
pub use strong::SEEDED_NODES;

use super::Position;
use crate::{Budget, Cell, Random};

/// The move that `level` makes, or none if the game is over.
pub fn choose(
    position: &Position,
    level: Level,
    budget: &Budget,
    random: &mut Random,
) -> Option<Cell> {
    let moves = match level {
        Level::Easy => casual::any_move(position),
        Level::Medium => casual::win_block_or_any(position),
        _ if small::fits(position) => small::candidates(position, level),
        _ => return strong::choose(position, level, budget, random),
    };
    random.pick(&moves).copied()
}
