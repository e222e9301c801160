//! The part of a session that is the same for every game: where it is stored and shown, and what it has to tell.

use std::time::Duration;

use crate::Error;
use crate::platform::uptime;
use crate::store::{Document, GameId, Saved, Store};

pub struct File {
    pub store: Store,
    pub id: GameId,
    /// The tab on which it shows.
    pub tab: &'static str,
    /// It is only a board to work on, which is neither stored nor listed.
    pub is_scratch: bool,
    /// The player's own file that the game belongs to.
    pub document: Option<Document>,
    /// Another game of that file has changes which the file lacks.
    pub has_changed_sibling: bool,
    /// Why the game is not on disk as it is here.
    pub error: Option<Error>,
    /// For the app to pass on.
    pub messages: Vec<Message>,
    /// What we last read or wrote; anything else in the file is another program's.
    pub(super) on_disk: Option<Saved>,
    /// That of the tree in memory.
    pub(super) revision: u32,
    /// Only a move or travel sets where the game resumes: a hint in a program that was left open must not.
    pub(super) has_moved: bool,
    /// Something has changed that the game's document lacks.
    pub(super) has_edit: bool,
    /// The game has yet to be noted as the one played last.
    pub(super) is_last_played: bool,
    /// Merely looking through a deleted game must not bring it back.
    pub(super) is_deleted: bool,
    /// When it was last saved or looked at, or the player last travelled.
    pub(super) tended: Duration,
}

/// Something to tell the player that is no answer to what they just did.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Note(String),
    Failure(Error),
    /// It lasts, so it is worth saying only once.
    Trouble(Error),
}

impl File {
    pub(super) fn new(store: &Store, id: GameId, tab: &'static str) -> Self {
        Self {
            store: store.clone(),
            id,
            tab,
            is_scratch: false,
            document: None,
            has_changed_sibling: false,
            error: None,
            messages: Vec::new(),
            on_disk: None,
            revision: 0,
            has_moved: false,
            has_edit: false,
            is_last_played: false,
            is_deleted: false,
            tended: uptime(),
        }
    }

    /// Whether a save is still owed.
    pub(super) fn is_behind(&self) -> bool {
        self.error.is_some() || self.has_moved && !self.is_deleted && !self.is_scratch
    }

    /// The game has been deleted, and must not be saved again.
    pub fn discard(&mut self) {
        (self.is_deleted, self.has_edit, self.on_disk, self.error) = (true, false, None, None);
    }
}
