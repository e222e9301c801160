//! A game's file: one line of JSON for each version, of which the last counts.
//!
//! Appending a line takes one write to the disk, where replacing a file takes several. A crash can leave the last
//! line unfinished. That change was never acknowledged, so the line is passed over.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::refusal::Refusal;

pub const EXTENSION: &str = "jsonl";
/// Of an unfinished rewrite.
pub const DRAFT_PREFIX: &str = ".draft";
const FORMAT: u32 = 2;
/// Past this the file starts again with one line.
const LONGEST: usize = 32 << 10;

pub struct Journal {
    pub path: PathBuf,
    /// None unless the file is known to end in a whole line.
    length: Option<usize>,
    /// Tells the server's owner why a game cannot be saved.
    warn: fn(&str),
}

#[derive(Serialize, Deserialize)]
struct Entry<G> {
    format: u32,
    #[serde(flatten)]
    game: G,
}

#[derive(Deserialize)]
struct Unread {}

impl Journal {
    pub fn new(path: PathBuf, warn: fn(&str)) -> Self {
        Self { path, length: None, warn }
    }

    pub fn read(&self) -> io::Result<Game> {
        let bytes = fs::read(&self.path)?;
        // The first piece from the end is what follows the last line break.
        let mut lines = bytes.rsplit(|&byte| byte == b'\n').skip(1);
        let entry = lines.find_map(|line| Some((line, serde_json::from_slice(line).ok()?)));
        let (line, Entry { format, game: Unread {} }) =
            entry.ok_or_else(|| io::Error::other("it has no whole line"))?;
        if format != FORMAT {
            return Err(io::Error::other("it is from another version of gridwise"));
        }
        let Entry { game, .. } = serde_json::from_slice(line)?;
        Ok(game)
    }

    /// Returns once the game is on the disk itself.
    pub fn save(&mut self, game: &Game) -> Result<(), Refusal> {
        self.write(game).map_err(|error| {
            (self.warn)(&format!("{} cannot be saved: {error}", self.path.display()));
            Refusal::Unsaved
        })
    }

    fn write(&mut self, game: &Game) -> io::Result<()> {
        let mut line = serde_json::to_vec(&Entry { format: FORMAT, game })?;
        line.push(b'\n');
        self.length = Some(match self.length.take() {
            Some(length) if length + line.len() <= LONGEST => {
                self.append(&line, length)?;
                length + line.len()
            }
            _ => {
                self.replace(&line)?;
                line.len()
            }
        });
        Ok(())
    }

    fn append(&self, line: &[u8], length: usize) -> io::Result<()> {
        // Windows cannot shorten a file that is open for appending.
        let mut file = File::options().write(true).open(&self.path)?;
        file.seek(io::SeekFrom::End(0))?;
        let written = file.write_all(line).and_then(|()| file.sync_data());
        if written.is_err() {
            // The change is refused, so it must not come back after a restart.
            _ = file.set_len(length as u64);
        }
        written
    }

    fn replace(&self, line: &[u8]) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder)?;
        draft.write_all(line)?;
        draft.as_file().sync_data()?;
        // Unlike `persist`, this also replaces a file that a reader has open on Windows.
        fs::rename(draft.path(), &self.path)?;
        draft.disable_cleanup(true);
        // The new name is part of the folder. Windows cannot open one to flush it.
        if cfg!(unix) {
            File::open(folder)?.sync_all()?;
        }
        Ok(())
    }
}
