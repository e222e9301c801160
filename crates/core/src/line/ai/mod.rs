//! The computer's moves, and the engine behind them.

mod analysis;
mod balance;
#[doc(hidden)]
pub mod bench;
mod board;
mod claims;
mod deadline;
mod engine;
mod fours;
mod ladder;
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
#[doc(hidden)]
pub mod training;

#[doc(hidden)]
pub use analysis::{Analysis, Estimate, Line, Query};
#[doc(hidden)]
pub use engine::Engine;
pub use fours::win_by_fours;
pub use ladder::Strength;
#[doc(hidden)]
pub use ladder::{Rating, SEEDED_NODES};
pub use level::Level;
pub use opening::even_opening;
#[doc(hidden)]
pub use policy::policy;

use super::Position;
use crate::{Budget, Cell, Random};

/// The move that `level` makes, or none if the game is over. [`Strength::choose`] has finer steps.
pub fn choose(
    position: &Position,
    level: Level,
    budget: &Budget,
    random: &mut Random,
) -> Option<Cell> {
    Strength::from(level).choose(position, budget, random)
}
