//! Prints `assets/words/openers.tsv`: the best opener that a long search finds for each shipped list.

use anyhow::{Context, Result};
use clap::Parser;
use gridwise_core::Budget;
use gridwise_core::word::{Lexicon, Rules, ai};

/// Enough for the marks of all guesses of the longest list.
const MEMORY: usize = 256 << 20;

#[derive(Parser)]
#[command(about = "Searches Wordie's empty boards and prints the book of openers")]
struct Options {
    /// For each list and mode; the result depends on nothing else
    #[arg(long, default_value_t = 1_000_000_000)]
    nodes: u64,
}

fn main() -> Result<()> {
    let budget = Budget { memory: MEMORY, ..Budget::nodes(Options::parse().nodes) };
    println!("mode\tanswers\topener\ttotal\tsure\tproven");
    for length in Rules::LENGTHS {
        for (mode, hard) in [("normal", false), ("hard", true)] {
            let rules = Rules::new(length, Rules::STANDARD.rows().into(), hard)?;
            let lexicon = Lexicon::shipped(rules.length())?;
            let ai::Suggestion { left, guess, total, sure, proven, .. } =
                ai::suggest(&lexicon, rules, &[], &budget)?;
            let total = total.context("too few nodes")?;
            println!("{mode}\t{}\t{guess}\t{total}\t{sure}\t{proven}", left.len());
        }
    }
    Ok(())
}
