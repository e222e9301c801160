//! Even openings for a match under another referee, one a line, in c-gomoku-cli's `pos` notation.

use std::collections::HashSet;

use anyhow::{Result, bail};
use gridwise_core::Cell;
use gridwise_core::line::Fingerprint;

use crate::play::Arena;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 200)]
    count: usize,
    #[command(flatten)]
    arena: Arena,
}

pub fn run(Options { count, arena }: &Options) -> Result<()> {
    let mut seen = HashSet::new();
    for number in 0..2 * *count as u64 {
        let position = arena.opening(&mut arena.random(number))?;
        if seen.insert(Fingerprint::of(&position).key()) {
            println!("{}", String::from_iter(position.moves().iter().map(Cell::to_string)));
        }
        if seen.len() == *count {
            return Ok(());
        }
    }
    bail!("only {} different openings were found", seen.len())
}
