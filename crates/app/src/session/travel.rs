//! Moving through the history.

use gridwise_core::{Game, History};

use super::{Kind, Move, Session, Standing, Travel};
use crate::platform::uptime;
use crate::{Error, Result, refuse};

impl<K: Kind> Session<K> {
    pub(super) fn travel(&mut self, travel: Travel) {
        if let Some(preview) = &mut self.preview {
            go(&mut preview.history, travel);
            if !preview.is_left(self.history.step()) {
                return;
            }
            // All of a preview but the coach's moves is the game's current line.
            self.history.jump(preview.history.step());
            self.preview = None;
        } else {
            go(&mut self.history, travel);
        }
        self.arrive();
    }

    /// Goes along a line from the start, as far as the game has it.
    pub fn go_along(&mut self, line: &[Move<K>]) {
        (self.preview, self.review) = (None, None);
        self.history.jump(0);
        for step in line {
            if !self.history.has_tried(step) || self.history.replay(step.clone()).is_err() {
                break;
            }
        }
        self.arrive();
    }

    /// After any change of place that is no move.
    pub(super) fn arrive(&mut self) {
        self.turn.take_if(|turn| turn.node != self.history.node());
        if let Some(review) = &mut self.review {
            review.follow(&self.history);
        }
        // Saved once the player rests.
        (self.file.has_moved, self.file.is_last_played) = (true, true);
        self.file.tended = uptime();
    }

    pub(super) fn undo_step(&self) -> Result<usize> {
        if let Some(name) = self.one_try() {
            refuse!("{name} has no undo until it is over.");
        }
        let mut game = self.game().clone();
        let stop = (0..self.history().step()).rev().find(|_| {
            game.take_back();
            self.is_stop(&game)
        });
        stop.ok_or_else(|| Error::new("There is nothing to undo."))
    }

    pub(super) fn redo_step(&self) -> usize {
        let (mut game, mut step) = (self.game().clone(), self.history().step());
        for next in self.history().line().skip(step) {
            step += 1;
            if game.replay(next).is_err() || self.is_stop(&game) {
                break;
            }
        }
        step
    }

    /// Undo and redo stop where a person here is to move or, if nobody here plays, anywhere.
    fn is_stop(&self, game: &K::Game) -> bool {
        let Standing { seat, block, .. } = self.options.standing(game);
        (!self.options.nature().computers[seat] && block.is_none()) || self.is_watched()
    }
}

fn go<G: Game>(history: &mut History<G>, travel: Travel) {
    match travel {
        Travel::Back => history.undo(),
        Travel::Forward => history.redo(),
        Travel::To(step) => history.jump(step),
        Travel::Latest => history.jump(history.last_step()),
        Travel::PreviousVariation => cycle_variation(history, false),
        Travel::NextVariation => cycle_variation(history, true),
        Travel::Switch { step, index } => history.switch(step, index),
    };
}

/// The last one passed, or else the first one ahead.
pub(super) fn nearest_fork<G: Game>(history: &History<G>) -> Option<usize> {
    let here = history.step();
    history.forks().map(|(step, _)| step).min_by_key(|&step| (step > here, step.abs_diff(here)))
}

/// Goes round the moves tried at the nearest fork.
fn cycle_variation<G: Game>(history: &mut History<G>, forwards: bool) -> bool {
    let Some(step) = nearest_fork(history) else { return false };
    let variations = history.variations(step);
    let current = variations.iter().position(|variation| variation.is_current).unwrap_or(0);
    let shift = if forwards { 1 } else { variations.len() - 1 };
    history.switch(step, (current + shift) % variations.len())
}
