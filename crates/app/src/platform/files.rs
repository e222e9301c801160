//! Files, wherever the platform keeps them. Reads have a limit, and a write is whole or does not happen.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use gridwise_core::text::Encoding;

use super::platform;
use super::text::{printable, quoted};
use crate::{Error, Result, refuse};

pub trait Files: Send + Sync {
    /// At most so many bytes of a file, or of standard input for `-`.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;

    /// Returns once the content would outlast a power cut. A reader sees the old content or the new, never a part.
    fn write(&self, path: &Path, content: &[u8], draft: Draft) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// With the folders above it.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    fn kind(&self, path: &Path) -> Option<FileKind>;

    /// None for anything but a regular file.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// The path of something that exists, from the root and through no link.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;

    /// What `~` stands for.
    fn home(&self) -> Option<PathBuf>;

    /// No other program gets this lock until the value is dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    File,
    Folder,
    /// A device or a pipe.
    Other,
}

/// Tells whether a file has changed, without reading it.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    pub size: u64,
    /// Another after each write, such as its time.
    pub version: u128,
}

/// How the file is named that a write goes to first.
#[derive(Clone, Copy, PartialEq)]
pub enum Draft {
    Unique,
    /// Always the same, so that kills leave no litter.
    UnderLock,
    /// Unique, and readable only by its owner.
    Private,
}

pub(crate) fn files() -> &'static dyn Files {
    &*platform().files
}

pub(crate) fn exists(path: &Path) -> bool {
    files().kind(path).is_some()
}

pub(crate) fn is_file(path: &Path) -> bool {
    files().kind(path) == Some(FileKind::File)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    files().kind(path) == Some(FileKind::Folder)
}

/// From the root, whether or not it exists.
pub(crate) fn absolute(path: &Path) -> Result<PathBuf> {
    let start = if path.is_absolute() { PathBuf::new() } else { files().resolve(".".as_ref())? };
    Ok(start.join(path).components().collect())
}

/// A path that no shell has seen: quotes around it are dropped, and `~` is the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let in_home = text.strip_prefix('~').and_then(|it| it.strip_prefix(std::path::is_separator));
    match (in_home, files().home()) {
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
    let read = match files().stamp(path) {
        Some(stamp) if stamp.size > limit as u64 => Err(too_large(limit)),
        _ => read_up_to(path, limit),
    };
    read.map_err(|error| Error::from(error).in_file(path))
}

/// Reads one of our own files, which need not exist.
pub(crate) fn read_if_there(path: &Path, limit: usize) -> Result<Option<Vec<u8>>> {
    Ok(if_there(read_up_to(path, limit))?)
}

/// For a file or a folder that need not exist.
pub(crate) fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(it) if matches!(it.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let bytes = files().read(path, limit + 1)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub fn too_large(limit: usize) -> io::Error {
    io::Error::other(format!("The file is larger than the limit of {} MiB", limit >> 20))
}

/// Writes a file that the player named. One that exists is replaced only when told to.
pub fn write_file(path: &Path, content: impl AsRef<[u8]>, may_replace: bool) -> Result<()> {
    check_may_write(path, may_replace)?;
    files().write(path, content.as_ref(), Draft::Unique).map_err(|it| Error::from(it).in_file(path))
}

pub fn check_may_write(path: &Path, may_replace: bool) -> Result<()> {
    if !may_replace && exists(path) {
        refuse!("{} exists already. Add --force to replace it.", path.display());
    }
    if !is_folder(folder_of(path)) {
        refuse!("There is no folder {}.", folder_of(path).display());
    }
    Ok(())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Without its folder, and safe to show.
pub fn name_of(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// In small letters.
pub(crate) fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
