//! Which game is in progress on each shelf, and which was played last.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{Draft, Lock, read_if_there, replace};
use super::{GameId, Store, from_json};
use crate::{Error, Result};

const FORMAT: u32 = 1;
const MAX_BYTES: usize = 1 << 20;

/// The kinds of game that each keep one game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shelf {
    /// With every other board of three or four in a row.
    TicTacToe,
    /// With renju and every other board of five or more in a row.
    Gomoku,
    Wordie,
}

impl Shelf {
    pub const ALL: [Self; 3] = [Self::TicTacToe, Self::Gomoku, Self::Wordie];
    pub const LINES: [Self; 2] = [Self::TicTacToe, Self::Gomoku];

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn alone(self) -> &'static [Self] {
        std::slice::from_ref(&Self::ALL[self as usize])
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::TicTacToe => "Tic-tac-toe",
            Self::Gomoku => "Gomoku",
            Self::Wordie => "Wordie",
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Recent {
    format: u32,
    /// The last played comes first.
    games: Vec<InProgress>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct InProgress {
    shelf: Shelf,
    id: GameId,
}

impl Store {
    /// The game last played on one of `shelves`. If the record of that is damaged, this warns and takes the newest.
    pub(crate) fn last_game(
        &self,
        shelves: &[Shelf],
        warn: impl FnOnce(Error),
    ) -> Option<(Shelf, GameId)> {
        let games = self.recent().unwrap_or_else(|error| {
            warn(error);
            let entries = self.archive().entries.into_iter();
            entries.map(|entry| InProgress { shelf: entry.options.shelf(), id: entry.id }).collect()
        });
        games
            .into_iter()
            .find(|game| shelves.contains(&game.shelf))
            .map(|game| (game.shelf, game.id))
    }

    fn recent_path(&self) -> PathBuf {
        self.data.join("recent.json")
    }

    fn recent(&self) -> Result<Vec<InProgress>> {
        let read = || {
            let Some(bytes) = read_if_there(&self.recent_path(), MAX_BYTES)? else {
                return Ok(Vec::new());
            };
            Ok(from_json(
                &bytes,
                FORMAT,
                |recent: &Recent| recent.format,
                "The file is damaged and can be deleted",
            )?
            .games)
        };
        read().map_err(|error: Error| error.in_file(&self.recent_path()))
    }
}

impl Lock<'_> {
    /// Returns the game that was in progress on that shelf before, if it was another.
    pub fn set_last_game(&self, shelf: Shelf, id: &GameId) -> Result<Option<GameId>> {
        let mut games = self.store.recent()?;
        let last = InProgress { shelf, id: id.clone() };
        if games.first() == Some(&last) {
            return Ok(None);
        }
        let before =
            games.iter().position(|game| game.shelf == shelf).map(|index| games.remove(index).id);
        games.insert(0, last);
        let text = serde_json::to_string(&Recent { format: FORMAT, games }).map_err(Error::new)?;
        replace(&self.store.recent_path(), &text, Draft::UnderLock)
            .map_err(|error| self.store.unwritable(error))?;
        Ok(before.filter(|before| before != id))
    }
}
