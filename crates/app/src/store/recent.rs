//! Which game is in progress on each tab, and which of the player's own files were opened or saved last.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{FORMAT, GameId, Lock, Store};
use crate::Result;
use crate::platform::files::files;

const GAMES: &str = "recent.json";
const FILES: &str = "files.json";
const MOST_FILES: usize = 8;

#[derive(Serialize, Deserialize)]
struct RecentFiles {
    format: u32,
    files: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Recent {
    format: u32,
    games: Vec<InProgress>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct InProgress {
    #[serde(rename = "shelf")]
    pub tab: String,
    pub id: GameId,
}

impl Store {
    /// The last played comes first.
    pub(crate) fn recent(&self) -> Result<Vec<InProgress>> {
        let recent = self.read_disposable(GAMES, |recent: &Recent| recent.format)?;
        Ok(recent.map_or_else(Vec::new, |recent| recent.games))
    }

    /// The newest first.
    pub fn recent_files(&self) -> Result<Vec<PathBuf>> {
        let recent = self.read_disposable(FILES, |recent: &RecentFiles| recent.format)?;
        Ok(recent.map_or_else(Vec::new, |recent| recent.files))
    }

    pub(crate) fn note_recent_file(&self, path: &Path) -> Result<()> {
        let (path, lock) = (files().resolve(path)?, self.lock()?);
        let others = self.recent_files()?.into_iter().filter(|file| *file != path);
        let files = [path.clone()].into_iter().chain(others).take(MOST_FILES).collect();
        Ok(lock.write(&self.data.join(FILES), &RecentFiles { format: FORMAT, files })?)
    }
}

impl Lock<'_> {
    /// Returns the game that was in progress on that tab before, if it was another.
    pub fn set_last_game(&self, last: &InProgress) -> Result<Option<GameId>> {
        let mut games = self.store.recent()?;
        if games.first() == Some(last) {
            return Ok(None);
        }
        let on_tab = games.iter().position(|game| game.tab == last.tab);
        let before = on_tab.map(|index| games.remove(index).id);
        games.insert(0, last.clone());
        self.write(&self.store.data.join(GAMES), &Recent { format: FORMAT, games })
            .map_err(|error| self.store.unwritable(error))?;
        Ok(before.filter(|before| *before != last.id))
    }
}
