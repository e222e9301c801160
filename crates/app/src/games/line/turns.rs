//! Taking turns with the computer: when it moves, and where undo and redo stop.

use std::time::Duration;

use gridwise_core::line::ai::{self, Level};
use gridwise_core::line::{Ending, Position, Side};
use gridwise_core::{Budget, Cell, Random};

use super::{LineGame, Opponent};
use crate::platform::Job;
use crate::platform::text;
use crate::session::AnyTable;
use crate::{Result, Travel, refuse};

/// A reply that is this close is waited for, so that quick typing in a small game is never refused.
const GRACE: Duration = Duration::from_millis(40);

impl LineGame {
    pub(super) fn place(&mut self, cell: Cell) -> Result<()> {
        self.check_not_thinking()?;
        let is_for_computer = self.is_computers_turn();
        self.table.play(cell, is_for_computer)?;
        self.coach.see_a_move();
        self.reply();
        Ok(())
    }

    /// The computer makes the next move, for whichever side.
    pub(super) fn go_on(&mut self) -> Result<()> {
        self.check_not_thinking()?;
        self.table.check_not_over()?;
        self.coach.see_a_move();
        if self.is_computers_turn() {
            self.reply();
        } else {
            self.table.note_assistance();
            self.think();
        }
        Ok(())
    }

    pub(super) fn resign(&mut self) -> Result<()> {
        let loser = if self.options.opponent == Opponent::Human {
            self.table.own_history().game().turn()
        } else {
            self.options.side
        };
        self.table.resign(Ending::Win(!loser).into())?;
        self.thinking.cancel();
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        let Some(step) = self.undo_step() else { return Err(text::nothing_to("undo")) };
        self.table.travel(Travel::To(step))
    }

    pub(super) fn redo(&mut self) -> Result<()> {
        let (here, last) = (self.table.history().step(), self.table.history().last_step());
        if here == last {
            return Err(text::nothing_to("redo"));
        }
        self.table.travel(Travel::To(
            (here + 1..last).find(|&step| self.is_persons_turn_at(step)).unwrap_or(last),
        ))?;
        self.move_if_due();
        Ok(())
    }

    /// The last step before this one at which a person was to move.
    pub(super) fn undo_step(&self) -> Option<usize> {
        (0..self.table.history().step()).rev().find(|&step| self.is_persons_turn_at(step))
    }

    /// Sets the computer going if the line ends here and is waiting for it.
    pub(super) fn move_if_due(&mut self) {
        if self.table.history().can_redo()
            || self.table.result().is_some()
            || self.table.is_on_excursion()
        {
            return;
        }
        if self.is_awaiting_opening() {
            self.set_thinking(|position, budget, random| {
                ai::even_opening(position.rules(), budget, random)
            });
        } else {
            self.reply();
        }
    }

    /// True if the computer has moved.
    pub(super) fn receive_move(&mut self, patience: Duration) -> bool {
        let Some(moves) = self.thinking.finish(patience) else { return false };
        self.play_for_computer(&moves);
        true
    }

    pub(super) fn check_not_thinking(&mut self) -> Result<()> {
        self.receive_move(GRACE);
        if self.thinking.is_running() {
            refuse!("Wait a moment: the computer is thinking.");
        }
        Ok(())
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.options.is_computer(self.table.game().turn())
    }

    pub(super) fn is_awaiting_opening(&self) -> bool {
        self.options.even_opening && self.table.history().last_step() == 0
    }

    pub(super) fn side_at(&self, step: usize) -> Side {
        if step.is_multiple_of(2) { self.options.first } else { !self.options.first }
    }

    fn is_persons_turn_at(&self, step: usize) -> bool {
        !self.options.is_computer(self.side_at(step))
    }

    /// On its turn the computer replies as it did before, if this line was played before, and otherwise thinks.
    fn reply(&mut self) {
        if self.is_computers_turn() && self.table.result().is_none() {
            match self.table.stored_move() {
                Some(&stored) => self.play_for_computer(&[stored]),
                None => self.think(),
            }
        }
    }

    fn think(&mut self) {
        let level = match self.options.opponent {
            Opponent::Computer(level) => level,
            Opponent::Human => Level::Master,
        };
        self.set_thinking(move |position, budget, random| {
            Vec::from_iter(ai::choose(position, level, budget, random))
        });
    }

    fn set_thinking(
        &mut self,
        work: impl FnOnce(&Position, &Budget, &mut Random) -> Vec<Cell> + Send + 'static,
    ) {
        let (position, thinking) = (self.table.game().clone(), self.options.thinking);
        self.thinking_after = position.moves().to_vec();
        self.thinking = Job::start(move |stop| {
            work(&position, &Budget { stop, ..thinking.budget() }, &mut thinking.random(&position))
        });
    }

    fn play_for_computer(&mut self, moves: &[Cell]) {
        let was_opening = self.is_awaiting_opening();
        match moves.iter().try_for_each(|&cell| self.table.play_reply(cell)) {
            Ok(()) if was_opening || !moves.is_empty() => self.reply(),
            Ok(()) => {}
            Err(error) => self.table.warnings().push(error),
        }
    }
}
