//! The tie between a stored game and the player's own file that it was opened from or saved to.

use std::path::{Path, PathBuf};

use gridwise_core::line::record;
use serde::{Deserialize, Serialize};

use crate::platform::files::{files, is_file, name_of};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    /// Absolute, and through no link.
    pub path: PathBuf,
    /// Of the file as it was last read or written. Another means that something else has changed it.
    pub checksum: u32,
    /// How many games the file holds.
    pub games: usize,
    /// Which of them this is, and what the player said of the file.
    pub reading: record::Options,
    /// The stored game has something that the file lacks.
    pub is_changed: bool,
}

impl Document {
    /// None unless the path leads to a file, and is text that can be stored.
    pub fn new(path: &Path, content: &[u8]) -> Option<Self> {
        let path = files().resolve(path).ok().filter(|it| is_file(it) && it.to_str().is_some())?;
        let (checksum, reading) = (crc32fast::hash(content), record::Options::default());
        Some(Self { path, checksum, games: 1, reading, is_changed: false })
    }

    pub fn name(&self) -> String {
        name_of(&self.path)
    }

    /// The game's number, if the file is a collection.
    pub fn number(&self) -> Option<usize> {
        (self.games > 1).then(|| self.reading.index())
    }

    /// Whether both are of the same file, with the same content.
    pub fn shares_file_with(&self, other: &Self) -> bool {
        self.path == other.path && self.checksum == other.checksum
    }
}
