//! The lock that lets one program at a time change the store.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{GameId, Store};
use crate::platform::files::make_folder;
use crate::{Error, Result};

/// A writer holds the lock for a few milliseconds; one that holds it this long is stuck, and must not hang us too.
const PATIENCE: Duration = Duration::from_secs(3);
/// The wait for a lock that was stuck the last time.
const BRIEF: Duration = Duration::from_millis(20);

/// The right to change the store, held by one program at a time.
pub(crate) struct Lock<'a> {
    pub(super) store: &'a Store,
    _file: File,
}

impl Store {
    pub(crate) fn lock(&self) -> Result<Lock<'_>> {
        self.take_lock().map_err(|error| self.unwritable(error))
    }

    pub(super) fn take_lock(&self) -> io::Result<Lock<'_>> {
        make_folder(&self.games_folder())?;
        Ok(Lock { store: self, _file: locked(&self.data.join("lock"))? })
    }

    /// A file that cannot even be opened is not damaged: the trouble is the folder's.
    pub(crate) fn check_reachable(&self, id: &GameId) -> Result<()> {
        match File::open(self.game_path(id)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(self.unwritable(error)),
            _ => Ok(()),
        }
    }

    /// Names the folder and not the file, so that the warning is the same each time and is given once.
    pub(super) fn unwritable(&self, error: io::Error) -> Error {
        let cause = Error::from(error);
        Error::new(format_args!("Games cannot be saved in {}: {cause}", self.data.display()))
    }
}

fn locked(path: &Path) -> io::Result<File> {
    static WAS_STUCK: AtomicBool = AtomicBool::new(false);
    // Windows does not lock a file that is open only for appending.
    let file = File::options().create(true).read(true).append(true).open(path)?;
    let start = Instant::now();
    let patience = if WAS_STUCK.swap(false, Ordering::Relaxed) { BRIEF } else { PATIENCE };
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if start.elapsed() >= patience => {
                WAS_STUCK.store(true, Ordering::Relaxed);
                return Err(io::Error::other("Another gridwise keeps the folder locked"));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}
