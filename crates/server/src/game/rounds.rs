//! The rounds of a game: starting the next, and what is kept of each.

use std::sync::Arc;

use gridwise_app::api::Denial;
use gridwise_core::Cell;
use gridwise_core::line::opening::Opening;
use gridwise_core::line::{End, Position, Referee};

use super::{Game, Holder};

/// Every round is kept, so without a limit one game could fill the disk.
pub(super) const MOST_ROUNDS: u32 = 1000;

#[derive(Clone, Debug)]
pub struct Round {
    pub number: u32,
    pub moves: Vec<Cell>,
    pub end: Option<End>,
    pub opening: Option<Opening>,
    pub foul: Option<Cell>,
    /// Who had X.
    pub x: Holder,
}

impl Game {
    pub fn this_round(&self) -> Round {
        let (moves, x) = (self.position.moves().to_vec(), self.seats[0].holder.clone());
        let Self { round: number, opening, foul, .. } = *self;
        Round { number, moves, end: self.referee.end(), opening, foul, x }
    }

    pub fn find_round(&self, number: u32) -> Option<Round> {
        let earlier = self.earlier.iter().find(|round| round.number == number).cloned();
        earlier.or_else(|| (number == self.round).then(|| self.this_round()))
    }

    pub(super) fn check_rematch(&self) -> Result<(), Denial> {
        self.referee.end().ok_or(Denial::NotOver)?;
        if self.round < MOST_ROUNDS { Ok(()) } else { Err(Denial::LastRound) }
    }

    pub(super) fn start_next_round(&mut self) {
        let finished = self.this_round();
        Arc::make_mut(&mut self.earlier).push(finished);
        (self.round, self.round_began) = (self.round + 1, self.version);
        (self.position, self.marks.position) = (Position::new(self.position.rules()), self.version);
        (self.referee, self.answer) = (Referee::new(self.referee.control()), None);
        self.foul = None;
        // The other player begins, and after a swap they have the first seat already.
        if !self.opening.is_some_and(Opening::is_swapped) {
            self.seats.reverse();
        }
        self.opening = self.opening.map(|opening| Opening::new(opening.rule()));
    }
}
