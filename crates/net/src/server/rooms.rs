//! All the games of a server, and the folder that keeps them.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use tokio::sync::Semaphore;

use super::journal::{self, Journal};
use super::refusal::Refusal;
use super::room::{self, Room};
use super::{Config, Limits, referee};
use crate::game::Game;
use crate::secret;

pub struct Rooms {
    by_id: Mutex<HashMap<String, Arc<Room>>>,
    /// Those in `by_id`, and the new ones that are being written.
    count: AtomicUsize,
    thinkers: Arc<Semaphore>,
    folder: PathBuf,
    limits: Limits,
    warn: fn(&str),
    _lock: File,
}

impl Rooms {
    pub fn open(&Config { ref folder, limits, warn, .. }: &Config) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let rooms = Self {
            _lock: lock(folder)?,
            by_id: Mutex::default(),
            count: AtomicUsize::new(0),
            thinkers: Arc::new(Semaphore::new(limits.thinkers.get().into())),
            folder: folder.clone(),
            limits,
            warn,
        };
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if let Err(error) = rooms.load(&path) {
                warn(&format!("{} cannot be read, and is left as it is: {error}", path.display()));
            }
        }
        Ok(rooms)
    }

    fn load(&self, path: &Path) -> io::Result<()> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if name.starts_with(journal::DRAFT_PREFIX) {
            return fs::remove_file(path);
        }
        if path.extension().is_none_or(|extension| extension != journal::EXTENSION) {
            return Ok(());
        }
        let journal = Journal::new(path.to_owned());
        let (game, saved) = journal.read()?;
        let room = Room::new(journal, game, saved, self.warn);
        if room.idle_for() > self.limits.idle() {
            return fs::remove_file(path);
        }
        self.by_id().insert(name.into_owned(), room);
        self.count.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    pub fn get(&self, id: &str) -> Result<Arc<Room>, Refusal> {
        let room = self.by_id().get(id).cloned().ok_or_else(Refusal::no_such_game)?;
        room.wake(|| referee::attend(&room, &self.thinkers));
        Ok(room)
    }

    /// Writes a new game to disk, and returns its id. This blocks.
    pub fn add(&self, game: Game) -> Result<String, Refusal> {
        let limit = self.limits.games.get();
        let added = if self.count.fetch_add(1, Ordering::Relaxed) < limit {
            self.insert(game)
        } else {
            Err(Refusal::too_many(format!("The server is at its limit of {limit} games.")))
        };
        if added.is_err() {
            self.count.fetch_sub(1, Ordering::Relaxed);
        }
        added
    }

    fn insert(&self, game: Game) -> Result<String, Refusal> {
        let id = secret::new_id().map_err(|_| Refusal::unsaved())?;
        let mut journal = Journal::new(self.folder.join(&id).with_extension(journal::EXTENSION));
        room::save(&mut journal, &game, self.warn)?;
        self.by_id().insert(id.clone(), Room::new(journal, game, SystemTime::now(), self.warn));
        Ok(id)
    }

    pub async fn remove_idle(&self) {
        let idle: Vec<_> =
            self.by_id().extract_if(|_, room| room.idle_for() > self.limits.idle()).collect();
        for (_, room) in idle {
            room.delete().await;
            self.count.fetch_sub(1, Ordering::Relaxed);
        }
    }

    fn by_id(&self) -> MutexGuard<'_, HashMap<String, Arc<Room>>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn lock(folder: &Path) -> io::Result<File> {
    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::Error(error)) => Err(error),
        Err(TryLockError::WouldBlock) => Err(io::Error::new(
            io::ErrorKind::ResourceBusy,
            "Another gridwise is serving these games already",
        )),
    }
}
