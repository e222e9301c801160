//! The player's preferences, in a file that they may also edit.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{FORMAT, Store, check_format};
use crate::platform::browser;
use crate::platform::files::{Draft, files, read_if_there};
use crate::{Error, Result};

const MAX_BYTES: usize = 1 << 20;
/// More would fill the screen.
const FAULTS_TOLD: usize = 3;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(crate) format: u32,
    pub theme: Theme,
    pub animations: bool,
    /// Only the browser makes any.
    pub sound: bool,
    /// Black and white stones on the large boards, rather than X and O.
    pub stones: bool,
    pub move_numbers: bool,
    /// Fours and open threes are marked during play.
    pub show_threats: bool,
    pub keyboard: Keyboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Dark,
    Light,
    Contrast,
    /// Dark or light, as a browser is told by its system. Elsewhere it is dark.
    System,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Keyboard {
    /// The one that is usual for the game's language.
    Auto,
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
            theme: if browser().is_some() { Theme::System } else { Theme::Dark },
            animations: true,
            sound: true,
            stones: true,
            move_numbers: false,
            show_threats: false,
            keyboard: Keyboard::Auto,
        }
    }
}

/// A line of the file. Each is read alone, so that a slip in one costs only that one.
struct Line<'a> {
    /// In lower case, with underscores.
    key: String,
    value: &'a str,
    /// With the spaces before it.
    comment: &'a str,
}

impl<'a> Line<'a> {
    /// None for a blank line or a comment.
    fn of(text: &'a str) -> Option<Self> {
        let setting = text.split('#').next().unwrap_or_default().trim_end();
        let (key, value) = setting.split_once(['=', ':']).unwrap_or((setting, ""));
        let key = key.trim().trim_matches(QUOTES).to_lowercase().replace(['-', ' '], "_");
        let comment = &text[setting.len()..];
        (!setting.is_empty()).then(|| Self { key, value: value.trim(), comment })
    }

    /// Letter case and quotation marks are free.
    fn value(&self) -> Value {
        match self.value.trim_matches(QUOTES).to_lowercase().as_str() {
            "true" | "yes" | "on" => true.into(),
            "false" | "no" | "off" => false.into(),
            text => text.parse::<i64>().map_or_else(|_| text.into(), Value::from),
        }
    }
}

impl Settings {
    /// With what is wrong in each line that was ignored. Only a file of a newer release is refused whole.
    pub fn from_toml(text: &str) -> Result<(Self, Vec<Error>)> {
        let (mut settings, mut faults) = (Self::default(), Vec::new());
        for (number, line) in (1..).zip(lines(text)) {
            match Line::of(line).map(|line| settings.with(&line)) {
                Some(Ok(changed)) => settings = changed,
                Some(Err(fault)) => faults.push(fault.at(format_args!("line {number}"))),
                None => {}
            }
        }
        check_format(settings.format).map(|()| (settings, faults))
    }

    fn with(self, line: &Line) -> Result<Self> {
        let mut table = self.table()?;
        table.insert(line.key.clone(), line.value());
        table.try_into().map_err(|error: toml::de::Error| {
            Error::new(format_args!("{}. That line is ignored.", error.message().trim_end()))
        })
    }

    fn table(self) -> Result<Table> {
        Table::try_from(self).map_err(Error::new)
    }
}

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    fn settings_text(&self) -> Result<String> {
        let bytes = read_if_there(&self.settings_path(), MAX_BYTES)?.unwrap_or_default();
        Ok(gridwise_core::text::decode(&bytes).into_owned())
    }

    /// Whatever cannot be read has its default, and `warn` hears why.
    pub fn settings(&self, mut warn: impl FnMut(Error)) -> Settings {
        let read = self.settings_text().and_then(|text| Settings::from_toml(&text));
        let (settings, faults) = read.unwrap_or_else(|error| (Settings::default(), vec![error]));
        for fault in faults.into_iter().take(FAULTS_TOLD) {
            warn(fault.in_file(&self.settings_path()));
        }
        settings
    }

    /// Those that the player has set, and that make sense.
    pub(crate) fn chosen_settings(&self) -> Result<Table> {
        let text = self.settings_text().map_err(|error| error.in_file(&self.settings_path()))?;
        let mut table = self.settings(drop).table()?;
        let is_set = |key: &str| lines(&text).filter_map(Line::of).any(|line| line.key == key);
        table.retain(|key, _| key != "format" && is_set(key));
        Ok(table)
    }

    /// The settings as they would be with those of `others` that the player has not set.
    pub(crate) fn settings_with(&self, others: Table) -> Result<Settings> {
        let mut table = self.settings(drop).table()?;
        table.extend(others.into_iter().chain(self.chosen_settings()?));
        table.try_into().map_err(|error: toml::de::Error| Error::new(error.message().trim_end()))
    }

    /// Changes only the lines of what differs from `before`, so that comments, slips and another program's changes stay.
    pub(crate) fn save_settings(&self, before: &Settings, after: &Settings) -> Result<()> {
        let save = || {
            let text = self.settings_text()?;
            Settings::from_toml(&text)?;
            let mut lines: Vec<_> = lines(&text).map(str::to_owned).collect();
            let before = before.table()?;
            for (key, value) in (Settings { format: FORMAT, ..*after }).table()? {
                if key == "format" || before.get(&key) != Some(&value) {
                    set(&mut lines, &key, &value);
                }
            }
            files().make_folder(&self.config)?;
            let text = lines.join("\n") + "\n";
            Ok(files().write(&self.settings_path(), text.as_bytes(), Draft::Unique)?)
        };
        save().map_err(|error: Error| error.in_file(&self.settings_path()).at("Not saved"))
    }
}

/// Whatever ends them.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

fn set(lines: &mut Vec<String>, key: &str, value: &Value) {
    let mut is_there = false;
    for text in lines.iter_mut() {
        if let Some(line) = Line::of(text).filter(|line| line.key == key) {
            (*text, is_there) = (format!("{key} = {value}{}", line.comment), true);
        }
    }
    if !is_there {
        lines.push(format!("{key} = {value}"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letter_case_is_free_and_a_bad_value_costs_only_itself() {
        let wanted = Settings { theme: Theme::Light, move_numbers: true, ..Settings::default() };
        for theme in ["theme = \"Light\"", "THEME=light # mine", "theme: “light”"] {
            let text =
                format!("{theme}\r\nkeyboard = \"piano\"\r\nMove-Numbers = True\r\nstones = \"");
            let (settings, faults) = Settings::from_toml(&text).unwrap();
            assert_eq!((settings, faults.len()), (wanted, 2), "{theme}");
            let fault = faults[0].to_string();
            assert!(fault.starts_with("line 2: ") && fault.contains("azerty"), "{fault}");
        }
    }
}
