//! Games, settings and which games are in progress, on disk. `docs/stored-data.md` describes the files.

pub(crate) mod as_text;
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
pub use settings::{Keyboard, Settings, Theme};

use crate::{Result, refuse};

/// The version of every stored file. A change that an older release would misread needs a new one, and a migration.
const FORMAT: u32 = 1;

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

fn check_format(format: u32) -> Result<()> {
    match format {
        FORMAT => Ok(()),
        0 => refuse!("There is no format 0."),
        _ => refuse!(
            "This file comes from a newer gridwise (format {format}; this one reads up to {FORMAT})."
        ),
    }
}
