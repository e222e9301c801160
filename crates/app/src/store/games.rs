//! The folder of games: one file for each.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::Date;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::disk::{Draft, Lock, read_if_there, replace};
use super::{Options, Outcome, Saved, Store};
use crate::platform;
use crate::{Error, Result, refuse};

/// The name of a game's file, without its extension.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl GameId {
    pub(crate) fn fresh() -> Self {
        Self(format!(
            "{}-{:08x}",
            Timestamp::now().strftime("%Y%m%d-%H%M%S"),
            platform::fresh_seed() as u32
        ))
    }

    /// Every program arrives at the same id, which is why a date has only one daily game.
    pub(crate) fn daily(date: Date) -> Self {
        Self(format!("daily-{date}"))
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

/// What lists and statistics need of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: GameId,
    pub started: Timestamp,
    pub options: Options,
    pub outcome: Option<Outcome>,
    /// The moves in all its lines.
    pub size: usize,
}

impl Entry {
    pub(crate) fn new(id: GameId, saved: Saved) -> Self {
        Self {
            id,
            size: saved.size(),
            started: saved.started,
            options: saved.options,
            outcome: saved.outcome,
        }
    }
}

/// Every stored game, newest first, and the files that could not be read.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    pub entries: Vec<Entry>,
    pub unreadable: Vec<Error>,
}

impl Archive {
    /// A game by its number in the list, from 1, or by its id.
    pub fn find(&self, name: &str) -> Result<&Entry> {
        let by_number =
            name.parse::<usize>().ok().and_then(|number| self.entries.get(number.checked_sub(1)?));
        match by_number.or_else(|| self.entries.iter().find(|entry| entry.id.0 == name)) {
            Some(entry) => Ok(entry),
            None => refuse!("There is no game \"{name}\" in the list of games."),
        }
    }

    /// Brings one game up to date without reading the folder again.
    pub(crate) fn update(&mut self, entry: Entry) {
        match self.entries.iter_mut().find(|known| known.id == entry.id) {
            Some(known) => *known = entry,
            None => self.entries.insert(0, entry),
        }
    }
}

impl Store {
    pub(super) fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    pub(crate) fn game_path(&self, id: &GameId) -> PathBuf {
        self.games_folder().join(format!("{id}.json"))
    }

    pub(crate) fn read_game(&self, id: &GameId) -> Result<Option<Saved>> {
        let path = self.game_path(id);
        let saved = read_if_there(&path, Saved::MAX_BYTES)
            .and_then(|bytes| bytes.as_deref().map(Saved::from_json).transpose());
        saved.map_err(|error| error.in_file(&path))
    }

    pub fn delete_game(&self, id: &GameId) -> Result<()> {
        self.lock()?.delete_game(id)
    }

    /// Reads every game, on all cores.
    pub fn archive(&self) -> Archive {
        let mut archive = Archive::default();
        let ids = self.game_ids().unwrap_or_else(|error| {
            archive.unreadable.push(error);
            Vec::new()
        });
        let entry = |id: &GameId| {
            self.read_game(id).map(|saved| saved.map(|saved| Entry::new(id.clone(), saved)))
        };
        for entry in ids.par_iter().map(entry).collect::<Vec<_>>() {
            match entry {
                Ok(entry) => archive.entries.extend(entry),
                Err(error) => archive.unreadable.push(error),
            }
        }
        archive.entries.sort_by_cached_key(|entry| Reverse(entry.started));
        archive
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
}

impl Lock<'_> {
    pub fn write_game(&self, id: &GameId, saved: &Saved) -> Result<()> {
        replace(&self.store.game_path(id), &saved.to_json()?, Draft::UnderLock)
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
