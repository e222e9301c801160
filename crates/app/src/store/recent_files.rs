//! The player's own files that were opened or saved last.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{FORMAT, Store, read_disposable};
use crate::Result;
use crate::platform::files::files;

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
        let path = files().resolve(path)?;
        let lock = self.lock()?;
        let mut files = self.recent_files()?;
        files.retain(|file| *file != path);
        files.insert(0, path);
        files.truncate(MOST_FILES);
        Ok(lock.write(&self.recent_files_path(), &RecentFiles { format: FORMAT, files })?)
    }

    fn recent_files_path(&self) -> PathBuf {
        self.data.join("files.json")
    }
}
