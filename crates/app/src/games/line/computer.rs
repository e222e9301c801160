//! The computer's seats.

use std::sync::Arc;

use gridwise_core::line::ai::{self, Strength};
use gridwise_core::line::opening::{Opening, Stage, Turn};
use gridwise_core::line::{Clocks, Position, Side};
use gridwise_core::{Budget, Cell, Stop};

use super::opening::{Answer, Negotiator};
use super::outside::Outside;
use super::{Options, Thinking};
use crate::Result;
use crate::session::{Player, Seat, Seats};

struct Computer {
    strength: Strength,
    thinking: Thinking,
    opening: Option<Opening>,
}

struct EvenOpening(Thinking);

impl Player<Position> for Computer {
    fn choose(&self, position: &Position, clocks: Option<Clocks>, stop: Stop) -> Result<Vec<Cell>> {
        let mut budget = Budget { stop, ..self.thinking.budget() };
        let allowance = clocks.map(|clocks| clocks.allowance(position.turn()));
        budget.time = budget.time.into_iter().chain(allowance).min();
        let stage = Turn::of(position, self.opening).stage;
        Ok(self.strength.place(position, stage, &budget, &mut self.thinking.random(position)))
    }
}

impl Negotiator for Computer {
    fn answer(&self, position: &Position, stage: Stage, stop: Stop) -> Result<Answer> {
        let budget = Budget { stop, ..self.thinking.budget() };
        Ok(Answer { choice: self.strength.pick(position, stage, &budget), stones: Vec::new() })
    }
}

impl Player<Position> for EvenOpening {
    fn choose(&self, position: &Position, _: Option<Clocks>, stop: Stop) -> Result<Vec<Cell>> {
        let budget = Budget { stop, ..self.0.budget() };
        Ok(ai::even_opening(position.rules(), &budget, &mut self.0.random(position)))
    }
}

impl Options {
    pub(super) fn seats(&self) -> Seats<Position> {
        let seat = |side| match self.player_of(side) {
            Some(player) => Seat::Player(player),
            None => Seat::Here,
        };
        let stand_in = self.strength_of(!self.side).unwrap_or(Strength::STRONGEST);
        Seats {
            sides: Side::BOTH.map(seat).into(),
            stand_in: Some(self.computer(stand_in)),
            opener: if self.even_opening {
                Some(Arc::new(EvenOpening(self.thinking)))
            } else {
                None
            },
        }
    }

    /// None for a person.
    pub(super) fn player_of(&self, side: Side) -> Option<Arc<dyn Negotiator>> {
        match self.program().filter(|_| side != self.side) {
            Some(program) => {
                Some(Arc::new(Outside::new(program.clone(), self.thinking, self.opening)))
            }
            None => Some(self.computer(self.strength_of(side)?)),
        }
    }

    fn computer(&self, strength: Strength) -> Arc<Computer> {
        Arc::new(Computer { strength, thinking: self.thinking, opening: self.opening })
    }
}
