//! The lowest layer: errors, text, and the world outside the program.
//!
//! The app opens no file, starts no thread and reads no clock. It asks a [`Platform`], which the program installs at
//! its start: a computer's, a browser's, or a test's with files in memory and a clock that moves when it is told to.

pub mod arguments;
mod error;
pub mod files;
mod job;
mod others;
pub mod text;

use std::cell::Cell;
use std::fmt::Debug;
use std::sync::OnceLock;
use std::time::Duration;

pub use error::{Error, Result};
use gridwise_core::Random;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
pub use job::{Job, Order, Poll, Progress, Runner, Running, Task, Tasks, Workload};
pub use others::{Browser, Connection, Engines, Host, Network, Question, Reach};

pub struct Platform {
    pub files: Box<dyn files::Files>,
    pub time: Box<dyn Time>,
    pub tasks: Box<dyn Tasks>,
    pub engines: Box<dyn Engines>,
    pub network: Box<dyn Network>,
    /// None on a computer.
    pub browser: Option<Browser>,
    /// Another at each call.
    pub seed: fn() -> u64,
    /// Hears every action that is asked for.
    pub trace: fn(&dyn Debug),
    /// Tells the player something when no screen is left to do so.
    pub warn: fn(&str),
}

pub trait Time: Send + Sync {
    fn now(&self) -> Timestamp;

    /// One that is right at that time.
    fn zone(&self, at: Timestamp) -> TimeZone;

    /// Since any fixed moment. It never goes back, whatever is done to the date.
    fn uptime(&self) -> Duration;
}

static INSTALLED: OnceLock<Platform> = OnceLock::new();

thread_local! {
    static ON_THIS_THREAD: Cell<Option<&'static Platform>> = const { Cell::new(None) };
}

impl Platform {
    /// For the whole program. The first one stays.
    pub fn install(self) {
        _ = INSTALLED.set(self);
    }

    /// For tests, which run side by side, each in a world of its own.
    pub fn install_on_this_thread(&'static self) {
        ON_THIS_THREAD.set(Some(self));
    }
}

fn installed() -> Option<&'static Platform> {
    ON_THIS_THREAD.get().or(INSTALLED.get())
}

pub fn platform() -> &'static Platform {
    installed().expect("a program installs its platform first")
}

pub fn browser() -> Option<&'static Browser> {
    installed()?.browser.as_ref()
}

pub fn now() -> Timestamp {
    platform().time.now()
}

/// A time as the player's own clock shows it.
pub fn local(time: Timestamp) -> Zoned {
    time.to_zoned(platform().time.zone(time))
}

/// The date on the player's own calendar.
pub fn today() -> Date {
    local(now()).date()
}

pub fn uptime() -> Duration {
    platform().time.uptime()
}

/// How long ago an [`uptime`] was.
pub fn since(moment: Duration) -> Duration {
    uptime().saturating_sub(moment)
}

pub fn fresh_seed() -> u64 {
    (platform().seed)()
}

/// The seed of the next game in a series, so that its games differ and the whole series still repeats. It is short
/// enough to pass on to a friend, and for any JSON reader.
pub(crate) fn next_seed(seed: u64) -> u64 {
    Random::new(seed).next_u64() >> 32
}

pub fn cores() -> usize {
    platform().tasks.cores()
}

/// The bytes that a search gets for its tables, if it would like so many.
pub fn memory(wanted: usize) -> usize {
    wanted.min(platform().tasks.memory())
}
