//! The player's preferences, in a file that they may also edit.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item};

use super::{FORMAT, Store, Versioned, check_format};
use crate::platform::files::{Draft, read_if_there, replace};
use crate::{Error, Result};

const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(crate) format: u32,
    pub theme: Theme,
    pub animations: bool,
    /// Black and white stones on the large boards, rather than X and O.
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
    Dvorak,
    Colemak,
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
            Error::new(format_args!(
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

    fn settings_text(&self) -> Result<String> {
        Ok(gridwise_core::text::decode(
            &read_if_there(&self.settings_path(), MAX_BYTES)?.unwrap_or_default(),
        )
        .into_owned())
    }

    pub fn settings(&self) -> Result<Settings> {
        self.settings_text()
            .and_then(|text| Settings::from_toml(&text))
            .map_err(|error| error.in_file(&self.settings_path()))
    }

    /// Changes only what differs from `before`, so that comments and another program's changes stay. A file that cannot
    /// be read is never written over: it may be one typo away from what the player wants.
    pub(crate) fn save_settings(&self, before: &Settings, after: &Settings) -> Result<()> {
        self.settings().map_err(|error| error.at("Not saved, as the file needs mending first"))?;
        let document = |text: String| text.parse::<DocumentMut>().map_err(Error::new);
        let [before, after] = [*before, Settings { format: FORMAT, ..*after }]
            .map(|settings| toml::to_string(&settings).map_err(Error::new).and_then(document));
        let (before, mut file) = (before?, document(self.settings_text()?)?);
        for (key, value) in after?.iter() {
            if key == "format" || before[key].to_string() != value.to_string() {
                let comment = file.get(key).and_then(Item::as_value).map(|old| old.decor().clone());
                file[key] = value.clone();
                if let Some((new, comment)) = file[key].as_value_mut().zip(comment) {
                    *new.decor_mut() = comment;
                }
            }
        }
        write_settings(&self.config, &self.settings_path(), &file.to_string())
            .map_err(|error| Error::from(error).in_file(&self.settings_path()))
    }
}

fn write_settings(folder: &Path, path: &Path, text: &str) -> std::io::Result<()> {
    std::fs::create_dir_all(folder)?;
    replace(path, text, Draft::Unique)
}
