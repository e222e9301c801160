//! What the tests share.

use std::path::PathBuf;

use gridwise_core::line::notation::parse_moves;
use gridwise_core::line::record::{self, Format, Loss, Record, WriteError};
use gridwise_core::line::{Position, Rules, Setup, Side};
use gridwise_core::{Cell, Game};
use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A file or folder of other people's data, which is not part of this repository.
pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(
        std::env::var_os("GRIDWISE_CORPUS").expect("GRIDWISE_CORPUS names the data folder"),
    )
    .join(path)
}

/// The rows of a tab-separated corpus file, without its comments and its header.
pub fn corpus_rows(path: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(corpus(path)).unwrap();
    let rows = text.lines().filter(|line| !line.starts_with('#')).skip(1);
    rows.map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

/// The corpus writes `-` for none.
pub fn cells(text: &str) -> Vec<Cell> {
    parse_moves(text.trim_matches('-'), Rules::GOMOKU.shape()).unwrap()
}

pub fn played(rules: Rules, moves: &str) -> Position {
    let mut position = Position::new(rules);
    for cell in cells(moves) {
        position.play(&cell).unwrap();
    }
    position
}

pub fn set_up(rules: Rules, x: &str, o: &str, to_move: Side) -> Position {
    let of = |text, side| cells(text).into_iter().map(move |cell| (cell, side));
    Position::from_setup(&Setup {
        rules,
        stones: of(x, Side::X).chain(of(o, Side::O)).collect(),
        to_move,
    })
    .unwrap()
}

/// A file of text, and what it lacks.
pub fn write(record: &Record, format: Format) -> Result<(String, Vec<Loss>), WriteError> {
    record::write(record, format).map(|it| (String::from_utf8(it.bytes).unwrap(), it.losses))
}
