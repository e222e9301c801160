//! Which game is in progress on each shelf, and which was played last. A shelf is a tab's place in the store.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{FORMAT, GameId, Lock, Store, from_json};
use crate::platform::files::{Draft, read_if_there, replace};
use crate::{Error, Result};

const MAX_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Recent {
    format: u32,
    games: Vec<InProgress>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct InProgress {
    pub shelf: String,
    pub id: GameId,
}

impl Store {
    /// The last played comes first.
    pub(crate) fn recent(&self) -> Result<Vec<InProgress>> {
        let read = || {
            let Some(bytes) = read_if_there(&self.recent_path(), MAX_BYTES)? else {
                return Ok(Vec::new());
            };
            let damage = "The file is damaged and can be deleted";
            Ok(from_json(&bytes, |recent: &Recent| recent.format, damage)?.games)
        };
        read().map_err(|error: Error| error.in_file(&self.recent_path()))
    }

    fn recent_path(&self) -> PathBuf {
        self.data.join("recent.json")
    }
}

impl Lock<'_> {
    /// Returns the game that was in progress on that shelf before, if it was another.
    pub fn set_last_game(&self, last: &InProgress) -> Result<Option<GameId>> {
        let mut games = self.store.recent()?;
        if games.first() == Some(last) {
            return Ok(None);
        }
        let on_shelf = games.iter().position(|game| game.shelf == last.shelf);
        let before = on_shelf.map(|index| games.remove(index).id);
        games.insert(0, last.clone());
        let text = serde_json::to_string(&Recent { format: FORMAT, games }).map_err(Error::new)?;
        replace(&self.store.recent_path(), &text, Draft::UnderLock)
            .map_err(|error| self.store.unwritable(error))?;
        Ok(before.filter(|before| *before != last.id))
    }
}
