//! The server that Invite runs inside the program.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use gridwise_app::platform::{Host, Reach};
use gridwise_app::{Result, refuse};
use gridwise_server::{Config, Limits, Server};

use crate::children::lock;

/// By their folders. A new game starts before the old one is left, so it has to share the old one's server.
static RUNNING: Mutex<BTreeMap<PathBuf, Weak<Server>>> = Mutex::new(BTreeMap::new());

pub fn host(folder: &Path, reach: Reach, port: u16) -> Result<Host> {
    let server = server(folder, reach, port)?;
    let guest_url = match (reach, server.network_urls().first()) {
        (Reach::Computer, _) => server.local_url(),
        (Reach::Network, Some(url)) => url.clone(),
        (Reach::Network, None) => refuse!("This computer is on no network."),
    };
    Ok(Host { port: server.address().port(), own_url: server.local_url(), guest_url, server })
}

fn server(folder: &Path, reach: Reach, port: u16) -> Result<Arc<Server>> {
    let mut running = lock(&RUNNING);
    if let Some(server) = running.get(folder).and_then(Weak::upgrade) {
        return Ok(server);
    }
    let ip = if reach == Reach::Network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let start = |port| {
        let (listen, folder, limits) = ((ip, port).into(), folder.into(), Limits::USUAL);
        // Standard error is the screen here. A move that cannot be saved is refused, which the player sees.
        let program = crate::browser_frontend();
        Server::start(Config { listen, public_url: None, folder, program, limits, warn: |_| {} })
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
