//! Where an outside engine is, and what it is called.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::platform::files::{absolute, is_file, typed_path};
use crate::platform::text::{is_control, quoted};
use crate::{Result, refuse};

/// Its path is absolute, so that a game which is resumed in another folder starts the same program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Program(PathBuf);

impl Program {
    /// From what the user typed.
    pub fn find(typed: &str) -> Result<Self> {
        let path = absolute(&typed_path(typed)).unwrap_or_default();
        let with_suffix = path.with_added_extension(std::env::consts::EXE_EXTENSION);
        match [path, with_suffix].into_iter().find(|path| is_file(path)) {
            Some(path) => Ok(Self(path)),
            None => refuse!("There is no program {}: give the path of its file.", quoted(typed)),
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Tournament managers want every engine's file to begin with `pbrain-`.
    pub fn name(&self) -> &str {
        let stem = self.0.file_stem().and_then(|stem| stem.to_str());
        let name = stem.map(|stem| stem.trim_start_matches("pbrain-"));
        name.filter(|name| !name.is_empty() && !name.contains(is_control)).unwrap_or("engine")
    }
}
