//! Whom an invitation is open to. The last choice is remembered, so that no game is opened to the network by habit.

use serde::{Deserialize, Serialize};

use super::seats::{reach_of_format_2, read};
use crate::api::BaseUrl;
use crate::platform::Reach;
use crate::platform::files::{Draft, files};
use crate::store::Store;
use crate::{Error, Result};

const REACH: &str = "reach";
const SERVER: &str = "server";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum OpenTo {
    #[default]
    Network,
    Computer,
    /// Anyone who reaches a server that runs elsewhere.
    Server,
}

impl OpenTo {
    pub const ALL: [(&str, Self); 3] = [
        ("The local network", Self::Network),
        ("This computer only", Self::Computer),
        ("A server", Self::Server),
    ];

    pub fn last(store: &Store) -> Self {
        let of_format_2 =
            || reach_of_format_2(store).filter(|&it| it == Reach::Computer).map(|_| Self::Computer);
        read(store.invited_folder().join(REACH)).or_else(of_format_2).unwrap_or_default()
    }

    pub fn keep(self, store: &Store) {
        keep(store, REACH, &self);
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Network => {
                "This opens the game to your local network until you leave it. Your friend needs a \
                browser, on the same network."
            }
            Self::Computer => "The link will work only in a browser on this computer.",
            Self::Server => {
                "For a friend anywhere: a gridwise server that you both can reach keeps the game, so \
                you need not stay online."
            }
        }
    }
}

pub(super) fn last_server(store: &Store) -> Option<BaseUrl> {
    read(store.invited_folder().join(SERVER))
}

pub(super) fn keep_server(store: &Store, server: &BaseUrl) {
    OpenTo::Server.keep(store);
    keep(store, SERVER, server);
}

/// It is only a proposal for the next time, so a failure stops no game.
fn keep(store: &Store, name: &str, choice: &impl Serialize) {
    let (folder, json) = (store.invited_folder(), serde_json::to_vec(choice).unwrap_or_default());
    _ = files()
        .make_folder(&folder)
        .and_then(|()| files().write(&folder.join(name), &json, Draft::Unique));
}

/// As people type it, or as part of the link of a game there.
pub(super) fn server_at(text: &str) -> Result<BaseUrl> {
    let address = text.split(['?', '#']).next().unwrap_or_default();
    let url = match address.contains("://") {
        true => address.parse(),
        false => format!("http://{address}").parse().and_then(|plain| {
            if is_nearby(&plain) { Ok(plain) } else { format!("https://{address}").parse() }
        }),
    };
    url.map_err(|_| Error::new("It should look like example.org/gridwise or 192.168.1.5:8420."))
}

/// `gridwise serve` itself has no TLS. What stands in front of it has a public name, and no port of its own.
fn is_nearby(url: &BaseUrl) -> bool {
    let (host, has_port) = (url.host(), url.authority() != url.host());
    let is_public =
        host.contains('.') && !host.ends_with(".local") && host.contains(char::is_alphabetic);
    !url.authority().ends_with(":443") && (has_port || !is_public)
}

#[cfg(test)]
mod tests {
    use super::server_at;

    #[test]
    fn an_address_needs_no_scheme() {
        let addresses = [
            ("example.org/club/", "https://example.org/club"),
            ("example.org:443", "https://example.org:443"),
            ("example.org:8420", "http://example.org:8420"),
            ("192.168.1.5", "http://192.168.1.5"),
            ("attic.local", "http://attic.local"),
            ("[::1]:8420", "http://[::1]:8420"),
            ("http://example.org/?game=0123456789ab#secret", "http://example.org"),
        ];
        for (typed, url) in addresses {
            assert_eq!(server_at(typed).unwrap().to_string(), url);
        }
        for typed in ["my club", "ftp://example.org", "ann@example.org", "?", "https://"] {
            assert!(server_at(typed).is_err(), "{typed}");
        }
    }
}
