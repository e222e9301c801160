//! Stepping through a line of the coach's. It is no part of the game, and is not saved, unless the player plays on
//! from it.

use gridwise_core::History;

use super::{Playable, Table};

pub(super) struct Excursion<G: Playable> {
    /// The game's own history, standing where the coach's line leaves it.
    pub game: History<G>,
    /// From the game's start.
    line: Vec<G::Move>,
}

impl<G: Playable> Table<G> {
    pub fn is_on_excursion(&self) -> bool {
        self.excursion.is_some()
    }

    /// Shows the coach's line after `step` as a variation, and stands on its first move.
    pub fn show_line(&mut self, step: usize, moves: &[G::Move]) {
        let line: Vec<_> = self.history.line().take(step).chain(moves).cloned().collect();
        let game = self.excursion.take().map(|excursion| excursion.game).unwrap_or_else(|| {
            self.history.jump(step);
            self.history.clone()
        });
        self.history = game.clone();
        walk(&mut self.history, &line, step + 1);
        self.excursion = Some(Excursion { game, line });
    }

    /// Back to where the coach's line left the game.
    pub fn end_excursion(&mut self) {
        if let Some(excursion) = self.excursion.take() {
            self.history = excursion.game;
        }
    }

    /// Ends it with the board as it is, so the coach's moves up to here, and no others, join the game.
    pub(super) fn keep_excursion(&mut self) {
        if self.is_on_excursion() {
            let path: Vec<_> = self.history.line().take(self.history.step()).cloned().collect();
            self.end_excursion();
            walk(&mut self.history, &path, path.len());
        }
    }

    /// Whether the player has stepped back out of the coach's line, or across to one of the game's own.
    pub(super) fn has_left_excursion(&self) -> bool {
        self.excursion.as_ref().is_some_and(|Excursion { game, line }| {
            self.history.step() <= game.step() || !self.history.line().take(line.len()).eq(line)
        })
    }

    /// The history without the coach's line.
    pub fn own_history(&self) -> &History<G> {
        self.excursion.as_ref().map_or(&self.history, |excursion| &excursion.game)
    }
}

/// Makes a line from the start the current one, as far as the rules allow: a saved line may have been edited.
pub(super) fn walk<G: Playable>(history: &mut History<G>, line: &[G::Move], stop_at: usize) {
    history.jump(0);
    _ = line.iter().try_for_each(|step| history.play(step.clone()));
    history.jump(stop_at.min(history.last_step()));
}
