//! The player's own files that were opened or saved last.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{FORMAT, Store, read_disposable};
use crate::platform::files::{Draft, replace};
use crate::{Error, Result};

const MOST_FILES: usize = 8;

#[derive(Serialize, Deserialize)]
struct RecentFiles {
    format: u32,
    files: Vec<PathBuf>,
}

impl Store {
    /// The newest first.
    pub fn recent_files(&self) -> Result<Vec<PathBuf>> {
        let recent =
            read_disposable(&self.recent_files_path(), |recent: &RecentFiles| recent.format)?;
        Ok(recent.map_or_else(Vec::new, |recent| recent.files))
    }

    pub(crate) fn note_recent_file(&self, path: &Path) -> Result<()> {
        let path = dunce::canonicalize(path)?;
        let _lock = self.lock()?;
        let mut files = self.recent_files()?;
        files.retain(|file| *file != path);
        files.insert(0, path);
        files.truncate(MOST_FILES);
        let text =
            serde_json::to_string(&RecentFiles { format: FORMAT, files }).map_err(Error::new)?;
        Ok(replace(&self.recent_files_path(), text, Draft::UnderLock)?)
    }

    fn recent_files_path(&self) -> PathBuf {
        self.data.join("files.json")
    }
}
