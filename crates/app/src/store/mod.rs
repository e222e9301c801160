//! Games, settings and which games are in progress, on disk. What a game's options and moves mean is not known here.
//! `docs/reference/stored-data.md` describes the files.

mod backup;
mod checkpoints;
mod document;
mod editing;
mod games;
mod json;
mod libraries;
mod lock;
mod outcome;
mod progress;
mod recent;
mod saved;
mod settings;
mod word_lists;

use std::path::PathBuf;

pub(crate) use backup::Backup;
pub use document::Document;
pub use games::GameId;
pub use json::Json;
pub(crate) use lock::Lock;
pub use outcome::{GameResult, Outcome};
pub use recent::InProgress;
pub use saved::{Header, Note, Saved, StoredOptions};
use serde::de::DeserializeOwned;
pub use settings::{Keyboard, Settings, Theme};

use crate::platform::files::read_if_there;
use crate::{Error, Result, refuse};

/// The format that this release writes. Once it is released, a change that it would misread or drop, a new key
/// included, needs the next number and a migration.
pub const FORMAT: u32 = 3;

/// The folders. Nothing is created until something is written.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
}

impl Store {
    pub fn new(data: PathBuf, config: PathBuf) -> Self {
        Self { data, config }
    }

    pub fn at(home: impl Into<PathBuf>) -> Self {
        let data = home.into();
        Self { config: data.clone(), data }
    }

    /// Where `gridwise serve` keeps its games.
    pub fn served_folder(&self) -> PathBuf {
        self.data.join("served")
    }

    /// Where Invite keeps its games.
    pub fn invited_folder(&self) -> PathBuf {
        self.data.join("invited")
    }

    /// A file that holds nothing which would be missed.
    fn read_disposable<T: DeserializeOwned>(
        &self,
        name: &str,
        format: fn(&T) -> u32,
    ) -> Result<Option<T>> {
        let path = self.data.join(name);
        let parse =
            |bytes: Vec<u8>| from_json(&bytes, format, "The file is damaged and can be deleted");
        let read = || read_if_there(&path, 64 << 20)?.map(parse).transpose();
        read().map_err(|error: Error| error.in_file(&path))
    }
}

/// Just the version of a file, which can be read even if the rest cannot.
#[derive(serde::Deserialize)]
struct Versioned {
    format: u32,
}

fn check_format(found: u32) -> Result<()> {
    match found {
        0 => refuse!("There is no format 0."),
        _ if found > FORMAT => refuse!(
            "This file comes from a newer gridwise (format {found}; this one reads up to {FORMAT})."
        ),
        _ => Ok(()),
    }
}

/// A newer format is named as the cause, even if the rest of the file makes no sense to us.
fn from_json<T: DeserializeOwned>(
    bytes: &[u8],
    format: impl Fn(&T) -> u32,
    damage: &str,
) -> Result<T> {
    let text = gridwise_core::text::decode(bytes);
    match serde_json::from_str(&text) {
        Ok(file) => check_format(format(&file)).map(|()| file),
        Err(error) => {
            serde_json::from_str::<Versioned>(&text)
                .map_or(Ok(()), |file| check_format(file.format))?;
            refuse!("{damage}: {error}.")
        }
    }
}
