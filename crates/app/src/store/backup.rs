//! All that a player has, as the one file that Export writes and Import reads.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{FORMAT, GameId, Json, Saved, from_json};
use crate::{Error, Result, refuse};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Backup {
    format: u32,
    /// Only those that the player has set.
    pub settings: toml::Table,
    /// By the name of the kind of game that keeps it.
    pub progress: BTreeMap<String, Json>,
    /// The player's word lists, likewise.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub lists: BTreeMap<String, Json>,
    pub games: BTreeMap<GameId, Json>,
    /// The explorer's files, by their paths alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub libraries: Vec<PathBuf>,
}

impl Backup {
    pub const MAX_BYTES: usize = 256 << 20;

    pub fn new(settings: toml::Table) -> Self {
        let (progress, lists, games, libraries) = Default::default();
        Self { format: FORMAT, settings, progress, lists, games, libraries }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        let backup =
            from_json(bytes, |it: &Self| it.format, "This is not a whole export of gridwise");
        if backup.is_err() && Saved::from_json(bytes).is_ok() {
            refuse!("This is one saved game, and no export. Open it instead.");
        }
        backup
    }

    /// Refuses to make a file that could not be read again.
    pub fn to_json(&self) -> Result<String> {
        let text = serde_json::to_string(self).map_err(Error::new)? + "\n";
        if text.len() > Self::MAX_BYTES {
            refuse!("An export may have up to {} MiB.", Self::MAX_BYTES >> 20);
        }
        Ok(text)
    }
}
