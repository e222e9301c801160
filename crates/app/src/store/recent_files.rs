//! The player's own files that were opened or saved last.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{FORMAT, Store, from_json};
use crate::platform::files::{Draft, read_if_there, replace};
use crate::{Error, Result};

const MOST_FILES: usize = 8;
const MAX_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct RecentFiles {
    format: u32,
    files: Vec<PathBuf>,
}

impl Store {
    /// The newest first.
    pub fn recent_files(&self) -> Result<Vec<PathBuf>> {
        let read = || {
            let Some(bytes) = read_if_there(&self.recent_files_path(), MAX_BYTES)? else {
                return Ok(Vec::new());
            };
            let damage = "The file is damaged and can be deleted";
            Ok(from_json(&bytes, |recent: &RecentFiles| recent.format, damage)?.files)
        };
        read().map_err(|error: Error| error.in_file(&self.recent_files_path()))
    }

    pub(crate) fn note_recent_file(&self, path: &Path) -> Result<()> {
        let path = path.canonicalize()?;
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
