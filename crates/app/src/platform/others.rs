//! Other programs: an outside engine, the server of a game with a friend, and the browser that the app may run in.

use std::any::Any;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use gridwise_core::line::Position;
use gridwise_core::line::opening::OpeningRule;
use gridwise_core::{Cell, Stop};
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::api::{BaseUrl, Created, Event, Failure, Link, NewGame, Request, State};

/// One engine runs at a time, from when it is first asked until it is dismissed.
pub trait Engines: Send + Sync {
    /// Waits for the stones that it places. An error is the rest of a sentence that begins with the engine's name.
    fn ask(&self, question: &Question, stop: &Stop) -> Result<Vec<Cell>>;

    fn dismiss(&self);
}

pub struct Question<'a> {
    pub program: &'a Path,
    pub position: &'a Position,
    /// It is asked for its part in this opening, and not for a move.
    pub opening: Option<&'static OpeningRule>,
    pub time: Duration,
    /// The time for the whole game, and what is left of it.
    pub clock: Option<(Duration, Duration)>,
}

pub trait Network: Send + Sync {
    /// Starts a server for the games in `folder`, on that port if it is free. Only this program can create one there.
    fn host(&self, folder: &Path, reach: Reach, port: u16) -> Result<Host>;

    /// This and [`join`](Self::join) wait for the server's answer.
    fn create(&self, server: &BaseUrl, game: &NewGame) -> Result<Created>;

    /// Takes the link's seat, if it has one.
    fn join(&self, link: &Link, name: Option<String>) -> Result<State>;

    /// The game as it stands, without taking the seat. One that [`host`](Self::host) keeps in `folder` is read from
    /// there, and needs no server.
    fn look(&self, link: &Link, folder: Option<&Path>) -> Result<State, Failure>;

    fn follow(&self, link: &Link) -> Result<Box<dyn Connection>>;
}

/// Keeps a game up to date, over breaks too.
pub trait Connection {
    /// Again and again, until it is answered.
    fn send(&self, request: Request);

    /// The next event, if one comes within `patience`.
    fn event(&self, patience: Duration) -> Option<Event>;
}

/// Who can get at a server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    #[default]
    Network,
    Computer,
}

/// A server inside this program.
pub struct Host {
    pub port: u16,
    /// Where this computer reaches it.
    pub own_url: BaseUrl,
    /// Where a friend may reach it, the likeliest first. There is at least one.
    pub guest_urls: Vec<BaseUrl>,
    /// It stops with the last of these.
    pub server: Arc<dyn Any + Send + Sync>,
}

/// In a browser the app has no folders to show, no programs to start and nothing to quit.
pub struct Browser {
    /// The page's own, which shared links begin with.
    pub address: String,
    /// The front page of the gridwise server that the page came from, if it did.
    pub server: Option<String>,
    /// Leaves for another page.
    pub visit: fn(&str),
}
