//! What the app asks of the machine: chance, the date, its cores and the home folder.

mod error;
mod job;
pub mod text;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

pub use error::{Error, Result};
use gridwise_core::Random;
use jiff::civil::Date;
pub(crate) use job::Job;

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

/// A path that no shell has seen: quotes around it are dropped, and `~` is the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        // The keyboard is in use, so this cannot mean standard input.
        _ if text == "-" => "./-".into(),
        _ => text.into(),
    }
}
