//! A game on a server that this program runs itself.

use gridwise_core::line::Side;
use serde::{Deserialize, Serialize};

use crate::api::{Link, NewGame};
use crate::platform::{Host, Reach, platform};
use crate::store::Store;
use crate::{Result, refuse};

pub(super) struct Hosting {
    pub own: Link,
    pub invitation: Invitation,
    _host: Host,
}

/// What it takes to open a game to the same friend again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Invitation {
    pub reach: Reach,
    port: u16,
    pub guest: Link,
}

impl Hosting {
    /// The ports lie beside that of `gridwise serve`. Each reach has its own, since Windows and macOS would let both
    /// servers listen on one.
    pub fn invite(store: &Store, reach: Reach, game: &NewGame, side: Side) -> Result<Self> {
        let host = host(store, reach, if reach == Reach::Network { 8421 } else { 8422 })?;
        let seats = platform().network.create(&host.own_url, game)?.seats;
        let [Some(own), Some(guest)] = [side, !side].map(|it| seats[it as usize].link.clone())
        else {
            refuse!("An invitation is for two people.")
        };
        Ok(Self::of(Invitation { reach, port: host.port, guest }, own, host))
    }

    /// On the same port if that is free, so that the friend's page finds the game again by itself.
    pub fn resume(store: &Store, own: Link, invitation: Invitation) -> Result<Self> {
        let host = host(store, invitation.reach, invitation.port)?;
        Ok(Self::of(invitation, own, host))
    }

    fn of(mut invitation: Invitation, own: Link, host: Host) -> Self {
        invitation.guest.base = host.guest_url.clone();
        Self { own: Link { base: host.own_url.clone(), ..own }, invitation, _host: host }
    }
}

/// Each reach has its own games, so that one meant for this computer never shows on the network.
fn host(store: &Store, reach: Reach, port: u16) -> Result<Host> {
    let name = if reach == Reach::Network { "network" } else { "computer" };
    platform().network.host(&store.invited_folder().join(name), reach, port)
}
