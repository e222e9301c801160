//! All the games of a server. The folder keeps them, and only those that someone has lately asked for are in memory.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridwise_app::api::{ID_LENGTH, is_id};
use tokio::sync::Semaphore;

use crate::game::Game;
use crate::journal::{self, Journal};
use crate::refusal::Refusal;
use crate::room::Room;
use crate::{Config, referee, secret};

/// A game that has not changed for so long leaves memory, once nobody is looking at it.
const QUIET: Duration = Duration::from_mins(5);

/// A full server deletes games that have had no first move for so long, or anyone could fill it for good.
const UNPLAYED: Duration = Duration::from_hours(24);

pub struct Rooms {
    by_id: Mutex<HashMap<String, Arc<Room>>>,
    /// Those in the folder, and the new ones that are being written.
    count: AtomicUsize,
    thinkers: Arc<Semaphore>,
    config: Config,
    _lock: File,
}

impl Rooms {
    pub fn open(config: Config) -> io::Result<Self> {
        fs::create_dir_all(&config.folder)?;
        let rooms = Self {
            _lock: lock(&config.folder)?,
            by_id: Mutex::default(),
            count: AtomicUsize::new(0),
            thinkers: Arc::new(Semaphore::new(config.limits.thinkers.get().into())),
            config,
        };
        for entry in fs::read_dir(&rooms.config.folder)? {
            let entry = entry?;
            if id_of(&entry.path()).is_some() {
                rooms.count.fetch_add(1, Ordering::Relaxed);
            } else if entry.file_name().to_string_lossy().starts_with(journal::DRAFT_PREFIX) {
                _ = fs::remove_file(entry.path());
            }
        }
        rooms.delete_idle();
        Ok(rooms)
    }

    /// Reads the game, if it is not in memory. Only then do its clock and its computer players start.
    pub async fn get(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Refusal> {
        if let Some(room) = self.by_id().get(id) {
            return Ok(Arc::clone(room));
        } else if !is_id(id) {
            return Err(Refusal::NoSuchGame);
        }
        let (rooms, id) = (Arc::clone(self), id.to_owned());
        tokio::task::spawn_blocking(move || rooms.load(id)).await.map_err(|_| Refusal::Unread)?
    }

    fn load(&self, id: String) -> Result<Arc<Room>, Refusal> {
        let journal = self.journal(&id);
        let game = journal.read().map_err(|error| {
            if error.kind() == io::ErrorKind::NotFound {
                return Refusal::NoSuchGame;
            }
            let path = journal.path.display();
            (self.config.warn)(&format!("{path} cannot be read, and is left as it is: {error}"));
            // The system's trouble may pass, and damage does not.
            if error.raw_os_error().is_some() { Refusal::Unread } else { Refusal::NoSuchGame }
        })?;
        let mut by_id = self.by_id();
        // A sweep may have deleted it while it was read.
        if !journal.path.exists() {
            return Err(Refusal::NoSuchGame);
        }
        let open = || referee::attend(Room::new(journal, game), &self.thinkers);
        Ok(Arc::clone(by_id.entry(id).or_insert_with(open)))
    }

    fn journal(&self, id: &str) -> Journal {
        let path = self.config.folder.join(id).with_extension(journal::EXTENSION);
        Journal::new(path, self.config.warn)
    }

    /// Writes a new game to disk, and returns its id. This blocks.
    pub fn add(&self, mut game: Game) -> Result<String, Refusal> {
        let (id, limit) = (secret::new(ID_LENGTH)?, self.config.limits.games.get());
        let added = if self.count.fetch_add(1, Ordering::Relaxed) < limit {
            self.journal(&id).save(&mut game)
        } else {
            Err(Refusal::Full(limit))
        };
        if added.is_err() {
            self.count.fetch_sub(1, Ordering::Relaxed);
        }
        added.map(|()| id)
    }

    /// Frees the memory of quiet games, and deletes those that have expired. This blocks.
    pub fn sweep(&self) {
        self.by_id().retain(|_, room| {
            Arc::strong_count(room) > 1 || room.idle_for() < QUIET || room.game().goes_on_alone()
        });
        self.delete_idle();
    }

    fn delete_idle(&self) {
        let Config { folder, limits, .. } = &self.config;
        let limit = limits.idle_days.map(|days| Duration::from_hours(24 * u64::from(days.get())));
        let is_full = self.count.load(Ordering::Relaxed) >= limits.games.get();
        if limit.is_none() && !is_full {
            return;
        }
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            let Some((id, idle)) = id_of(&path).zip(idle_time(&entry)) else { continue };
            let is_unplayed = |game: Game| game.round == 1 && game.step() == 0;
            if limit.is_some_and(|limit| idle > limit)
                || is_full && idle > UNPLAYED && self.journal(id).read().is_ok_and(is_unplayed)
            {
                let by_id = self.by_id();
                if !by_id.contains_key(id) && fs::remove_file(&path).is_ok() {
                    self.count.fetch_sub(1, Ordering::Relaxed);
                }
            }
        }
    }

    fn by_id(&self) -> MutexGuard<'_, HashMap<String, Arc<Room>>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn idle_time(file: &fs::DirEntry) -> Option<Duration> {
    file.metadata().ok()?.modified().ok()?.elapsed().ok()
}

fn id_of(path: &Path) -> Option<&str> {
    let id = path.file_name()?.to_str()?.strip_suffix(journal::EXTENSION)?.strip_suffix('.')?;
    is_id(id).then_some(id)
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
