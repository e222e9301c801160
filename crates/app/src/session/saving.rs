//! Keeping a table and its file in step, when other programs may be writing that file too.

use super::{Playable, Table};
use crate::games::word;
use crate::store::{GameId, Options, Saved};
use crate::{Error, Result, refuse};

impl<G: Playable> Table<G> {
    pub(super) fn try_save(&mut self) -> Result<()> {
        let store = self.store.clone();
        let lock = store.lock()?;
        store.check_reachable(&self.id)?;
        self.catch_up();
        self.saved.set_tree(&self.own_history().tree());
        if self.is_deleted {
            return Ok(());
        }
        if self.on_disk.as_ref() != Some(&self.saved) {
            lock.write_game(&self.id, &self.saved)?;
            self.on_disk = Some(self.saved.clone());
        }
        // A game that was left before its first move is not worth keeping.
        let left = lock.set_last_game(self.saved.options.shelf(), &self.id)?;
        let is_blank =
            |id: &GameId| matches!(store.read_game(id), Ok(Some(saved)) if saved.is_blank());
        left.filter(is_blank).map_or(Ok(()), |id| lock.delete_game(&id))
    }

    /// Takes in what another program has done to this game. A file that cannot be merged is not ours to replace.
    pub fn catch_up(&mut self) {
        let Err(error) = self.store.read_game(&self.id).and_then(|theirs| self.absorb(theirs))
        else {
            return;
        };
        if self.store.check_reachable(&self.id).is_err() {
            return;
        }
        self.warnings.push(Error::new(format_args!(
            "{error} It is left as it is, and this game goes on in a new file."
        )));
        (self.id, self.on_disk) = (GameId::fresh(), None);
        // A date has only one daily game that counts.
        if let Options::Wordie(word::Options { mode: mode @ word::Mode::Daily(_), .. }) =
            &mut self.saved.options
        {
            *mode = word::Mode::Chosen;
        }
    }

    fn absorb(&mut self, theirs: Option<Saved>) -> Result<()> {
        match (&theirs, &self.on_disk) {
            (None, Some(ours)) if !ours.is_blank() => {
                self.is_deleted = true;
                self.warnings.push(Error::new(
                    "Another program has deleted this game. One more move will keep it.",
                ));
            }
            (Some(theirs), ours) if Some(theirs) != ours.as_ref() && !theirs.is_blank() => {
                self.merge(theirs)
                    .map_err(|error| error.in_file(&self.store.game_path(&self.id)))?;
            }
            _ => {}
        }
        self.on_disk = theirs;
        Ok(())
    }

    /// The outcome that was stored first stands.
    fn merge(&mut self, theirs: &Saved) -> Result<()> {
        if theirs.options != self.saved.options {
            refuse!("Another program has begun this game with other options.");
        }
        let tree = theirs.tree()?;
        let own = self.excursion.as_mut().map(|excursion| &mut excursion.game);
        let merged =
            own.into_iter().chain([&mut self.history]).try_for_each(|ours| ours.merge(&tree));
        merged.map_err(|error| self.game().explain_tree(error))?;
        self.saved.assisted |= theirs.assisted;
        self.saved.review = self.saved.review.take().or(theirs.review.clone());
        self.saved.outcome = theirs.outcome.clone().or(self.saved.outcome.take());
        Ok(())
    }
}
