//! Copies of the player's own word lists, by their names. What a copy holds is not known here.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Store};
use crate::platform::files::{files, name_of};
use crate::{Error, Result};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<T> {
    format: u32,
    list: T,
}

impl Store {
    /// In alphabetical order.
    pub(crate) fn word_lists(&self) -> Vec<String> {
        let name = |file: String| Some(file.strip_prefix("list-")?.strip_suffix(".json")?.into());
        let paths = files().list(&self.data).unwrap_or_default();
        let mut names: Vec<String> = paths.iter().filter_map(|path| name(name_of(path))).collect();
        names.sort();
        names
    }

    pub(crate) fn word_list<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let file = self.read_disposable(&file_name(name), |file: &File<T>| file.format)?;
        Ok(file.map(|file| file.list))
    }

    pub(crate) fn keep_word_list(&self, name: &str, list: impl Serialize) -> Result<()> {
        let (lock, path) = (self.lock()?, self.data.join(file_name(name)));
        lock.write(&path, &File { format: FORMAT, list }).map_err(|error| self.unwritable(error))
    }

    pub(crate) fn forget_word_list(&self, name: &str) -> Result<()> {
        let path = self.data.join(file_name(name));
        files().remove(&path).map_err(|error| Error::from(error).in_file(&path))
    }
}

fn file_name(name: &str) -> String {
    format!("list-{name}.json")
}
