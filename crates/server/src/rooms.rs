//! All the games of a server. The folder keeps them, and only those that someone has lately asked for are in memory.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use tokio::sync::Semaphore;

use super::journal::{self, Journal};
use super::refusal::Refusal;
use super::room::{self, Room};
use super::{Config, Limits, referee};
use crate::game::Game;
use crate::secret;

/// A game that has not changed for so long leaves memory, once nobody is looking at it.
const QUIET: Duration = Duration::from_mins(5);

/// A full server deletes games that have had no first move for so long, or anyone could fill it for good.
const UNPLAYED: Duration = Duration::from_hours(24);

pub struct Rooms {
    by_id: Mutex<HashMap<String, Arc<Room>>>,
    /// Those in the folder, and the new ones that are being written.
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
            if id_of(&path).is_some() {
                rooms.count.fetch_add(1, Ordering::Relaxed);
            } else if path.file_name().is_some_and(is_draft) {
                _ = fs::remove_file(path);
            }
        }
        rooms.delete_idle();
        Ok(rooms)
    }

    /// Reads the game, if it is not in memory.
    pub async fn get(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Refusal> {
        let known = self.by_id().get(id).cloned();
        let room = match known {
            Some(room) => room,
            None if gridwise_app::api::is_id(id) => {
                let (rooms, id) = (Arc::clone(self), id.to_owned());
                let loading = tokio::task::spawn_blocking(move || rooms.load(id));
                loading.await.map_err(|_| Refusal::unread())??
            }
            None => return Err(Refusal::no_such_game()),
        };
        room.wake(|| referee::attend(&room, &self.thinkers));
        Ok(room)
    }

    fn load(&self, id: String) -> Result<Arc<Room>, Refusal> {
        let journal = self.journal(&id);
        let (game, saved) = journal.read().map_err(|error| {
            if error.kind() == io::ErrorKind::NotFound {
                return Refusal::no_such_game();
            }
            let path = journal.path().display();
            (self.warn)(&format!("{path} cannot be read, and is left as it is: {error}"));
            // The system's trouble may pass, and damage does not.
            if error.raw_os_error().is_some() { Refusal::unread() } else { Refusal::no_such_game() }
        })?;
        let mut by_id = self.by_id();
        // A sweep may have deleted it while it was read.
        if !journal.path().exists() {
            return Err(Refusal::no_such_game());
        }
        Ok(Arc::clone(by_id.entry(id).or_insert(Room::new(journal, game, saved, self.warn))))
    }

    fn journal(&self, id: &str) -> Journal {
        Journal::new(self.folder.join(id).with_extension(journal::EXTENSION))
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
        let mut journal = self.journal(&id);
        room::save(&mut journal, &game, self.warn)?;
        self.by_id().insert(id.clone(), Room::new(journal, game, SystemTime::now(), self.warn));
        Ok(id)
    }

    /// Frees the memory of quiet games, and deletes those that have expired. This blocks.
    pub fn sweep(&self) {
        self.by_id().retain(|_, room| {
            Arc::strong_count(room) > 1 || room.idle_for() < QUIET || room.game().goes_on_alone()
        });
        self.delete_idle();
    }

    fn delete_idle(&self) {
        let (limit, is_full) =
            (self.limits.idle(), self.count.load(Ordering::Relaxed) >= self.limits.games.get());
        if limit.is_none() && !is_full {
            return;
        }
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let path = entry.path();
            let Some((id, idle)) = id_of(&path).zip(idle_time(&entry)) else { continue };
            let is_unplayed = || self.journal(id).read().is_ok_and(|(game, _)| is_unplayed(&game));
            if limit.is_some_and(|limit| idle > limit)
                || is_full && idle > UNPLAYED && is_unplayed()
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

fn is_unplayed(game: &Game) -> bool {
    game.round == 1 && game.position.moves().is_empty()
}

fn id_of(path: &Path) -> Option<&str> {
    let id = path.file_name()?.to_str()?.strip_suffix(journal::EXTENSION)?.strip_suffix('.')?;
    gridwise_app::api::is_id(id).then_some(id)
}

fn is_draft(name: &std::ffi::OsStr) -> bool {
    name.to_string_lossy().starts_with(journal::DRAFT_PREFIX)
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
