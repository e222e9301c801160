//! Data that is compiled into the programs. `README.md` says where each file comes from.
//!
//! This crate serves gridwise's own programs: its items may change in any release.

mod asset;
pub mod engine;
pub mod fonts;
pub mod meanings;
mod notices;
pub mod training;
pub mod words;

pub use asset::{Absent, Asset, Fetched};
pub use notices::notices;
