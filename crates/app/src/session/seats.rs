//! Who makes the moves.

use std::sync::Arc;

use gridwise_core::line::Clocks;
use gridwise_core::{Game, Stop};

use crate::Result;

/// Whoever moves without this keyboard: a computer level, say.
pub trait Player<G: Game>: Send + Sync {
    /// The next move, or several where the rules of an opening ask for that.
    ///
    /// This runs on a thread of its own and may take any time. Once `stop` is raised its answer is not wanted any
    /// more. An error is shown to the user, and the game stays as it was.
    fn choose(&self, game: &G, clocks: Option<Clocks>, stop: Stop) -> Result<Vec<G::Move>>;

    /// The game leaves the screen, so whatever the player keeps running should end. It may be asked again later.
    fn dismiss(&self) {}

    /// A person at another computer may take minutes, so no program stands still for their move.
    fn is_elsewhere(&self) -> bool {
        false
    }
}

pub enum Seat<G> {
    /// A person at this keyboard.
    Here,
    Player(Arc<dyn Player<G>>),
}

pub struct Seats<G> {
    /// One for each side, in the order of [`Kind::turn`](super::Kind::turn).
    pub sides: Vec<Seat<G>>,
    /// Moves for a person here, when they ask for that.
    pub stand_in: Option<Arc<dyn Player<G>>>,
    /// Makes the first moves for all sides.
    pub opener: Option<Arc<dyn Player<G>>>,
}

impl<G> Default for Seats<G> {
    /// One person, alone.
    fn default() -> Self {
        Self { sides: vec![Seat::Here], stand_in: None, opener: None }
    }
}

impl<G: Game> Seats<G> {
    pub(super) fn dismiss(&self) {
        (0..self.sides.len()).filter_map(|seat| self.player(seat)).for_each(|it| it.dismiss());
    }

    pub(super) fn player(&self, seat: usize) -> Option<&Arc<dyn Player<G>>> {
        match self.sides.get(seat)? {
            Seat::Here => None,
            Seat::Player(player) => Some(player),
        }
    }

    pub(super) fn people(&self) -> Vec<usize> {
        (0..self.sides.len()).filter(|&seat| self.player(seat).is_none()).collect()
    }

    /// Nobody here plays.
    pub fn is_watched(&self) -> bool {
        self.people().is_empty()
    }
}
