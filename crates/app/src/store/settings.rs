//! The player's preferences, in a file that they may also edit.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{read_if_there, replace};
use super::{FORMAT, Store, Versioned, check_format};
use crate::{Problem, Result};

const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(crate) format: u32,
    pub theme: Theme,
    pub animations: bool,
    /// Black and white stones on the boards of five or more in a row, rather than X and O.
    pub stones: bool,
    pub move_numbers: bool,
    pub keyboard: Keyboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Dark,
    Light,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Keyboard {
    Qwerty,
    Azerty,
    Qwertz,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            theme: Theme::Dark,
            animations: true,
            stones: true,
            move_numbers: false,
            keyboard: Keyboard::Qwerty,
        }
    }
}

impl Settings {
    fn from_toml(text: &str) -> Result<Self> {
        toml::from_str::<Versioned>(text).map_or(Ok(()), |file| check_format(file.format))?;
        toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            Problem::new(format_args!(
                "line {}: {}.",
                before.matches('\n').count() + 1,
                error.message()
            ))
        })
    }
}

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn settings(&self) -> Result<Settings> {
        let read = || match read_if_there(&self.settings_path(), MAX_BYTES)? {
            Some(bytes) => Settings::from_toml(&gridwise_core::text::decode(&bytes)),
            None => Ok(Settings::default()),
        };
        read().map_err(|problem| problem.in_file(&self.settings_path()))
    }

    /// A file that cannot be read is never written over: it may be one typo away from what the player wants.
    pub(crate) fn save_settings(&self, settings: &Settings) -> Result<()> {
        self.settings()
            .map_err(|problem| problem.at("Not saved, as the file needs mending first"))?;
        let text = toml::to_string(settings).map_err(Problem::new)?;
        let written = std::fs::create_dir_all(&self.config)
            .and_then(|()| replace(&self.settings_path(), &text));
        written.map_err(|error| Problem::from(error).in_file(&self.settings_path()))
    }
}
