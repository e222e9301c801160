//! The computer's seats.

use std::sync::Arc;

use gridwise_core::line::ai::{self, Level};
use gridwise_core::line::{Position, Side};
use gridwise_core::{Budget, Cell, Stop};

use super::players::Identity;
use super::{Opponent, Options, Thinking};
use crate::Result;
use crate::session::{Player, Seat, Seats};

struct Computer {
    level: Level,
    thinking: Thinking,
}

struct EvenOpening(Thinking);

impl Player<Position> for Computer {
    fn choose(&self, position: &Position, stop: Stop) -> Result<Vec<Cell>> {
        let budget = Budget { stop, ..self.thinking.budget() };
        let mut random = self.thinking.random(position);
        Ok(Vec::from_iter(ai::choose(position, self.level, &budget, &mut random)))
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
        let computer = |level| Arc::new(Computer { level, thinking: self.thinking });
        let seat = |side| match self.identity(side) {
            Identity::Person(_) => Seat::Here,
            Identity::Computer(level) => Seat::Player(computer(level)),
        };
        let stand_in = match self.opponent {
            Opponent::Computer(level) => level,
            Opponent::Human => Level::Master,
        };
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
