//! Trains and measures the k-in-a-row engine. `docs/engine.md` says how the steps fit together.

mod contender;
mod duel;
mod games;
mod ladder;
mod model;
mod offers;
mod play;
mod puzzles;
mod samples;
mod selfplay;
mod train;

use clap::Parser;
use gridwise_core::line::opening::SWAP2;

#[derive(Parser)]
enum Command {
    /// Write games of the engine against itself, one a line, with its best moves in each position
    Selfplay(selfplay::Options),
    /// Fit the network to such games
    Train(train::Options),
    /// Play two settings of the engine, or two levels, against each other
    Duel(Box<duel::Options>),
    /// Measure the ladder of strengths
    Ladder(ladder::Options),
    /// Play out the Swap2 openings that Master offers, and print Black's score
    Swap2(Box<offers::Options>),
    /// Time the search by fours on a file of renju puzzles
    Puzzles(puzzles::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Duel(options) => duel::run(&options),
        Command::Ladder(options) => ladder::run(&options),
        Command::Swap2(options) => offers::run(&SWAP2, &options),
        Command::Puzzles(options) => puzzles::run(&options),
    }
}
