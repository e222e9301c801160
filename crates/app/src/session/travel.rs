//! Moving through a table's history.

use super::preview::walk;
use super::{AnyTable, Playable, Table};
use crate::platform::text::count;
use crate::{Result, Travel, refuse};

impl<G: Playable> Table<G> {
    pub fn travel(&mut self, travel: Travel) -> Result<()> {
        let (step, last) = (self.history.step(), self.history.last_step());
        match travel {
            Travel::Back if step == 0 => refuse!("This is the start of the game."),
            Travel::Back => self.history.undo(),
            Travel::Forward if step == last => refuse!("This is the latest move."),
            Travel::Forward => self.history.redo(),
            Travel::To(step) if step > last => {
                refuse!("There is no move {step}: this line has {}.", count(last, "move"))
            }
            Travel::To(step) => self.history.jump(step),
            Travel::Latest => self.history.jump(last),
            Travel::PreviousVariation => self.cycle_variation(false)?,
            Travel::NextVariation => self.cycle_variation(true)?,
            Travel::Switch { step, index } if index >= self.history.variations(step).len() => {
                refuse!("There is no such variation.")
            }
            Travel::Switch { step, index } => self.history.switch(step, index),
        };
        if self.has_left_excursion() {
            self.keep_excursion();
        }
        self.save();
        Ok(())
    }

    /// Goes round the moves tried at the nearest fork: the last one passed, or else the first one ahead.
    fn cycle_variation(&mut self, forwards: bool) -> Result<bool> {
        let here = self.history.step();
        let nearest =
            self.history.forks().min_by_key(|&(step, _)| (step > here, step.abs_diff(here)));
        let Some((step, variations)) = nearest else {
            refuse!("This game has no variations yet. Go back and play another move to start one.");
        };
        let current = variations.iter().position(|variation| variation.is_current).unwrap_or(0);
        let shift = if forwards { 1 } else { variations.len() - 1 };
        Ok(self.history.switch(step, (current + shift) % variations.len()))
    }

    /// Makes a line from the start the current one again, and stands on one of its steps.
    pub fn follow(&mut self, line: &[G::Move], step: usize) {
        self.end_excursion();
        walk(&mut self.history, line, step);
        self.save();
    }
}
