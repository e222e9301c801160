//! The player's seats in unfinished games with friends, so that each can be taken up again.
//!
//! Each has a file that only its owner can read, since the links hold the seats' tokens. The file goes when the game is
//! over, and is stored like any other.

use std::cmp::Reverse;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::api::Link;
use crate::platform::Reach;
use crate::platform::files::{Draft, files};
use crate::store::Store;
use crate::{Error, Result};

/// Format 2 kept only the last invitation, under this name and with no title or date.
const LAST: &str = "last";
const REACH: &str = "reach";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct KeptSeat {
    pub own: Link,
    /// If the game is on this program's own server.
    #[serde(flatten)]
    pub invitation: Option<Invitation>,
    /// "Bo · Gomoku".
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub since: Timestamp,
}

/// What it takes to open a game to the same friend again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Invitation {
    pub reach: Reach,
    pub port: u16,
    pub guest: Link,
}

impl KeptSeat {
    /// The newest first.
    pub fn all(store: &Store) -> Vec<Self> {
        let paths = files().list(&store.invited_folder()).into_iter().flatten();
        let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "json"));
        let mut seats = Vec::from_iter(paths.filter_map(read::<Self>));
        seats.sort_by_key(|seat| Reverse(seat.since));
        seats
    }

    pub fn keep(&self, store: &Store) -> Result<()> {
        let path = self.path(store);
        let write = || {
            files().make_folder(&store.invited_folder())?;
            files().write(&path, &serde_json::to_vec(self)?, Draft::Private)
        };
        write().map_err(|error| Error::from(error).in_file(&path))?;
        self.forget_as_last(store);
        Ok(())
    }

    /// One that is left behind does no harm.
    pub fn forget(&self, store: &Store) {
        _ = files().remove(&self.path(store));
        self.forget_as_last(store);
    }

    fn forget_as_last(&self, store: &Store) {
        if read::<Self>(path(store, LAST)).is_some_and(|last| last.own.token == self.own.token) {
            _ = files().remove(&path(store, LAST));
        }
    }

    /// Both seats of a game may be held from one folder.
    fn path(&self, store: &Store) -> PathBuf {
        let seat = crc32fast::hash(self.own.token.as_deref().unwrap_or_default().as_bytes());
        path(store, &format!("{}-{:04x}", self.own.id, seat as u16))
    }
}

/// That of the last invitation, so that a game is not opened to the network by habit.
pub(super) fn last_reach(store: &Store) -> Reach {
    let of_format_2 = || Some(read::<KeptSeat>(path(store, LAST))?.invitation?.reach);
    read(store.invited_folder().join(REACH)).or_else(of_format_2).unwrap_or_default()
}

pub(super) fn keep_reach(store: &Store, reach: Reach) -> std::io::Result<()> {
    files().write(&store.invited_folder().join(REACH), &serde_json::to_vec(&reach)?, Draft::Unique)
}

fn read<T: DeserializeOwned>(path: PathBuf) -> Option<T> {
    serde_json::from_slice(&files().read(&path, 1 << 16).ok()?).ok()
}

fn path(store: &Store, name: &str) -> PathBuf {
    store.invited_folder().join(name).with_extension("json")
}
