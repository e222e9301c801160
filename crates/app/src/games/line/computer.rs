//! The computer's seats.

use std::sync::Arc;

use gridwise_core::line::ai::{self, Strength};
use gridwise_core::line::{Position, Side};
use gridwise_core::{Budget, Cell, Stop};

use super::{Options, Thinking};
use crate::Result;
use crate::session::{Player, Seat, Seats};

struct Computer {
    strength: Strength,
    thinking: Thinking,
}

struct EvenOpening(Thinking);

impl Player<Position> for Computer {
    fn choose(&self, position: &Position, stop: Stop) -> Result<Vec<Cell>> {
        let budget = Budget { stop, ..self.thinking.budget() };
        let mut random = self.thinking.random(position);
        Ok(Vec::from_iter(self.strength.choose(position, &budget, &mut random)))
    }
}

impl Player<Position> for EvenOpening {
    fn choose(&self, position: &Position, stop: Stop) -> Result<Vec<Cell>> {
        let budget = Budget { stop, ..self.0.budget() };
        Ok(ai::even_opening(position.rules(), &budget, &mut self.0.random(position)))
    }
}

impl Options {
    pub(super) fn seats(&self) -> Seats<Position> {
        let computer = |strength| Arc::new(Computer { strength, thinking: self.thinking });
        let seat = |side| match self.strength_of(side) {
            Some(strength) => Seat::Player(computer(strength)),
            None => Seat::Here,
        };
        let stand_in = self.strength_of(!self.side).unwrap_or(Strength::STRONGEST);
        Seats {
            sides: Side::BOTH.map(seat).into(),
            stand_in: Some(computer(stand_in)),
            opener: if self.even_opening {
                Some(Arc::new(EvenOpening(self.thinking)))
            } else {
                None
            },
        }
    }
}
