//! The real file system, written to so that nothing is lost however the program ends.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, UNIX_EPOCH};

use gridwise_app::platform::files::{Draft, FileKind, Files, Stamp, folder_of};

/// A writer holds the lock for a few milliseconds; one that holds it this long is stuck, and must not hang us too.
const PATIENCE: Duration = Duration::from_secs(3);
/// The wait for a lock that was stuck the last time.
const BRIEF: Duration = Duration::from_millis(20);
/// Most saved games fit, and then need no call to ask for their size.
const USUAL_BYTES: usize = 4096;

pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::with_capacity(USUAL_BYTES);
        source.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Writes beside the file and then renames.
    fn write(&self, path: &Path, content: &[u8], draft: Draft) -> io::Result<()> {
        let existing = fs::canonicalize(path).ok();
        if self.kind(path) == Some(FileKind::Other) {
            return fs::write(path, content);
        }
        let path = existing.as_deref().unwrap_or(path);
        let (mut names, folder) = (tempfile::Builder::new(), folder_of(path));
        let mut draft = match draft {
            Draft::Private => names.tempfile_in(folder)?,
            Draft::Unique => names.make_in(folder, |name| File::create_new(name))?,
            Draft::UnderLock => {
                names.prefix(".draft").rand_bytes(0).make_in(folder, |name| File::create(name))?
            }
        };
        draft.write_all(content)?;
        if existing.is_some() {
            draft.as_file().set_permissions(fs::metadata(path)?.permissions())?;
        }
        // Or a power cut could keep the rename and lose the text.
        draft.as_file().sync_data()?;
        // Unlike `persist`, this also replaces a file that a reader has open on Windows.
        fs::rename(draft.path(), path)?;
        draft.disable_cleanup(true);
        if existing.is_none() { flush_folder(folder) } else { Ok(()) }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        if folder.is_dir() {
            return Ok(());
        }
        let missing = Vec::from_iter(folder.ancestors().take_while(|it| !it.exists()));
        fs::create_dir_all(folder)?;
        missing.into_iter().try_for_each(|made| flush_folder(folder_of(made)))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        Some(match fs::metadata(path).ok()? {
            file if file.is_file() => FileKind::File,
            file if file.is_dir() => FileKind::Folder,
            _ => FileKind::Other,
        })
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let file = fs::metadata(path).ok().filter(|it| it.is_file())?;
        let written = file.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        Some(Stamp { size: file.len(), version: written.unwrap_or_default().as_nanos() })
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        dunce::canonicalize(path)
    }

    fn home(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        static WAS_STUCK: AtomicBool = AtomicBool::new(false);
        // Windows does not lock a file that is open only for appending.
        let file = File::options().create(true).read(true).append(true).open(path)?;
        let start = Instant::now();
        let patience = if WAS_STUCK.swap(false, Ordering::Relaxed) { BRIEF } else { PATIENCE };
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if start.elapsed() >= patience => {
                    WAS_STUCK.store(true, Ordering::Relaxed);
                    return Err(io::Error::other("Another gridwise keeps the folder locked"));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }
}

/// A new name is part of its folder. Windows cannot open one to flush it, and some file systems refuse.
fn flush_folder(folder: &Path) -> io::Result<()> {
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), ErrorKind::StorageFull) => Err(error),
        _ => Ok(()),
    }
}
