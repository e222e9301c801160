//! Moving through a table's history.

use super::{AnyTable, Playable, Table};
use crate::wording::count;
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

    /// Adds a line of the coach's after `step` and stands on its first move. It is not play, so it ends no game.
    pub fn show_line(&mut self, step: usize, line: &[G::Move]) {
        self.history.jump(step);
        self.walk(line, step + 1);
    }

    /// Makes a line from the start the current one again, and stands on one of its steps.
    pub fn follow(&mut self, line: &[G::Move], step: usize) {
        self.history.jump(0);
        self.walk(line, step);
    }

    fn walk(&mut self, line: &[G::Move], stop_at: usize) {
        // A saved line may have been edited: it is followed as far as the rules allow.
        _ = line.iter().try_for_each(|step| self.history.play(step.clone()));
        self.history.jump(stop_at);
        self.save();
    }
}
