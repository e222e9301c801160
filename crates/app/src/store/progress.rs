//! The file of the player's progress in training. What it holds is not known here.

use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{FORMAT, GameId, Store, Versioned, check_format};
use crate::platform::files::{read_file, read_if_there, write_file};
use crate::{Error, Result};

const MAX_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<T> {
    format: u32,
    progress: T,
}

impl Store {
    /// The progress as it is on disk.
    pub(crate) fn progress<T: Default + DeserializeOwned>(&self) -> Result<T> {
        let remedy = "Mend it, or train again to start afresh";
        self.read_progress()?.map_err(|damage| self.damaged(damage, remedy))
    }

    /// Changes what the file holds by now, under the lock, so that no other program's progress is lost. A damaged
    /// file is set aside first, with a warning.
    pub(crate) fn change_progress<T>(
        &self,
        change: impl FnOnce(&mut T),
        warn: impl FnOnce(Error),
    ) -> Result<T>
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let (lock, path) = (self.lock()?, self.progress_path());
        let mut progress = match self.read_progress()? {
            Ok(progress) => progress,
            Err(damage) => {
                let name = format!("training-damaged-{}.json", GameId::fresh());
                write_file(&self.data.join(&name), read_file(&path, MAX_BYTES)?, false)?;
                let remedy = format!("It is kept as {name}, and training starts afresh");
                warn(self.damaged(damage, &remedy));
                T::default()
            }
        };
        change(&mut progress);
        let file = File { format: FORMAT, progress };
        lock.write(&path, &file).map_err(|error| self.at_fault(error))?;
        Ok(file.progress)
    }

    /// A file that cannot be opened or comes from a newer release is an error. Damage is the inner one.
    fn read_progress<T: Default + DeserializeOwned>(&self) -> Result<serde_json::Result<T>> {
        let bytes = read_if_there(&self.progress_path(), MAX_BYTES);
        let Some(bytes) = bytes.map_err(|error| self.at_fault(error))? else {
            return Ok(Ok(T::default()));
        };
        let text = gridwise_core::text::decode(&bytes);
        if let Ok(Versioned { format: format @ 1.. }) = serde_json::from_str(&text) {
            check_format(format).map_err(|error| self.at_fault(error))?;
        }
        Ok(serde_json::from_str(&text).map(|file: File<T>| file.progress))
    }

    fn damaged(&self, damage: serde_json::Error, remedy: &str) -> Error {
        self.at_fault(Error::new(format_args!("The file is damaged: {damage}. {remedy}.")))
    }

    fn at_fault(&self, error: impl Into<Error>) -> Error {
        error.into().in_file(&self.progress_path())
    }

    fn progress_path(&self) -> PathBuf {
        self.data.join("training.json")
    }
}
