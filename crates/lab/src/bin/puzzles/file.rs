//! The collection's file.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gridwise_core::Random;
use gridwise_core::line::puzzle::{Puzzle, Shipped};

#[derive(clap::Args)]
pub struct Collection {
    #[arg(long, default_value = "assets/puzzles/puzzles.tsv")]
    puzzles: PathBuf,
}

#[derive(clap::Args)]
pub struct Sample {
    #[command(flatten)]
    collection: Collection,
    /// How many puzzles to draw
    #[arg(long, default_value_t = 300)]
    count: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Collection {
    pub fn read(&self) -> Result<Vec<Shipped>> {
        let path = self.puzzles.display();
        let text = std::fs::read_to_string(&self.puzzles).with_context(|| path.to_string())?;
        let parse = |row: &str| row.parse().with_context(|| format!("{path}: {row}"));
        text.lines().skip(1).map(parse).collect()
    }

    pub fn write(&self, puzzles: &[Shipped]) -> Result<()> {
        let mut text = format!("{}\n", Shipped::HEADER);
        for puzzle in puzzles {
            writeln!(text, "{puzzle}")?;
        }
        Ok(std::fs::write(&self.puzzles, text)?)
    }
}

impl Sample {
    pub fn read(&self) -> Result<Vec<Shipped>> {
        let mut puzzles = self.collection.read()?;
        Random::new(self.seed).shuffle(&mut puzzles);
        puzzles.truncate(self.count);
        Ok(puzzles)
    }
}

pub fn set_up(shipped: &Shipped) -> Result<Puzzle> {
    shipped.puzzle().with_context(|| format!("the stones of puzzle {} do not fit", shipped.id))
}
