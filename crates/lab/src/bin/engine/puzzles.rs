//! Times the search by fours.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use gridwise_core::Budget;
use gridwise_core::line::ai::win_by_fours;
use gridwise_core::line::notation::parse_moves;
use gridwise_core::line::{Position, Rules, Setup, Side};

#[derive(clap::Args)]
pub struct Options {
    /// After a header, a line for each: name, attacker, black's stones and white's, separated by tabs
    file: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let text = std::fs::read_to_string(&options.file)?;
    let rows = text.lines().filter(|line| !line.starts_with('#')).skip(1);
    let puzzles = rows.map(|row| puzzle(row).with_context(|| format!("not a puzzle: {row}")));
    let puzzles = puzzles.collect::<Result<Vec<_>>>()?;
    let started = Instant::now();
    let lines: Vec<_> =
        puzzles.iter().filter_map(|puzzle| win_by_fours(puzzle, &Budget::default())).collect();
    let (time, moves) = (started.elapsed(), lines.iter().map(Vec::len).sum::<usize>());
    println!(
        "{} of {} solved in {time:.0?}, with {moves} moves in all",
        lines.len(),
        puzzles.len()
    );
    Ok(())
}

fn puzzle(row: &str) -> Option<Position> {
    let mut fields = row.split('\t').skip(1);
    let mut setup = Setup { to_move: fields.next()?.parse().ok()?, ..Setup::empty(Rules::RENJU) };
    for side in Side::BOTH {
        let cells = parse_moves(fields.next()?, setup.rules.shape()).ok()?;
        setup.stones.extend(cells.into_iter().map(|cell| (cell, side)));
    }
    Position::from_setup(&setup).ok()
}
