//! The ladder of strengths. The lower rungs play by eye and overlook things; the upper ones search, ever further.
//! A [`Strength`] names a rung, and a [`Rating`] is a player's place among them.

mod intuition;
mod rating;
mod searching;
mod strength;

pub use rating::Rating;
pub use searching::SEEDED_NODES;
pub use strength::Strength;

use super::search::params::Params;
use super::{Level, tic_tac_toe};
use crate::line::Position;
use crate::{Budget, Cell, Random};
use intuition::Intuition;
use searching::Searching;

/// The move that a [`Level`] or a [`Strength`] makes, or none if the game is over. It keeps within the
/// budget, and all but the strongest need only a part of it.
pub fn choose(
    position: &Position,
    strength: impl Into<Strength>,
    budget: &Budget,
    random: &mut Random,
) -> Option<Cell> {
    let strength = strength.into();
    if tic_tac_toe::fits(position) {
        return random.pick(&tic_tac_toe::candidates(position, strength.nearest_level())).copied();
    }
    match rung(strength) {
        Rung::Intuition(intuition) => intuition.choose(position, random),
        Rung::Searching(searching) => searching.choose(position, budget, random),
    }
}

enum Rung {
    Intuition(Intuition),
    Searching(Searching),
}

/// Tuned with `engine ladder`, so that each takes about four games in five from the one below.
fn rung(strength: Strength) -> Rung {
    let by_eye = |misses_four, misses_three, misses_fork, care| {
        Rung::Intuition(Intuition { misses_four, misses_three, misses_fork, care })
    };
    let solves = strength >= Level::Expert.into();
    let searching = |nodes, noise| Rung::Searching(Searching { nodes, noise, solves });
    match strength.number() {
        1 => by_eye(12, 35, 100, 13),
        2 => by_eye(6, 20, 100, 16),
        3 => by_eye(2, 10, 95, 22),
        4 => by_eye(0, 3, 85, 27),
        5 => by_eye(0, 1, 50, 47),
        6 => by_eye(0, 0, 0, 95),
        7 => searching(Some(125), 220),
        8 => searching(Some(380), 140),
        9 => searching(Some(1_400), 70),
        10 => searching(Some(6_000), 30),
        11 => searching(Some(30_000), 10),
        _ => searching(None, Params::FULL_STRENGTH.noise),
    }
}
