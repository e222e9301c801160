//! The puzzles, mined from the engine's games against itself, and the lessons.

/// A header, then a row of tab-separated values for each puzzle, in the order of their ids.
pub static PUZZLES: &str = include_str!("../puzzles/puzzles.tsv");

macro_rules! lessons {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../lessons/", $name, ".toml")))),*]
    };
}

/// Each lesson's name and its TOML text, in the order of their numbers, which never change.
pub static LESSONS: &[(&str, &str)] = lessons![
    "three-in-a-row",
    "blocking",
    "forks",
    "stopping-forks",
    "five-in-a-row",
    "fours",
    "open-fours",
    "open-threes",
    "double-threats",
    "four-three",
    "wins-by-fours",
    "wins-by-threats",
    "defence",
    "forbidden-points",
    "traps",
    "four-in-a-row",
    "small-forks",
    "small-five",
    "where-to-start",
    "staying-close",
    "building-with-twos",
    "crossing-lines",
    "choosing-a-block",
    "initiative",
    "saving-fours",
    "quiet-moves",
    "playing-white",
    "renju-openings",
];
