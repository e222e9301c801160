//! Which of the player's files the explorer looks through. Only their paths are kept.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Store};
use crate::Result;

const FILE: &str = "libraries.json";

#[derive(Serialize, Deserialize)]
struct Libraries {
    format: u32,
    files: Vec<PathBuf>,
}

impl Store {
    /// In the order in which they were added.
    pub fn libraries(&self) -> Result<Vec<PathBuf>> {
        let libraries = self.read_disposable(FILE, |it: &Libraries| it.format)?;
        Ok(libraries.map_or_else(Vec::new, |it| it.files))
    }

    /// True if any was new.
    pub(crate) fn add_libraries(&self, paths: &[PathBuf]) -> Result<bool> {
        self.change_libraries(|files| {
            *files = files.iter().chain(paths).unique().cloned().collect();
        })
    }

    /// True if it was among them.
    pub(crate) fn remove_library(&self, path: &Path) -> Result<bool> {
        self.change_libraries(|files| files.retain(|file| file != path))
    }

    fn change_libraries(&self, change: impl FnOnce(&mut Vec<PathBuf>)) -> Result<bool> {
        let (lock, before) = (self.lock()?, self.libraries()?);
        let mut files = before.clone();
        change(&mut files);
        let is_changed = files != before;
        if is_changed {
            lock.write(&self.data.join(FILE), &Libraries { format: FORMAT, files })?;
        }
        Ok(is_changed)
    }
}
