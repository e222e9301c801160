//! The computer's moves, and the searches behind them.
//!
//! [`choose`] plays at a [`Strength`]. The weaker ones play by eye, and the others ask the [`Engine`], which searches
//! with a small neural network and gives an [`Estimate`], never a proof. Proofs come from three searches, each the
//! quickest at its own question: [`win_by_fours`], [`mate`] for a win within so many moves, and the [`solver`].

mod analysis;
pub mod bench;
mod board;
mod claims;
mod engine;
mod fours;
mod ladder;
pub mod mate;
mod network;
mod opening;
mod policy;
mod search;
pub mod solver;
pub mod tic_tac_toe;
pub mod training;

pub use analysis::{Analysis, Estimate, Line, Query};
pub use engine::Engine;
pub use fours::win_by_fours;
pub use ladder::{Level, Rating, SEEDED_NODES, Strength, choose};
pub use opening::even_opening;
pub use policy::policy;
