//! A world with a gridwise server in it. Every server is a real one, on loopback and a free port.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use gridwise_app::Result;
use gridwise_app::api::{
    Action, ActionRequest, BaseUrl, Created, Failure, Link, MoveRequest, NewGame, Request, State,
};
use gridwise_app::platform::{Connection, Host, Network, Platform, Reach};
use gridwise_native::client::{Client, Http};
use serde_json::Value;

use crate::world::World;

/// What the computer claims to have on its network. Nothing is ever sent to them.
pub const ADDRESSES: [&str; 2] = ["192.0.2.1", "198.51.100.1"];

pub struct Club {
    pub world: World,
    pub url: BaseUrl,
    /// Holding this stalls every new game, as a server that does not answer would.
    pub door: Arc<Mutex<()>>,
    host: Option<Host>,
    _folder: tempfile::TempDir,
}

impl Club {
    pub fn new() -> Self {
        let (world, folder, door) = (World::new(), tempfile::tempdir().unwrap(), Arc::default());
        let network = Box::new(Loopback { folder: folder.path().into(), door: Arc::clone(&door) });
        Box::leak(Box::new(Platform { network, ..world.platform() })).install_on_this_thread();
        let host = Http.host(&folder.path().join("club"), Reach::Computer, 0).unwrap();
        Self { world, url: host.own_url.clone(), door, host: Some(host), _folder: folder }
    }

    /// The links of X and O.
    pub fn game(&self, options: Value) -> Vec<Link> {
        let game = Http.create(&self.url, &serde_json::from_value(options).unwrap()).unwrap();
        game.seats.into_iter().filter_map(|seat| seat.link).collect()
    }

    pub fn close(&mut self) {
        self.host = None;
    }

    /// The link of a game that the server does not have.
    pub fn lost(&self, link: &Link) -> Link {
        Link { id: "0".repeat(link.id.len()), ..link.clone() }
    }
}

pub fn state(seat: &Link) -> State {
    Client::new(seat).unwrap().state().unwrap()
}

pub fn play(seat: &Link, cell: &str) {
    let request =
        MoveRequest { cell: cell.into(), step: state(seat).summary.moves.len(), version: None };
    Client::new(seat).unwrap().send(&Request::Move(request)).unwrap();
}

pub fn act(seat: &Link, action: &str) {
    let action: Action = action.parse().unwrap();
    let request = ActionRequest { action, name: None, version: None };
    Client::new(seat).unwrap().send(&Request::Action(request)).unwrap();
}

/// The world's folders are in memory, and a server needs real ones.
struct Loopback {
    folder: PathBuf,
    door: Arc<Mutex<()>>,
}

impl Loopback {
    fn real(&self, folder: &Path) -> PathBuf {
        self.folder.join(folder.file_name().unwrap())
    }
}

impl Network for Loopback {
    fn host(&self, folder: &Path, reach: Reach, _: u16) -> Result<Host> {
        let mut host = Http.host(&self.real(folder), Reach::Computer, 0)?;
        if reach == Reach::Network {
            host.guest_urls =
                ADDRESSES.map(|ip| format!("http://{ip}:{}", host.port).parse().unwrap()).into();
        }
        Ok(host)
    }

    fn create(&self, server: &BaseUrl, game: &NewGame) -> Result<Created> {
        assert!(server.is_loopback());
        drop(self.door.lock());
        Http.create(server, game)
    }

    fn join(&self, link: &Link, name: Option<String>) -> Result<State> {
        assert!(link.base.is_loopback());
        Http.join(link, name)
    }

    fn look(&self, link: &Link, folder: Option<&Path>) -> Result<State, Failure> {
        assert!(link.base.is_loopback());
        Http.look(link, folder.map(|it| self.real(it)).as_deref())
    }

    fn follow(&self, link: &Link) -> Result<Box<dyn Connection>> {
        Http.follow(link)
    }
}
