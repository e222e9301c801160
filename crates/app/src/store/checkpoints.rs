//! Proofs of Wordie's best opener that were stopped, so that the same command can go on with them.

use std::path::PathBuf;

use gridwise_core::word::ai::Checkpoint;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Store, read_disposable_up_to};
use crate::platform::files::files;
use crate::{Error, Result};

const MAX_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    checkpoint: Checkpoint,
}

impl Store {
    pub fn checkpoint(&self, problem: &str) -> Result<Option<Checkpoint>> {
        let path = self.checkpoint_path(problem);
        let file = read_disposable_up_to(MAX_BYTES, &path, |file: &File| file.format)?;
        Ok(file.map(|file| file.checkpoint))
    }

    pub fn save_checkpoint(&self, checkpoint: Checkpoint) -> Result<()> {
        let (lock, path) = (self.lock()?, self.checkpoint_path(checkpoint.problem()));
        let written = lock.write(&path, &File { format: FORMAT, checkpoint });
        written.map_err(|error| Error::from(error).in_file(&path))
    }

    /// One that is left behind does no harm.
    pub fn drop_checkpoint(&self, problem: &str) {
        _ = files().remove(&self.checkpoint_path(problem));
    }

    fn checkpoint_path(&self, problem: &str) -> PathBuf {
        self.data.join(format!("solving-{problem}.json"))
    }
}
