//! Who has to act while a game opens with Swap2.

use std::time::Instant;

use gridwise_core::line::Side;
use gridwise_core::line::swap2::{Choice, Stage, Swap2};

use super::{Denial, Game};

impl Game {
    /// None unless the colours have yet to be settled.
    pub fn stage(&self) -> Option<Stage> {
        self.swap2?.stage(self.step())
    }

    /// The player who has to move or to choose. In the opening they place stones of both colours.
    pub fn mover(&self) -> Side {
        self.stage().map_or(self.position.turn(), Stage::actor)
    }

    /// The player who makes move number `step`, counted from 0.
    pub(super) fn placer(&self, step: usize) -> Side {
        self.swap2.map_or(Side::BOTH[step % 2], |swap2| swap2.placer(step))
    }

    /// The stones of the opening stay.
    pub(super) fn has_move_to_take_back(&self, side: Side) -> bool {
        let first = self.swap2.map_or(0, Swap2::stones);
        self.stage().is_none() && (first..self.step()).any(|step| self.placer(step) == side)
    }

    pub(super) fn after_choice(&self, side: Side, choice: Choice) -> Result<Swap2, Denial> {
        let after = self.swap2.and_then(|swap2| swap2.after(choice, self.step()));
        let after = after.ok_or(Denial::NoSuchChoice)?;
        if side == self.mover() { Ok(after) } else { Err(Denial::NotYourTurn) }
    }

    pub(super) fn go_on_with(&mut self, swap2: Swap2, now: Instant) {
        (self.swap2, self.offer, self.answer) = (Some(swap2), None, None);
        if swap2.is_swapped() {
            self.seats.reverse();
        }
        self.run_clock(now);
    }
}
