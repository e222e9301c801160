//! The computer's moves, and the engine behind them.

mod analysis;
#[doc(hidden)]
pub mod bench;
mod board;
mod claims;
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
mod swap2;
#[doc(hidden)]
pub mod training;

#[doc(hidden)]
pub use analysis::{Analysis, Estimate, Line, Query};
#[doc(hidden)]
pub use engine::Engine;
pub use fours::win_by_fours;
#[doc(hidden)]
pub use ladder::{Rating, SEEDED_NODES};
pub use ladder::{Strength, choose};
pub use level::Level;
pub use opening::even_opening;
#[doc(hidden)]
pub use policy::policy;
