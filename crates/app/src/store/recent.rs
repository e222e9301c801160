//! Which game is in progress on each tab, and which was played last.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{FORMAT, GameId, Lock, Store, read_disposable};
use crate::Result;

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
        let recent = read_disposable(&self.recent_path(), |recent: &Recent| recent.format)?;
        Ok(recent.map_or_else(Vec::new, |recent| recent.games))
    }

    fn recent_path(&self) -> PathBuf {
        self.data.join("recent.json")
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
        self.write(&self.store.recent_path(), &Recent { format: FORMAT, games })
            .map_err(|error| self.store.unwritable(error))?;
        Ok(before.filter(|before| *before != last.id))
    }
}
