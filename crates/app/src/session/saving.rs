//! Keeping a session and its file in step, when other programs may be writing that file too.
//!
//! A move is on disk before it is acknowledged. Travel is saved once the player has rested a moment. A save
//! that fails is tried again until it succeeds.

use std::time::Duration;

use gridwise_core::line::Reason;

use super::kind::explain_tree;
use super::{AnySession, Kind, Message, Move, Session};
use crate::platform::{self, since, uptime};
use crate::store::{GameId, GameResult, InProgress, Lock, Saved, Store, StoredOptions};
use crate::{Error, Result, refuse};

/// How often a failed save is tried again, and a shared game's file looked at.
const INTERVAL: Duration = Duration::from_secs(1);

/// Stepping through a large game must not wait for its file at every step.
const REST: Duration = Duration::from_millis(400);

impl<K: Kind> Session<K> {
    /// A scratch session ends with a result from elsewhere, and is stored like any other game from now on.
    pub fn conclude(&mut self, result: GameResult, reason: Reason, foul: Option<Move<K>>) {
        self.history.jump(self.history.last_step());
        self.record(result, reason, foul);
        self.file.is_scratch = false;
        self.save_move();
    }

    pub(super) fn save_move(&mut self) {
        // An empty board may have been waiting for days, and games are put in order by their starts.
        if self.file.on_disk.as_ref().is_some_and(|saved| saved.size() == 0) {
            self.started = platform::now();
        }
        (self.file.has_moved, self.file.is_last_played, self.file.is_deleted) = (true, true, false);
        self.save();
    }

    pub(super) fn save(&mut self) {
        self.file.error = self.try_save().err();
        self.file.tended = uptime();
    }

    /// Tries a failed save again, and keeps a game with one try level with other programs. True if anything changed.
    pub(super) fn tend_file(&mut self) -> bool {
        let is_travelling = self.file.has_moved && self.file.error.is_none();
        if since(self.file.tended) < if is_travelling { REST } else { INTERVAL } {
            return false;
        }
        self.file.tended = uptime();
        let state = |session: &Self| {
            (session.file.error.clone(), session.history.size(), session.outcome.is_some())
        };
        let before = state(self);
        if self.file.is_behind() {
            self.save();
        } else if self.one_try().is_some() {
            self.catch_up();
        }
        before != state(self) || !self.file.messages.is_empty()
    }

    fn try_save(&mut self) -> Result<()> {
        if self.file.is_scratch {
            return Ok(());
        }
        let store = self.file.store.clone();
        let lock = store.lock()?;
        store.check_reachable(&self.file.id)?;
        self.catch_up();
        self.file.is_deleted &= !self.file.has_edit;
        if self.file.is_deleted {
            return Ok(());
        }
        if let Some(document) = &mut self.file.document {
            document.is_changed |= self.file.has_edit;
        }
        let mut saved = self.to_saved()?;
        saved.revision = self.file.revision;
        if let Some(theirs) = &self.file.on_disk
            && !self.file.has_moved
        {
            saved.go_where(theirs);
        }
        if self.file.on_disk.as_ref() != Some(&saved) {
            lock.write_game(&self.file.id, &saved)?;
            self.file.on_disk = Some(saved);
        }
        (self.file.has_moved, self.file.has_edit) = (false, false);
        if std::mem::take(&mut self.file.is_last_played)
            && let Err(error) = self.set_last_played(&lock)
        {
            self.tell(Message::Trouble(error));
        }
        Ok(())
    }

    /// A game that was left before its first move is not worth keeping.
    fn set_last_played(&self, lock: &Lock) -> Result<()> {
        let game = InProgress { tab: self.options.nature().tab.into(), id: self.file.id.clone() };
        if let Some(left) = lock.set_last_game(&game)?
            && let Ok(Some(saved)) = self.file.store.read_game(&left)
            && is_blank::<K>(&saved)
        {
            lock.delete_game(&left)?;
        }
        Ok(())
    }

