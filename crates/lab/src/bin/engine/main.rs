//! Trains and measures the k-in-a-row engine. The lab's `README.md` says how the steps fit together.

mod book;
mod contender;
mod dense;
mod duel;
mod field;
mod games;
mod ladder;
mod learner;
mod model;
mod openings;
mod optimiser;
mod play;
mod puzzles;
mod samples;
mod selfplay;
mod starts;
mod train;
mod tuning;
mod vectors;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Write games of the engine against itself, one a line, with its best moves in each position
    Selfplay(selfplay::Options),
    /// Fit the network to such games
    Train(train::Options),
    /// Play two settings of the engine, or two levels, against each other
    Duel(Box<duel::Options>),
    /// Print even openings for a match under c-gomoku-cli
    Starts(starts::Options),
    /// Measure the ladder of strengths
    Ladder(ladder::Options),
    /// Play the computer against itself under an opening rule, and print how the first player does
    Openings(Box<openings::Options>),
    /// Make the opening book
    Book(book::Options),
    /// Time the search by fours on a file of renju puzzles
    Puzzles(puzzles::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Duel(options) => duel::run(&options),
        Command::Starts(options) => starts::run(&options),
        Command::Ladder(options) => ladder::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
    }
}
