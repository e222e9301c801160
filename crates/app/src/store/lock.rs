//! The lock that lets one program at a time change the store.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::Serialize;

use super::{GameId, Store};
use crate::platform::files::{Draft, files};
use crate::{Error, Result};

/// The right to change the store, held by one program at a time.
pub(crate) struct Lock<'a> {
    pub(super) store: &'a Store,
    _held: Box<dyn Any>,
}

impl Store {
    pub(crate) fn lock(&self) -> Result<Lock<'_>> {
        self.take_lock().map_err(|error| self.unwritable(error))
    }

    pub(super) fn take_lock(&self) -> io::Result<Lock<'_>> {
        files().make_folder(&self.games_folder())?;
        Ok(Lock { store: self, _held: files().lock(&self.data.join("lock"))? })
    }

    /// A file that cannot even be opened is not damaged: the trouble is the folder's.
    pub(crate) fn check_reachable(&self, id: &GameId) -> Result<()> {
        match files().read(&self.game_path(id), 0) {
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

impl Lock<'_> {
    pub(super) fn write(&self, path: &Path, file: &impl Serialize) -> io::Result<()> {
        files().write(path, &serde_json::to_vec(file)?, Draft::UnderLock)
    }
}
