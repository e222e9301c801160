//! A platform for tests: files in memory, a clock that moves when it is told to, and the same chance every time.
#![allow(dead_code, reason = "each test program uses a part of it")]

use std::any::Any;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use gridwise_app::platform::files::{Draft, FileKind, Files, Stamp};
use gridwise_app::platform::{Platform, Time};
use gridwise_app::store::Store;
use gridwise_app::{App, Start};
use jiff::Timestamp;
use jiff::tz::TimeZone;

const HOME: &str = "/home";

/// It begins at noon on 10 March 2026.
#[derive(Clone, Copy)]
pub struct World(&'static State);

#[derive(Default)]
struct State {
    /// A folder has no content.
    files: Mutex<BTreeMap<PathBuf, Option<Vec<u8>>>>,
    lock: Mutex<()>,
    is_jammed: AtomicBool,
    reads: Mutex<Vec<PathBuf>>,
    nanoseconds: AtomicU64,
}

thread_local! {
    static SEEDS: AtomicU64 = const { AtomicU64::new(0) };
}

impl World {
    /// This thread is in it from now on.
    pub fn new() -> Self {
        let world = Self(Box::leak(Box::default()));
        world.enter();
        world.make_folder("");
        world
    }

    pub fn enter(self) {
        Box::leak(Box::new(self.platform())).install_on_this_thread();
    }

    /// Its tasks run on real threads.
    pub fn platform(self) -> Platform {
        let seed =
            || gridwise_core::Random::new(SEEDS.with(|it| it.fetch_add(1, SeqCst))).next_u64();
        Platform {
            files: Box::new(self.0),
            time: Box::new(self.0),
            seed,
            ..gridwise_native::platform()
        }
    }

    pub fn path(self, name: &str) -> PathBuf {
        Path::new(HOME).join(name).components().collect()
    }

    pub fn store(self) -> Store {
        Store::at(self.path("store"))
    }

    pub fn open(self, start: impl Into<Start>) -> App {
        App::new(self.store(), start.into()).unwrap()
    }

    pub fn make_folder(self, name: &str) {
        self.0.make_folder(&self.path(name)).unwrap();
    }

    pub fn write(self, name: &str, content: impl AsRef<[u8]>) {
        self.0.make_folder(self.path(name).parent().unwrap()).unwrap();
        self.0.write(&self.path(name), content.as_ref(), Draft::Unique).unwrap();
    }

    pub fn read(self, name: &str) -> String {
        String::from_utf8(self.0.read(&self.path(name), usize::MAX).unwrap()).unwrap()
    }

    pub fn has(self, name: &str) -> bool {
        self.0.kind(&self.path(name)).is_some()
    }

    pub fn times_read(self, name: &str) -> usize {
        self.0.reads.lock().unwrap().iter().filter(|&it| *it == self.path(name)).count()
    }

    pub fn pass(self, time: Duration) {
        self.0.nanoseconds.fetch_add(time.as_nanos() as u64, SeqCst);
    }

    /// As if another program were stuck with the store's lock.
    pub fn jam(self, is_jammed: bool) {
        self.0.is_jammed.store(is_jammed, SeqCst);
    }
}

impl State {
    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Option<Vec<u8>>>> {
        self.files.lock().unwrap()
    }
}

fn whole(path: &Path) -> PathBuf {
    Path::new(HOME).join(path).components().collect()
}

impl Files for &'static State {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        self.reads.lock().unwrap().push(whole(path));
        let files = self.files();
        let content = files.get(&whole(path)).ok_or(ErrorKind::NotFound)?;
        let bytes = content.as_ref().ok_or(ErrorKind::IsADirectory)?;
        Ok(bytes[..most.min(bytes.len())].into())
    }

    fn write(&self, path: &Path, content: &[u8], _: Draft) -> io::Result<()> {
        self.resolve(whole(path).parent().unwrap())?;
        self.files().insert(whole(path), Some(content.into()));
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files().remove(&whole(path)).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.files().extend(whole(folder).ancestors().map(|it| (it.into(), None)));
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let folder = self.resolve(folder)?;
        Ok(self.files().keys().filter(|path| path.parent() == Some(&folder)).cloned().collect())
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.files()
            .get(&whole(path))
            .map(|it| if it.is_some() { FileKind::File } else { FileKind::Folder })
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let files = self.files();
        let content = files.get(&whole(path))?.as_ref()?;
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(content);
        Some(Stamp { size: content.len() as u64, version: hash.into() })
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        self.kind(path).map(|_| whole(path)).ok_or(ErrorKind::NotFound.into())
    }

    fn home(&self) -> Option<PathBuf> {
        Some(HOME.into())
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        if self.is_jammed.load(SeqCst) {
            return Err(io::Error::other("Another gridwise keeps the folder locked"));
        }
        Ok(Box::new(self.lock.lock().unwrap()))
    }
}

impl Time for &'static State {
    fn now(&self) -> Timestamp {
        "2026-03-10T12:00Z".parse::<Timestamp>().unwrap() + self.uptime()
    }

    fn zone(&self, _: Timestamp) -> TimeZone {
        TimeZone::UTC
    }

    fn uptime(&self) -> Duration {
        Duration::from_nanos(self.nanoseconds.load(SeqCst))
    }
}
