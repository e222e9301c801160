//! The folder of games: one file for each.

use std::path::PathBuf;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Header, Lock, Saved, Store};
use crate::platform;
use crate::platform::files::{Draft, files, if_there, read_if_there};
use crate::{Error, Result, refuse};

/// The name of a game's file, without its extension.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, derive_more::Display,
)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub fn fresh() -> Self {
        let time = platform::now().strftime("%Y%m%d-%H%M%S");
        Self(format!("{time}-{:08x}", platform::fresh_seed() as u32))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// That of the first, the second or a later copy which an import has kept beside this game.
    pub(crate) fn of_copy(&self, number: usize) -> Self {
        let original = self.0.split("-copy-").next().unwrap_or_default();
        Self(format!("{original}-copy-{number}"))
    }

    /// For a game of which there is only one, so that every program arrives at the same file.
    pub(crate) fn fixed(name: String) -> Self {
        Self(name)
    }
}

impl TryFrom<String> for GameId {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        let is_unfit = |c: char| c.is_control() || "/\\:".contains(c);
        if name.is_empty() || name.starts_with('.') || name.contains(is_unfit) {
            refuse!("\"{name}\" is not the id of a game.");
        }
        Ok(Self(name))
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

    /// The header of every game. An error names its file.
    pub fn headers(&self) -> Vec<Result<(GameId, Header)>> {
        self.read_games(Saved::header)
    }

    /// What `keep` makes of every game.
    pub(crate) fn read_games<T: Send + Sync>(
        &self,
        keep: fn(Saved) -> T,
    ) -> Vec<Result<(GameId, T)>> {
        let id = |path: PathBuf| {
            path.file_name()?.to_str()?.strip_suffix(".json")?.to_owned().try_into().ok()
        };
        let read = |id| Some(self.read_game(&id).transpose()?.map(|saved| (id, keep(saved))));
        let ids = match if_there(files().list(&self.games_folder())) {
            Ok(paths) => Vec::from_iter(paths.into_iter().flatten().filter_map(id)),
            Err(error) => return vec![Err(Error::from(error).in_file(&self.games_folder()))],
        };
        let games = Vec::from_iter(ids.iter().map(|_| OnceLock::new()));
        let work = |index: usize| _ = games[index].set(read(GameId::clone(&ids[index])));
        platform::platform().tasks.spread(ids.len(), &work);
        games.into_iter().filter_map(|game| game.into_inner()?).collect()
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
        files()
            .write(&self.store.game_path(id), saved.to_json()?.as_bytes(), Draft::UnderLock)
            .map_err(|error| self.store.unwritable(error))
    }

    pub fn delete_game(&self, id: &GameId) -> Result<()> {
        let path = self.store.game_path(id);
        if_there(files().remove(&path)).map(drop).map_err(|error| Error::from(error).in_file(&path))
    }
}
