//! The server that Invite runs inside the program.

use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use gridwise_core::line::Side;
use gridwise_net::api::NewGame;
use gridwise_net::client::Client;
use gridwise_net::{Config, Limits, Link, Server};
use serde::{Deserialize, Serialize};

use super::Conventions;
use crate::store::Store;
use crate::{Error, Result, refuse};

/// By their folders. A new game starts before the old one is left, so it has to share the old one's server.
static RUNNING: Mutex<Vec<(PathBuf, Weak<Server>)>> = Mutex::new(Vec::new());

/// Who can get at the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Reach {
    #[default]
    Network,
    Computer,
}

/// The server stops with the last of these.
pub(super) struct Host {
    pub own: Link,
    pub invitation: Invitation,
    _server: Arc<Server>,
}

/// What it takes to open a game to the same friend again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Invitation {
    pub reach: Reach,
    port: u16,
    pub guest: Link,
}

impl Reach {
    /// Beside that of `gridwise serve`; if it is in use, any free port does. Each reach has its own, since Windows and
    /// macOS would let both servers listen on one.
    fn port(self) -> u16 {
        match self {
            Self::Network => 8421,
            Self::Computer => 8422,
        }
    }
}

impl Host {
    pub fn invite(store: &Store, reach: Reach, game: &NewGame, side: Side) -> Result<Self> {
        let server = server(store, reach, reach.port())?;
        let seats = Client::create(&server.local_url(), game).map_err(Error::new)?.seats;
        let [Some(own), Some(guest)] = [side, !side].map(|it| seats[it as usize].link.clone())
        else {
            refuse!("An invitation is for two people.")
        };
        let invitation = Invitation { reach, port: server.address().port(), guest };
        Self::of(server, own, invitation)
    }

    /// On the same port if that is free, so that the friend's page finds the game again by itself.
    pub fn resume(store: &Store, own: Link, invitation: Invitation) -> Result<Self> {
        Self::of(server(store, invitation.reach, invitation.port)?, own, invitation)
    }

    fn of(server: Arc<Server>, own: Link, invitation: Invitation) -> Result<Self> {
        let base = match (invitation.reach, server.network_urls().first()) {
            (Reach::Computer, _) => server.local_url(),
            (Reach::Network, Some(url)) => url.clone(),
            (Reach::Network, None) => refuse!("This computer is on no network."),
        };
        Ok(Self {
            own: Link { base: server.local_url(), ..own },
            invitation: Invitation { guest: Link { base, ..invitation.guest }, ..invitation },
            _server: server,
        })
    }
}

/// Each reach has its own games, so that one meant for this computer never shows on the network.
fn server(store: &Store, reach: Reach, port: u16) -> Result<Arc<Server>> {
    let (name, ip) = match reach {
        Reach::Network => ("network", Ipv4Addr::UNSPECIFIED),
        Reach::Computer => ("computer", Ipv4Addr::LOCALHOST),
    };
    let folder = store.invited_folder().join(name);
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    running.retain(|(_, server)| server.strong_count() > 0);
    let known = running.iter().find(|(its_folder, _)| *its_folder == folder);
    if let Some(server) = known.and_then(|(_, server)| server.upgrade()) {
        return Ok(server);
    }
    let server = Arc::new(match start(&folder, ip, port) {
        Err(error)
            if matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) =>
        {
            start(&folder, ip, 0)?
        }
        started => started?,
    });
    running.push((folder, Arc::downgrade(&server)));
    Ok(server)
}

fn start(folder: &Path, ip: Ipv4Addr, port: u16) -> std::io::Result<Server> {
    Server::start(Config {
        listen: (ip, port).into(),
        public_url: None,
        folder: folder.into(),
        limits: Limits::USUAL,
        conventions: &Conventions,
        // Standard error is the screen here. A move that cannot be saved is refused, which the player sees.
        warn: |_| {},
    })
}
