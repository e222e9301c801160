//! The server that Invite runs inside the program.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use gridwise_app::api::BaseUrl;
use gridwise_app::platform::{Host, Reach};
use gridwise_app::{Result, refuse};
use gridwise_server::{Config, Limits, Server};

use crate::children::lock;

/// By their folders. A new game starts before the old one is left, so it has to share the old one's server.
static RUNNING: Mutex<BTreeMap<PathBuf, Weak<Server>>> = Mutex::new(BTreeMap::new());

pub fn host(folder: &Path, reach: Reach, port: u16) -> Result<Host> {
    let server = server(folder, reach, port)?;
    let own_url = server.local_url();
    let guest_urls = match reach {
        Reach::Computer => vec![own_url.clone()],
        Reach::Network => server.network_urls(),
    };
    if guest_urls.is_empty() {
        refuse!("This computer is on no network.");
    }
    Ok(Host { port: server.address().port(), own_url, guest_urls, server })
}

/// The server that this program runs at that address, if it does.
pub fn own_server(base: &BaseUrl) -> Option<Arc<Server>> {
    lock(&RUNNING).values().filter_map(Weak::upgrade).find(|server| server.local_url() == *base)
}

fn server(folder: &Path, reach: Reach, port: u16) -> Result<Arc<Server>> {
    let mut running = lock(&RUNNING);
    if let Some(server) = running.get(folder).and_then(Weak::upgrade) {
        return Ok(server);
    }
    let ip = if reach == Reach::Network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let start = |port| {
        Server::start(Config {
            listen: (ip, port).into(),
            public_url: None,
            folder: folder.into(),
            program: crate::browser_frontend(),
            is_for_invitations: true,
            limits: Limits::USUAL,
            // Standard error is the screen here. A move that cannot be saved is refused, which the player sees.
            warn: |_| {},
        })
    };
    let server = Arc::new(match start(port) {
        Err(it) if matches!(it.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) => {
            start(0)?
        }
        started => started?,
    });
    running.insert(folder.into(), Arc::downgrade(&server));
    Ok(server)
}
