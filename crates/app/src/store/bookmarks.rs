//! Where a game stands, written a moment later by another thread: stepping through a large game must not wait for
//! its file.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{InProgress, Store};
use crate::Result;

const DELAY: Duration = Duration::from_millis(400);

/// A place in a tree of moves, in terms that hold in any program's copy of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bookmark {
    /// The current line, to its end.
    pub line: Vec<String>,
    /// How many of its moves are on the board.
    pub step: usize,
}

/// The bookmarks of one game that are not on disk yet.
#[derive(Clone, Default)]
pub(crate) struct Bookmarks(Arc<Mutex<Queue>>);

/// Bookmarks leave it only under the store's lock, so an old one can never overwrite a later save.
#[derive(Default)]
struct Queue {
    /// Oldest first. Each also says which way redo goes along its line, so the last alone would not do.
    waiting: Vec<Bookmark>,
    has_writer: bool,
}

impl Bookmarks {
    pub fn push(&self, store: &Store, game: InProgress, bookmark: Bookmark) {
        let mut queue = self.queue();
        queue.waiting.push(bookmark);
        if !queue.has_writer {
            let (bookmarks, store) = (self.clone(), store.clone());
            let writer = move || bookmarks.keep_writing(&store, &game);
            queue.has_writer = std::thread::Builder::new().spawn(writer).is_ok();
        }
    }

    pub fn are_waiting(&self) -> bool {
        !self.queue().waiting.is_empty()
    }

    /// The writer has failed, and left them to a save of the whole game.
    pub fn are_stuck(&self) -> bool {
        let queue = self.queue();
        !queue.has_writer && !queue.waiting.is_empty()
    }

    /// Empties the queue, for a caller that holds the lock and saves the position itself. True if any were waiting.
    pub fn take(&self) -> bool {
        !std::mem::take(&mut self.queue().waiting).is_empty()
    }

    fn keep_writing(&self, store: &Store, game: &InProgress) {
        loop {
            std::thread::sleep(DELAY);
            let has_failed = self.are_waiting() && self.write(store, game).is_err();
            let mut queue = self.queue();
            if has_failed || queue.waiting.is_empty() {
                queue.has_writer = false;
                return;
            }
        }
    }

    /// Changes nothing but the position in whatever the file holds by now, so there is nothing to merge.
    fn write(&self, store: &Store, game: &InProgress) -> Result<()> {
        let lock = store.lock()?;
        let waiting = self.queue().waiting.clone();
        if !waiting.is_empty()
            && let Some(mut saved) = store.read_game(&game.id)?
        {
            saved.go_through(&waiting);
            lock.write_game(&game.id, &saved)?;
            lock.set_last_game(game)?;
        }
        self.queue().waiting.drain(..waiting.len());
        Ok(())
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
