//! A scratch session: a board to work on that is no game of the player's, and is never stored or listed.

use gridwise_core::History;

use super::preview::walk;
use super::{Kind, Mode, Move, Session};
use crate::Result;
use crate::store::{GameId, Store};

impl<K: Kind> Session<K> {
    /// It shows on the tab of `shelf`, whatever its options say.
    pub fn scratch(store: &Store, options: K, shelf: &'static str) -> Result<Self> {
        let mut session = Self::held_back(store, GameId::fresh(), options)?;
        session.file.scratch_shelf = Some(shelf);
        Ok(session)
    }

    /// Replaces all that a scratch session holds with one line, as far as that is legal, and stands on a step of it.
    pub fn set_line(&mut self, moves: &[Move<K>], step: usize) -> Result<()> {
        debug_assert!(self.file.scratch_shelf.is_some(), "a stored game never loses a move");
        self.history = History::new(self.options.start()?);
        walk(&mut self.history, moves);
        self.history.jump(step.min(self.history.last_step()));
        self.notes.clear();
        (self.outcome, self.mode) = (None, Mode::Play);
        Ok(())
    }
}
