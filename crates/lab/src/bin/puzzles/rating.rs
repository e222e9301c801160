//! A puzzle's rating, from what makes it hard for people.

use anyhow::Result;
use gridwise_core::Game;
use gridwise_core::line::ai::policy;
use gridwise_core::line::puzzle::Puzzle;

use crate::file::{Collection, set_up};

/// A win in one with nothing else on the board.
const EASIEST: f32 = 500.0;
/// For each doubling of the number of moves to see ahead.
const PER_LENGTH: f32 = 330.0;
/// For each halving of the probability that the network gives the right moves.
const PER_UNLIKELINESS: f32 = 70.0;
/// For each doubling of the number of lines that look worth a try.
const PER_CHOICE: f32 = 35.0;
/// Beyond so many halvings a move is simply not thought of.
const MOST_UNLIKELINESS: f32 = 7.0;

pub fn run(collection: &Collection) -> Result<()> {
    let mut puzzles = collection.read()?;
    for shipped in &mut puzzles {
        shipped.rating = of(&set_up(shipped)?);
    }
    collection.write(&puzzles)
}

pub fn of(puzzle: &Puzzle) -> u16 {
    let mut position = puzzle.start.clone();
    let (mut unlikeliness, mut choice) = (0.0, 0.0);
    for cell in &puzzle.solution {
        if position.turn() == puzzle.start.turn() {
            for (other, chance) in policy(&position) {
                let bits = -chance.max(f32::MIN_POSITIVE).log2();
                choice += chance * bits;
                if other == *cell {
                    unlikeliness += bits.min(MOST_UNLIKELINESS);
                }
            }
        }
        position.play(cell).expect("a solution is legal");
    }
    let length = f32::from(puzzle.goal.within.unwrap_or(1)).log2();
    let rating =
        EASIEST + PER_LENGTH * length + PER_UNLIKELINESS * unlikeliness + PER_CHOICE * choice;
    (rating / 10.0).round() as u16 * 10
}
