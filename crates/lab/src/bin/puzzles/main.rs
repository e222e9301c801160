//! Mines, rates and checks the shipped puzzles. `assets/README.md` says how the steps fit together.

mod compare;
mod exhaustive;
mod file;
mod games;
mod holds;
mod ladder;
mod mine;
mod prove;
mod rating;
mod wins;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Play quick games at mixed strengths, and add their puzzles of the kinds that the collection lacks
    Mine(mine::Options),
    /// Work out every puzzle's rating again
    Rate(file::Collection),
    /// Prove every puzzle again with the solver
    Prove(file::Collection),
    /// Compare the judge with a plain exhaustive search, on every first move of some puzzles
    Compare(file::Sample),
    /// Time the judge on every legal move of some puzzles
    Time(file::Sample),
    /// Correlate the ratings of some puzzles with the lowest strength that solves each
    Ladder(file::Sample),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Mine(options) => mine::run(&options),
        Command::Rate(collection) => rating::run(&collection),
        Command::Prove(collection) => prove::run(&collection),
        Command::Compare(sample) => compare::run(&sample),
        Command::Time(sample) => compare::time(&sample),
        Command::Ladder(sample) => ladder::run(&sample),
    }
}
