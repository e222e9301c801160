//! The ladder of strengths. The lower rungs play by eye and overlook things; the upper ones search, ever further.
//! A [`Strength`] names a rung, and a [`Rating`] is a player's place among them.

mod intuition;
mod rating;
mod searching;
mod sight;
mod strength;

pub use rating::Rating;
pub use searching::SEEDED_NODES;
pub use strength::{Level, Strength};

use super::search::params::Params;
use super::tic_tac_toe;
use crate::line::Position;
use crate::{Budget, Cell, Random};
use intuition::Intuition;
use searching::Searching;

// Each rung but the last takes about four games in five from the one below, as `engine ladder` measures.
const BY_EYE: [Intuition; 6] = [
    Intuition { misses_four: 12, misses_three: 35, misses_fork: 100, care: 13 },
    Intuition { misses_four: 6, misses_three: 20, misses_fork: 100, care: 16 },
    Intuition { misses_four: 2, misses_three: 10, misses_fork: 95, care: 22 },
    Intuition { misses_four: 0, misses_three: 3, misses_fork: 85, care: 27 },
    Intuition { misses_four: 0, misses_three: 1, misses_fork: 50, care: 47 },
    Intuition { misses_four: 0, misses_three: 0, misses_fork: 0, care: 95 },
];
const BY_SEARCH: [Searching; 6] = [
    Searching { nodes: Some(110), noise: 500, solves: false },
    Searching { nodes: Some(150), noise: 225, solves: false },
    Searching { nodes: Some(330), noise: 100, solves: false },
    Searching { nodes: Some(800), noise: 60, solves: true },
    Searching { nodes: Some(2_600), noise: 30, solves: true },
    Searching { nodes: None, noise: Params::FULL_STRENGTH.noise, solves: true },
];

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
    let rung = usize::from(strength.number() - 1);
    match BY_EYE.get(rung) {
        Some(intuition) => intuition.choose(position, random),
        None => BY_SEARCH[rung - BY_EYE.len()].choose(position, budget, random),
    }
}
