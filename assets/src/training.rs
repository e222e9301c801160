//! The puzzles, mined from the engine's games against itself, and the lessons.

/// A header, then a row of tab-separated values for each puzzle, in the order of their ids.
pub static PUZZLES: &str = include_str!("../puzzles/puzzles.tsv");
