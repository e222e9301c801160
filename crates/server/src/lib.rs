//! The server that judges games of k in a row between friends, and the page that it serves. `docs/reference/server.md` describes
//! the routes, the limits and the files. This crate serves gridwise's own programs, and may change in any release.
//!
//! A request passes `connections` and `guard`, which apply the limits, and reaches `routes`. Each game lives in a
//! `Room`, which writes every change to its `Journal` before anyone is told, and wakes whoever waits for news.

mod addresses;
mod connections;
mod game;
mod guard;
mod journal;
mod limits;
mod look;
mod page;
mod referee;
mod refusal;
mod room;
mod rooms;
mod routes;
mod secret;
mod viewer;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use gridwise_app::api::{BaseUrl, Created, NewGame};
use tokio::runtime::{Builder, Runtime};

pub use limits::Limits;
use limits::Rates;
pub use look::look;
pub use page::PROGRAM;
use page::Pages;
use rooms::Rooms;

const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
/// Threads for writing to disk, which mostly wait.
const WRITERS: usize = 32;

#[derive(Clone)]
pub struct Config {
    /// Port 0 takes a free one.
    pub listen: SocketAddr,
    /// What links begin with, if a proxy stands in front.
    pub public_url: Option<BaseUrl>,
    /// Where the games are kept. One server at a time can use it.
    pub folder: PathBuf,
    /// What `packaging/build-web` made, to be served too.
    pub program: Option<PathBuf>,
    /// Then no request starts a game: only [`Server::create`] does.
    pub is_for_invitations: bool,
    pub limits: Limits,
    /// Told of trouble that only the server's owner can mend, such as a full disk.
    pub warn: fn(&str),
}

/// Serves on threads of its own until it is dropped.
pub struct Server {
    address: SocketAddr,
    _runtime: Runtime,
    rooms: Arc<Rooms>,
}

/// What every request can reach.
struct Shared {
    config: Config,
    rooms: Arc<Rooms>,
    rates: Rates,
    pages: Pages,
}

impl Server {
    /// Returns once the server listens.
    pub fn start(config: Config) -> io::Result<Self> {
        let rooms =
            Rooms::open(config.clone()).map_err(|error| at(config.folder.display(), error))?;
        let program = config.program.as_deref();
        let pages = Pages::load(&config)
            .map_err(|error| at(program.unwrap_or("".as_ref()).display(), error))?;
        let runtime =
            Builder::new_multi_thread().max_blocking_threads(WRITERS).enable_all().build()?;
        let _context = runtime.enter();
        let listener =
            connections::listen(config.listen).map_err(|error| at(config.listen, error))?;
        let address = listener.local_addr()?;
        let (rates, rooms) = (Rates::new(&config.limits), Arc::new(rooms));
        let shared = Arc::new(Shared { config, rooms: Arc::clone(&rooms), rates, pages });
        runtime.spawn(sweep(Arc::clone(&shared)));
        runtime.spawn(connections::accept(listener, shared));
        Ok(Self { address, _runtime: runtime, rooms })
    }

    /// Starts a game for the program that the server runs in.
    pub fn create(&self, game: &NewGame) -> gridwise_app::Result<Created> {
        routes::create::start(&self.rooms, game, &self.local_url())
            .map_err(gridwise_app::Error::new)
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where this computer itself reaches the server.
    pub fn local_url(&self) -> BaseUrl {
        let ip = self.address.ip();
        self.url_at(if ip.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { ip })
    }

    /// Where other computers may reach the server, the likeliest first. Empty if it listens on loopback, or this
    /// computer is on no network.
    pub fn network_urls(&self) -> Vec<BaseUrl> {
        let ip = self.address.ip();
        let ips = if ip.is_unspecified() { addresses::own() } else { vec![ip] };
        ips.into_iter().filter(|ip| !ip.is_loopback()).map(|ip| self.url_at(ip)).collect()
    }

    fn url_at(&self, ip: IpAddr) -> BaseUrl {
        let url = format!("http://{}", SocketAddr::new(ip, self.address.port()));
        url.parse().expect("an IP address and a port make a URL")
    }
}

fn at(place: impl std::fmt::Display, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{place}: {error}"))
}

async fn sweep(shared: Arc<Shared>) {
    loop {
        tokio::time::sleep(SWEEP_INTERVAL).await;
        let rooms = Arc::clone(&shared.rooms);
        _ = tokio::task::spawn_blocking(move || rooms.sweep()).await;
        shared.rates.forget_quiet();
    }
}