    pub(super) fn go_on_in_new_file(&mut self, cause: Error) {
        let text = format!("{cause} It is left as it is, and this game goes on in a new file.");
        self.tell(Message::Trouble(Error::new(text)));
        let file = &mut self.file;
        (file.id, file.on_disk, file.error) = (GameId::fresh(), None, None);
        (file.is_last_played, file.has_edit, file.is_deleted) = (true, true, false);
        if self.options.nature().fixed_id.is_some() {
            self.options.mark_as_copy();
        }
    }

    /// Merges in what another program has written to the game's file.
    pub(super) fn read_file(&mut self) -> Result<()> {
        let theirs = self.file.store.read_game(&self.file.id)?;
        match (&theirs, &self.file.on_disk) {
            (None, Some(ours)) if !is_blank::<K>(ours) => {
                self.file.is_deleted = true;
                // A game that is just as its own file has it is no loss.
                if !self.file.has_edit && ours.file.as_ref().is_none_or(|file| file.is_changed) {
                    let text = "Another program has deleted this game. One more move will keep it.";
                    self.tell(Message::Trouble(Error::new(text)));
                }
            }
            (Some(theirs), ours) if Some(theirs) != ours.as_ref() && !is_blank::<K>(theirs) => {
                let path = self.file.store.game_path(&self.file.id);
                self.merge(theirs).map_err(|error| error.in_file(&path))?;
            }
            _ => {}
        }
        self.file.on_disk = theirs;
        Ok(())
    }

    fn merge(&mut self, theirs: &Saved) -> Result<()> {
        if theirs.revision != self.file.revision {
            refuse!("Another program has changed this game's variations.");
        }
        if theirs.options.kind != K::NAME || theirs.options.parse::<K>()? != self.options {
            refuse!("Another program has begun this game with other options.");
        }
        let (has_one_try, size) = (self.one_try().is_some(), self.history.size());
        let merged = self.history.merge(&theirs.tree(K::read_move)?);
        merged.map_err(|error| explain_tree::<K>(self.history.game(), error))?;
        // With a single try, a move made there is a move made here.
        if has_one_try && self.history.size() > size {
            self.history.jump(self.history.last_step());
        }
        let base = self.file.on_disk.clone();
        let annotations = self.merged_annotations(base.as_ref(), theirs)?;
        self.take_in(theirs)?;
        for (node, annotation) in annotations {
            self.set_annotation(node, annotation);
        }
        if base.is_none_or(|base| base.file != theirs.file) {
            self.file.document = theirs.file.clone();
        }
        Ok(())
    }

    /// All but the moves, which must be in the history already. The outcome that was stored first stands.
    pub(super) fn take_in(&mut self, saved: &Saved) -> Result<()> {
        if !saved.notes.is_empty() {
            let nodes = self.history.nodes_of(&saved.tree(K::read_move)?);
            for (&place, note) in &saved.notes {
                let Some(&node) = nodes.get(place) else {
                    refuse!("A note refers to an entry {place} of the moves that is not there.")
                };
                let checked = K::merge_annotations([None, note.annotation.as_ref(), None]);
                checked.map_err(|error| {
                    error.at(format_args!("The note on entry {place} of the moves"))
                })?;
                self.notes.entry(node).or_insert_with(|| note.clone());
            }
        }
        self.is_assisted |= saved.assisted;
        self.outcome = saved.outcome.clone().or(self.outcome.take());
        Ok(())
    }
}

/// Whether nothing would be lost with this game.
pub fn is_blank<K: Kind>(saved: &Saved) -> bool {
    saved.size() == 0
        && saved.outcome.is_none()
        && saved.notes.is_empty()
        && saved.options.parse().is_ok_and(|options: K| {
            !options.nature().is_set_up && super::replay(&options, saved).is_ok()
        })
}

/// The game under these options, checked against its rules and without its document. None if it is blank.
pub fn portable<K: Kind>(mut options: K, mut saved: Saved, as_copy: bool) -> Result<Option<Saved>> {
    if as_copy {
        options.mark_as_copy();
    }
    (saved.options, saved.file) = (StoredOptions::of(&options)?, None);
    Session::replay(&Store::at(""), options, &saved)?;
    Ok((!is_blank::<K>(&saved)).then_some(saved))
}
