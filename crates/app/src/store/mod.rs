//! Games, settings and which games are in progress, on disk. `docs/stored-data.md` describes the files.

mod disk;
mod games;
mod recent;
mod saved;
mod settings;

use std::path::PathBuf;

pub use disk::{check_may_write, read_file, write_file};
use etcetera::{AppStrategy, AppStrategyArgs};
pub use games::{Archive, Entry, GameId};
pub use recent::Shelf;
pub(crate) use saved::SavedReview;
pub use saved::{GameResult, Options, Outcome, Saved};
use serde::de::DeserializeOwned;
pub use settings::{Keyboard, Settings, Theme};

use crate::{Result, refuse};

/// The folders. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
}

impl Store {
    /// `GRIDWISE_HOME`, or else the platform's data and config folders.
    pub fn of_user() -> Self {
        if let Some(home) = std::env::var_os("GRIDWISE_HOME").filter(|home| !home.is_empty()) {
            return Self::at(home);
        }
        let app = AppStrategyArgs { app_name: "gridwise".into(), ..AppStrategyArgs::default() };
        match etcetera::choose_app_strategy(app) {
            Ok(folders) => Self { data: folders.data_dir(), config: folders.config_dir() },
            Err(_) => Self::at(".gridwise"),
        }
    }

    pub fn at(home: impl Into<PathBuf>) -> Self {
        let data = home.into();
        Self { config: data.clone(), data }
    }
}

/// Just the version of a file, which can be read even if the rest cannot.
#[derive(serde::Deserialize)]
struct Versioned {
    format: u32,
}

/// Each kind of file has its own format number. A change that an older release would misread or drop, a new key
/// included, needs a new number and a migration.
fn check_format(found: u32, ours: u32) -> Result<()> {
    match found {
        0 => refuse!("There is no format 0."),
        _ if found > ours => refuse!(
            "This file comes from a newer gridwise (format {found}; this one reads up to {ours})."
        ),
        _ => Ok(()),
    }
}

/// A newer format is named as the cause, even if the rest of the file makes no sense to us.
fn from_json<T: DeserializeOwned>(
    bytes: &[u8],
    ours: u32,
    format: impl Fn(&T) -> u32,
    damage: &str,
) -> Result<T> {
    let text = gridwise_core::text::decode(bytes);
    match serde_json::from_str(&text) {
        Ok(file) => check_format(format(&file), ours).map(|()| file),
        Err(error) => {
            serde_json::from_str::<Versioned>(&text)
                .map_or(Ok(()), |file| check_format(file.format, ours))?;
            refuse!("{damage}: {error}.")
        }
    }
}
