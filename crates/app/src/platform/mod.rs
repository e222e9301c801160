//! The lowest layer: errors and text, and what the machine gives: files, threads, chance and the date.

pub mod arguments;
pub mod children;
mod error;
pub mod files;
mod job;
pub mod lines;
pub mod signals;
pub mod text;

use std::hash::{BuildHasher, RandomState};

pub use error::{Error, Result};
use gridwise_core::Random;
use jiff::civil::Date;
pub use job::{Job, Workload};

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

/// The seed of the next game in a series, so that its games differ and the whole series still repeats. It is short
/// enough to pass on to a friend, and for any JSON reader.
pub(crate) fn next_seed(seed: u64) -> u64 {
    Random::new(seed).next_u64() >> 32
}

/// The date on the player's own calendar.
pub fn today() -> Date {
    jiff::Zoned::now().date()
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The searches recurse as deep as a board has cells.
pub fn search_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(16 << 20)
}
