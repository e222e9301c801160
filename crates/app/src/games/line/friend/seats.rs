//! The player's seats in unfinished games with friends, so that each can be taken up again.
//!
//! Each has a file that only its owner can read, since the links hold the seats' tokens. A game that is over is stored
//! like any other, and its seat's file goes once no rematch is to be expected.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::api::{Link, State};
use crate::games::line::wording::game_title;
use crate::platform::files::{Draft, files};
use crate::platform::{self, Reach};
use crate::store::Store;
use crate::{Error, Result};

/// Format 2 kept only the last invitation, under this name and with no title or date.
const LAST: &str = "last";
/// The folder of the invitations whose games are over.
const ENDED: &str = "ended";
/// So long after a game, its server is still asked whether a rematch is on offer.
const REMATCH_TIME: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct KeptSeat {
    pub own: Link,
    /// If the player began the game.
    #[serde(flatten)]
    pub invitation: Option<Invitation>,
    /// "Bo · Gomoku".
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub since: Timestamp,
    /// When the game was found to be over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended: Option<Timestamp>,
}

/// What it takes to open a game to the same friend again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Invitation {
    /// None for a game on another's server.
    #[serde(flatten)]
    pub hosted: Option<Hosted>,
    pub guest: Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hosted {
    pub reach: Reach,
    pub port: u16,
}

impl Hosted {
    /// Each reach has its own games, so that one meant for this computer never shows on the network.
    pub fn folder(self, store: &Store) -> PathBuf {
        store.invited_folder().join(if self.reach == Reach::Network {
            "network"
        } else {
            "computer"
        })
    }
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

    /// The player's own, if the link is for a game that they invited to.
    pub fn inviting_to(store: &Store, link: &Link) -> Option<Self> {
        let is_it = |seat: &Self| seat.invitation.is_some() && seat.own.id == link.id;
        Self::all(store).into_iter().find(is_it).or_else(|| read(ended_path(store, link)))
    }

    pub fn hosted(&self) -> Option<Hosted> {
        self.invitation.as_ref()?.hosted
    }

    pub fn keep(&self, store: &Store) -> Result<()> {
        self.write(&self.path(store))?;
        self.forget_as_last(store);
        Ok(())
    }

    fn write(&self, path: &Path) -> Result<()> {
        let write = || {
            path.parent().map_or(Ok(()), |folder| files().make_folder(folder))?;
            files().write(path, &serde_json::to_vec(self)?, Draft::Private)
        };
        write().map_err(|error| Error::from(error).in_file(path))
    }

    /// Nobody can offer a rematch on a server that has stopped, so a hosted game's seat goes at once.
    pub fn finish(&mut self, store: &Store) {
        if self.ended.is_none() {
            self.ended = Some(platform::now());
            match self.hosted() {
                Some(_) => self.forget(store),
                None => _ = self.keep(store),
            }
        }
    }

    pub fn is_stale(&self) -> bool {
        self.ended.is_some_and(|ended| platform::now().duration_since(ended) > REMATCH_TIME)
    }

    /// One that is left behind does no harm. An invitation is put aside, since it must never seat its own sender.
    pub fn forget(&self, store: &Store) {
        if self.invitation.is_some() {
            _ = self.write(&ended_path(store, &self.own));
        }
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

pub(super) fn reach_of_format_2(store: &Store) -> Option<Reach> {
    Some(read::<KeptSeat>(path(store, LAST))?.hosted()?.reach)
}

/// "Bo · Gomoku".
pub(super) fn title_of(state: &State) -> String {
    let seat = state.you.map_or(1, |you| !you as usize);
    let is_known = state.names[seat].is_some() || state.levels[seat].is_some();
    let opponent = if is_known { &state.text.players[seat] } else { "A friend" };
    format!("{opponent} · {}", game_title(state.summary.game, state.summary.rule))
}

pub(super) fn read<T: DeserializeOwned>(path: PathBuf) -> Option<T> {
    serde_json::from_slice(&files().read(&path, 1 << 16).ok()?).ok()
}

fn path(store: &Store, name: &str) -> PathBuf {
    store.invited_folder().join(name).with_extension("json")
}

fn ended_path(store: &Store, link: &Link) -> PathBuf {
    path(store, &format!("{ENDED}/{}", link.id))
}
