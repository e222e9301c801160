//! Proofs of Wordie's best opener that were stopped, so that the same command can go on with them.

use gridwise_core::word::ai::Checkpoint;
use serde::{Deserialize, Serialize};

use super::{FORMAT, Store};
use crate::platform::files::files;
use crate::{Error, Result};

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    checkpoint: Checkpoint,
}

impl Store {
    pub fn checkpoint(&self, problem: &str) -> Result<Option<Checkpoint>> {
        let file = self.read_disposable(&file_name(problem), |file: &File| file.format)?;
        Ok(file.map(|file| file.checkpoint))
    }

    pub fn save_checkpoint(&self, checkpoint: Checkpoint) -> Result<()> {
        let (lock, path) = (self.lock()?, self.data.join(file_name(checkpoint.problem())));
        let written = lock.write(&path, &File { format: FORMAT, checkpoint });
        written.map_err(|error| Error::from(error).in_file(&path))
    }

    /// One that is left behind does no harm.
    pub fn drop_checkpoint(&self, problem: &str) {
        _ = files().remove(&self.data.join(file_name(problem)));
    }
}

fn file_name(problem: &str) -> String {
    format!("solving-{problem}.json")
}
