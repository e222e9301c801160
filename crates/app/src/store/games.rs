//! The folder of games: one file for each.

use std::fmt::{self, Display, Formatter};
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use jiff::Timestamp;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Header, Lock, Saved, Store};
use crate::platform;
use crate::platform::files::{Draft, read_if_there, replace};
use crate::{Error, Result, refuse};

/// Fewer games are read before a pool of threads has started.
const WORTH_THREADS: usize = 100;

/// The name of a game's file, without its extension.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub fn fresh() -> Self {
        Self(format!(
            "{}-{:08x}",
            Timestamp::now().strftime("%Y%m%d-%H%M%S"),
            platform::fresh_seed() as u32
        ))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For a game of which there is only one, so that every program arrives at the same file.
    pub(crate) fn fixed(name: String) -> Self {
        Self(name)
    }
}

impl TryFrom<String> for GameId {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        if name.is_empty()
            || name.starts_with('.')
            || name.contains(|c: char| c.is_control() || "/\\:".contains(c))
        {
            refuse!("\"{name}\" is not the id of a game.");
        }
        Ok(Self(name))
    }
}

impl Display for GameId {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Store {
    pub(super) fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn game_path(&self, id: &GameId) -> PathBuf {
        self.games_folder().join(format!("{id}.json"))
    }

    pub fn read_game(&self, id: &GameId) -> Result<Option<Saved>> {
        let path = self.game_path(id);
        let saved = read_if_there(&path, Saved::MAX_BYTES)
            .and_then(|bytes| bytes.as_deref().map(Saved::from_json).transpose());
        saved.map_err(|error| error.in_file(&path))
    }

    pub fn delete_game(&self, id: &GameId) -> Result<()> {
        let lock = self.take_lock().map_err(|error| Error::from(error).in_file(&self.data));
        lock.and_then(|lock| lock.delete_game(id))
            .map_err(|error| error.at("The game was not deleted"))
    }

    /// Reads every game, on all cores, and keeps what `extract` makes of its header. An error names its file.
    pub fn scan<T: Send>(
        &self,
        extract: impl Fn(&GameId, Header) -> Result<T> + Sync,
    ) -> Vec<Result<T>> {
        let read = |id: &GameId| {
            let Some(saved) = self.read_game(id)? else { return Ok(None) };
            extract(id, saved.header())
                .map(Some)
                .map_err(|error| error.in_file(&self.game_path(id)))
        };
        match self.game_ids() {
            Ok(ids) if ids.len() < WORTH_THREADS => {
                ids.iter().filter_map(|id| read(id).transpose()).collect()
            }
            Ok(ids) => ids.par_iter().filter_map(|id| read(id).transpose()).collect(),
            Err(error) => vec![Err(error)],
        }
    }

    fn game_ids(&self) -> Result<Vec<GameId>> {
        let id = |file: fs::DirEntry| {
            file.file_name().to_str()?.strip_suffix(".json")?.to_owned().try_into().ok()
        };
        match fs::read_dir(self.games_folder()) {
            Ok(files) => Ok(files.flatten().filter_map(id).collect()),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(Vec::new())
            }
            Err(error) => Err(Error::from(error).in_file(&self.games_folder())),
        }
    }

    /// Changes what a game's file holds by now, if it is still there.
    pub(crate) fn change_game(&self, id: &GameId, change: impl FnOnce(&mut Saved)) -> Result<()> {
        let lock = self.lock()?;
        let Some(mut saved) = self.read_game(id)? else { return Ok(()) };
        change(&mut saved);
        lock.write_game(id, &saved)
    }
}

impl Lock<'_> {
    pub fn write_game(&self, id: &GameId, saved: &Saved) -> Result<()> {
        replace(&self.store.game_path(id), saved.to_json()?, Draft::UnderLock)
            .map_err(|error| self.store.unwritable(error))
    }

    pub fn delete_game(&self, id: &GameId) -> Result<()> {
        let path = self.store.game_path(id);
        match fs::remove_file(&path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(Error::from(error).in_file(&path))
            }
            _ => Ok(()),
        }
    }
}
