//! Games on their way into and out of the player's files.

use std::path::PathBuf;

use super::{Catalog, Controller, GameType};
use crate::Result;
use crate::platform::text::listed;
use crate::session::{Message, Origin};
use crate::store::{Saved, Store};

/// A game read from a file, and what the reader has to say about that.
#[derive(Clone, Debug)]
pub struct Import {
    pub path: PathBuf,
    /// With its document, if it is to be saved back there.
    pub saved: Saved,
    pub notes: Vec<String>,
}

/// The content of a file, and what had to be left out of it.
#[derive(Default)]
pub struct Export {
    pub bytes: Vec<u8>,
    pub losses: Vec<String>,
    /// Whether one of those is a part of the game, and not just the file's encoding or format.
    pub is_partial: bool,
    /// The file that it replaces holds something more, and must be kept.
    pub needs_original: bool,
}

impl Export {
    pub fn whole(text: String) -> Self {
        Self { bytes: text.into(), ..Self::default() }
    }
}

impl Import {
    /// Checks the game against its rules, and gives a copy to play on. Nothing is written yet.
    pub fn open(&self, catalog: &Catalog, store: &Store) -> Result<Box<dyn Controller>> {
        let open = |game: &dyn GameType| game.open(store, Origin::Imported(self.saved.clone()));
        let game = catalog.of(&self.saved.options).and_then(open);
        let mut game = game.map_err(|error| error.in_file(&self.path))?;
        let notes = self.notes.iter().cloned().map(Message::Note);
        game.session_mut().file_mut().messages.extend(notes);
        Ok(game)
    }
}

/// The extensions that a game of this kind can be saved under, as in ".sgf or .json".
pub fn endings(game: &dyn GameType) -> String {
    listed(game.extensions().iter().chain(&["json"]).map(|extension| format!(".{extension}")), "or")
}
