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

enum Found<T> {
    Whole(T),
    Damaged(serde_json::Error),
}

impl Store {
    /// The progress as it is on disk.
    pub(crate) fn progress<T: Default + DeserializeOwned>(&self) -> Result<T> {
        match self.read_progress()? {
            Found::Whole(progress) => Ok(progress),
            Found::Damaged(damage) => Err(self.at_fault(Error::new(format_args!(
                "The file is damaged: {damage}. Mend it, or train again to start afresh."
            )))),
        }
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
        let lock = self.lock()?;
        let mut progress = match self.read_progress()? {
            Found::Whole(progress) => progress,
            Found::Damaged(damage) => {
                warn(self.set_progress_aside(&damage)?);
                T::default()
            }
        };
        change(&mut progress);
        let file = File { format: FORMAT, progress };
        lock.write(&self.progress_path(), &file).map_err(|error| self.at_fault(error))?;
        Ok(file.progress)
    }

    /// A file that cannot be opened or comes from a newer release is not damaged, and is an error.
    fn read_progress<T: Default + DeserializeOwned>(&self) -> Result<Found<T>> {
        let bytes = read_if_there(&self.progress_path(), MAX_BYTES);
        let Some(bytes) = bytes.map_err(|error| self.at_fault(error))? else {
            return Ok(Found::Whole(T::default()));
        };
        let text = gridwise_core::text::decode(&bytes);
        if let Ok(Versioned { format: format @ 1.. }) = serde_json::from_str(&text) {
            check_format(format).map_err(|error| self.at_fault(error))?;
        }
        Ok(match serde_json::from_str::<File<T>>(&text) {
            Ok(file) => Found::Whole(file.progress),
            Err(damage) => Found::Damaged(damage),
        })
    }

    /// Gives the warning that says so.
    fn set_progress_aside(&self, damage: &serde_json::Error) -> Result<Error> {
        let name = format!("training-damaged-{}.json", GameId::fresh());
        write_file(&self.data.join(&name), read_file(&self.progress_path(), MAX_BYTES)?, false)?;
        Ok(self.at_fault(Error::new(format_args!(
            "The file is damaged: {damage}. It is kept as {name}, and training starts afresh."
        ))))
    }

    fn at_fault(&self, error: impl Into<Error>) -> Error {
        error.into().in_file(&self.progress_path())
    }

    fn progress_path(&self) -> PathBuf {
        self.data.join("training.json")
    }
}
