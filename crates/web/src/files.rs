//! The app's files, all in memory, with a note of those that the page has yet to store.
//!
//! The store is a hidden folder. Beside it lie the player's own files: copies of those that they picked or saved.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use gridwise_app::platform::files::{Draft, FileKind, Files, Stamp};

const ROOT: &str = "/";
pub const STORE: &str = "/.gridwise";

pub struct Memory;

pub struct Contents {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// Written or removed since the page last asked.
    pub changed: BTreeSet<PathBuf>,
    /// The player's own files that the app has written since then.
    pub saved: BTreeSet<PathBuf>,
    /// How often each file has been replaced.
    versions: BTreeMap<PathBuf, u128>,
}

/// A page has one thread, so this never waits.
pub fn contents() -> MutexGuard<'static, Contents> {
    static CONTENTS: Mutex<Contents> = Mutex::new(Contents {
        files: BTreeMap::new(),
        changed: BTreeSet::new(),
        saved: BTreeSet::new(),
        versions: BTreeMap::new(),
    });
    CONTENTS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Contents {
    /// None removes the file. Gives what it held before.
    pub fn set(&mut self, path: &Path, content: Option<Vec<u8>>) -> Option<Vec<u8>> {
        self.changed.insert(whole(path));
        self.take_in(path, content)
    }

    /// The same, for what is stored already.
    pub fn take_in(&mut self, path: &Path, content: Option<Vec<u8>>) -> Option<Vec<u8>> {
        *self.versions.entry(whole(path)).or_default() += 1;
        match content {
            Some(content) => self.files.insert(whole(path), content),
            None => self.files.remove(&whole(path)),
        }
    }

    /// Whether a stored game, or the list of recent files, names this file of the player's.
    pub fn is_in_use(&self, path: &Path) -> bool {
        let quoted = serde_json::to_string(&whole(path)).unwrap_or_default();
        let names = |path| String::from_utf8_lossy(&self.files[path]).contains(&quoted);
        self.under(STORE.into()).any(names)
    }

    /// Nobody could reach them again.
    pub fn drop_unused(&mut self) {
        let unused = self.files.keys().filter(|it| !it.starts_with(STORE) && !self.is_in_use(it));
        for path in Vec::from_iter(unused.cloned()) {
            self.set(&path, None);
        }
    }

    fn under(&self, folder: PathBuf) -> impl Iterator<Item = &PathBuf> {
        let paths = self.files.range(folder.clone()..).map(|(path, _)| path);
        paths.take_while(move |path| path.starts_with(&folder))
    }
}

pub fn whole(path: &Path) -> PathBuf {
    Path::new(ROOT).join(path).components().collect()
}

impl Files for Memory {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let contents = contents();
        let missing = || io::Error::new(ErrorKind::NotFound, "This browser has no such file");
        let bytes = contents.files.get(&whole(path)).ok_or_else(missing)?;
        Ok(bytes[..most.min(bytes.len())].into())
    }

    fn write(&self, path: &Path, content: &[u8], _: Draft) -> io::Result<()> {
        let (mut contents, path) = (contents(), whole(path));
        contents.set(&path, Some(content.into()));
        if !path.starts_with(STORE) {
            contents.saved.insert(path);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.resolve(path).map(|path| _ = contents().set(&path, None))
    }

    /// A folder is there as long as a file is in it.
    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let (contents, folder) = (contents(), whole(folder));
        let paths = contents.under(folder.clone());
        Ok(paths.filter(|path| path.parent() == Some(&folder)).cloned().collect())
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        let path = whole(path);
        match contents().under(path.clone()).next() {
            Some(first) if *first == path => Some(FileKind::File),
            Some(_) => Some(FileKind::Folder),
            None => (path == Path::new(ROOT)).then_some(FileKind::Folder),
        }
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let (contents, path) = (contents(), whole(path));
        let size = contents.files.get(&path)?.len() as u64;
        Some(Stamp { size, version: contents.versions.get(&path).copied().unwrap_or_default() })
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.kind(path).map(|_| whole(path)).ok_or(ErrorKind::NotFound.into())
    }

    fn home(&self) -> Option<PathBuf> {
        None
    }

    /// The turn's transaction is the lock.
    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
