//! Games on their way into and out of the player's files.

use std::path::PathBuf;

use super::{Catalog, Controller, GameType};
use crate::platform::text::{listed, printable};
use crate::session::{Message, Origin};
use crate::store::{Saved, Store};
use crate::ui::{Tone, Widget};
use crate::{Error, Result};

/// A game read from a file, and what the reader has to say about that.
#[derive(Clone, Debug)]
pub struct Import {
    pub path: PathBuf,
    pub saved: Saved,
    pub notes: Vec<String>,
}

/// The content of a file, and what had to be left out of it.
pub struct Export {
    pub bytes: Vec<u8>,
    pub losses: Vec<String>,
}

impl Import {
    /// Checks the game against its rules, and gives a copy to play on. Nothing is written yet.
    pub fn open(&self, catalog: &Catalog, store: &Store) -> Result<Box<dyn Controller>> {
        let open = |game: &dyn GameType| game.open(store, Origin::Imported(self.saved.clone()));
        let game = catalog.of(&self.saved.options).and_then(open);
        let mut game = game.map_err(|error| error.in_file(&self.path))?;
        for note in &self.notes {
            game.session_mut().tell(Message::Note(note.clone()));
        }
        Ok(game)
    }
}

/// The extensions that a game of this kind can be saved under, as in ".sgf or .json".
pub fn endings(game: &dyn GameType) -> String {
    listed(game.extensions().iter().chain(&["json"]).map(|extension| format!(".{extension}")), "or")
}

/// For a dialog that takes the name of a file.
pub fn folder_note() -> Widget {
    let folder = std::env::current_dir().unwrap_or_default();
    Tone::Muted.paragraph(format_args!("Names start from {}", printable(&folder.to_string_lossy())))
}

pub fn file_name(typed: Option<PathBuf>) -> Result<PathBuf> {
    typed.ok_or_else(|| Error::new("Type the name of a file."))
}
