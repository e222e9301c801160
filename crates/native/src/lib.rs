//! What a computer gives the app: the disk, the clock, threads, outside engines and the network.
//!
//! The app knows these only as the traits of its [`Platform`]. Each of the three programs calls [`install`] before
//! anything else. The rest of this crate is what they share besides: signals, lines of input and arguments.

pub mod children;
pub mod client;
mod connection;
mod disk;
mod engine;
mod host;
pub mod lines;
mod proxy;
pub mod signals;
mod threads;

use std::ffi::OsString;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use clap::Parser;
use etcetera::{AppStrategy, AppStrategyArgs};
use gridwise_app::platform::text::escaped;
use gridwise_app::platform::{Platform, Time, arguments};
use gridwise_app::store::Store;
use jiff::Timestamp;
use jiff::tz::TimeZone;
pub use threads::{Threads, search_thread};

pub fn install() {
    platform().install();
}

pub fn platform() -> Platform {
    Platform {
        files: Box::new(disk::Disk),
        time: Box::new(Clock(Instant::now())),
        tasks: Box::new(Threads(gridwise_app::catalog().runners())),
        engines: Box::new(engine::Gomocup::default()),
        network: Box::new(client::Http),
        browser: None,
        seed: || RandomState::new().hash_one(std::process::id()),
        trace,
        warn: |text| _ = writeln!(io::stderr(), "gridwise: {text}"),
    }
}

/// `GRIDWISE_HOME`, or else the system's folders for data and settings.
pub fn store() -> Store {
    if let Some(home) = std::env::var_os("GRIDWISE_HOME").filter(|home| !home.is_empty()) {
        return Store::at(home);
    }
    let app = AppStrategyArgs { app_name: "gridwise".into(), ..AppStrategyArgs::default() };
    match etcetera::choose_app_strategy(app) {
        Ok(folders) => Store::new(folders.data_dir(), folders.config_dir()),
        Err(_) => Store::at(".gridwise"),
    }
}

/// The folder of the browser frontend: beside the program, where a package puts it, or where `packaging/build-web` does.
pub fn browser_frontend() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let folders = ["web", "../share/gridwise/web", "../web"].map(|it| program.with_file_name(it));
    folders.into_iter().find(|folder| folder.join("offline.js").is_file())
}

/// The program's arguments. Exits with status 2 on wrong usage.
pub fn arguments<P: Parser>() -> P {
    let parse = |arguments: Vec<OsString>| {
        P::from_arg_matches(&P::command().max_term_width(80).try_get_matches_from(arguments)?)
    };
    parse(std::env::args_os().collect()).unwrap_or_else(|error| {
        // clap quotes an argument as it is, so the error to show is the one about the escaped arguments.
        let shown = std::env::args_os().map(|argument| escaped(&argument.to_string_lossy()));
        arguments::reworded(parse(shown.map(OsString::from).collect()).err().unwrap_or(error))
            .exit()
    })
}

/// If `GRIDWISE_ACTIONS` names a file, every action is added to it, so that a test can see what a real key did.
fn trace(action: &dyn std::fmt::Debug) {
    static TRACE: LazyLock<Option<File>> = LazyLock::new(|| {
        File::options().create(true).append(true).open(std::env::var_os("GRIDWISE_ACTIONS")?).ok()
    });
    if let Some(mut file) = TRACE.as_ref() {
        _ = file.write_all(format!("{action:?}\n").as_bytes());
    }
}

struct Clock(Instant);

impl Time for Clock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn zone(&self, _: Timestamp) -> TimeZone {
        TimeZone::system()
    }

    fn uptime(&self) -> Duration {
        self.0.elapsed()
    }
}
