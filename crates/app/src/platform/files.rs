//! Reading within limits, and writing so that nothing is lost however the program ends.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use gridwise_core::text::Encoding;

use super::text::{printable, quoted};
use crate::{Error, Result, refuse};

/// A path that no shell has seen: quotes around it are dropped, and `~` is the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let in_home = text.strip_prefix('~').and_then(|it| it.strip_prefix(std::path::is_separator));
    match (in_home, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        // The keyboard is in use, so this cannot mean standard input.
        _ if text == "-" => "./-".into(),
        _ => text.into(),
    }
}

pub fn encoding_named(name: &str) -> Result<Encoding> {
    name.parse().or_else(|_| {
        refuse!(
            "{} is not an encoding. Some are utf-8, utf-16, latin1, windows-1251, koi8-r and gbk.",
            quoted(name)
        )
    })
}

/// Reads a file that the player named, or standard input for `-`.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let bytes = if path == Path::new("-") {
        read_up_to(io::stdin(), 0, limit)
    } else {
        read_path(path, limit)
    };
    bytes.map_err(|error| Error::from(error).in_file(path))
}

/// Writes a file that the player named. One that exists is replaced only when told to.
pub fn write_file(path: &Path, content: impl AsRef<[u8]>, may_replace: bool) -> Result<()> {
    check_may_write(path, may_replace)?;
    // A device or a pipe must be written to, not replaced.
    let written = if path.exists() && !path.is_file() {
        fs::write(path, content)
    } else {
        replace(path, content, Draft::Unique)
    };
    written.map_err(|error| Error::from(error).in_file(path))
}

pub fn check_may_write(path: &Path, may_replace: bool) -> Result<()> {
    if !may_replace && path.exists() {
        refuse!("{} exists already. Add --force to replace it.", path.display());
    }
    if !folder_of(path).is_dir() {
        refuse!("There is no folder {}.", folder_of(path).display());
    }
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Reads one of our own files, which need not exist.
pub(crate) fn read_if_there(path: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
    match read_path(path, limit) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        bytes => Ok(Some(bytes?)),
    }
}

fn read_path(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    /// Most saved games fit, and then need no call to ask for their size.
    const USUAL_BYTES: usize = 4096;
    read_up_to(File::open(path)?, USUAL_BYTES, limit)
}

fn read_up_to(source: impl Read, expected: usize, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    if source.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
        return Err(io::Error::other(format!(
            "The file is larger than the limit of {} MiB",
            limit >> 20
        )));
    }
    Ok(bytes)
}

/// How the file is named that a write goes to first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Draft {
    Unique,
    /// Always the same, so that kills leave no litter.
    UnderLock,
    /// Unique, and readable only by its owner.
    Private,
}

/// Writes beside the file and then renames, so that a reader sees the old text or the new, never a part.
pub(crate) fn replace(path: &Path, content: impl AsRef<[u8]>, draft: Draft) -> io::Result<()> {
    let existing = fs::canonicalize(path).ok();
    let path = existing.as_deref().unwrap_or(path);
    let mut draft = match draft {
        Draft::Private => tempfile::NamedTempFile::new_in(folder_of(path))?,
        Draft::Unique => {
            tempfile::Builder::new().make_in(folder_of(path), |name| File::create_new(name))?
        }
        Draft::UnderLock => tempfile::Builder::new()
            .prefix(".draft")
            .rand_bytes(0)
            .make_in(folder_of(path), |name| File::create(name))?,
    };
    draft.write_all(content.as_ref())?;
    if existing.is_some() {
        draft.as_file().set_permissions(fs::metadata(path)?.permissions())?;
    }
    // Or a power cut could keep the rename and lose the text.
    draft.as_file().sync_data()?;
    // Unlike `persist`, this also replaces a file that a reader has open on Windows.
    fs::rename(draft.path(), path)?;
    draft.disable_cleanup(true);
    if existing.is_none() { flush_folder(folder_of(path)) } else { Ok(()) }
}

/// Makes the folder and those above it, and has their names on the disk itself.
pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    let missing = Vec::from_iter(folder.ancestors().take_while(|it| !it.exists()));
    fs::create_dir_all(folder)?;
    missing.into_iter().try_for_each(|made| flush_folder(folder_of(made)))
}

/// A new name is part of its folder. Windows cannot open one to flush it, and some file systems refuse.
fn flush_folder(folder: &Path) -> io::Result<()> {
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), ErrorKind::StorageFull) => Err(error),
        _ => Ok(()),
    }
}

/// Without its folder, and safe to show.
pub fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
