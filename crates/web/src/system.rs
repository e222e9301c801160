//! The platform of a page or a Worker: its clock, its chance, and the things that a browser cannot do.

use std::path::Path;
use std::time::Duration;

use gridwise_app::api::{BaseUrl, Created, Failure, Link, NewGame, State};
use gridwise_app::platform::{
    Browser, Connection, Engines, Host, Network, Platform, Question, Reach, Time,
};
use gridwise_app::{Result, refuse};
use gridwise_assets::Asset;
use gridwise_core::{Cell, Stop};
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use js_sys::{Date, Math};
use web_time::Instant;

use crate::assets;
use crate::errands::{self, Errand};
use crate::files::Memory;
use crate::workers::Workers;

pub fn install(address: String, server: Option<String>) {
    Asset::fetch_with(assets::get);
    let visit = |address: &str| errands::ask(Errand::Visit(address.into()));
    Platform {
        files: Box::new(Memory),
        time: Box::new(Clock(Instant::now())),
        tasks: Box::new(Workers),
        engines: Box::new(Absent),
        network: Box::new(Absent),
        browser: Some(Browser { address, server, visit }),
        seed: || half_a_seed() << 32 | half_a_seed(),
        trace: |_| (),
        // The view has said so already, for as long as there was one.
        warn: |_| (),
    }
    .install();
}

fn half_a_seed() -> u64 {
    (Math::random() * f64::from(u32::MAX)) as u64
}

struct Clock(Instant);

impl Time for Clock {
    fn now(&self) -> Timestamp {
        Timestamp::from_millisecond(Date::now() as i64).unwrap_or_default()
    }

    /// The browser knows the zone's rules, so that the program need not carry them.
    fn zone(&self, at: Timestamp) -> TimeZone {
        let minutes_behind = Date::new(&(at.as_millisecond() as f64).into()).get_timezone_offset();
        Offset::from_seconds((-60.0 * minutes_behind) as i32).unwrap_or(Offset::UTC).to_time_zone()
    }

    fn uptime(&self) -> Duration {
        self.0.elapsed()
    }
}

/// No screen leads here: the app offers no engine in a browser, and leaves a friend's game to the friend's page.
struct Absent;

impl Engines for Absent {
    fn ask(&self, _: &Question, _: &Stop) -> Result<Vec<Cell>> {
        refuse!("cannot be started by a browser.")
    }

    fn dismiss(&self) {}
}

impl Network for Absent {
    fn host(&self, _: &Path, _: Reach, _: u16) -> Result<Host> {
        no_network()
    }

    fn create(&self, _: &BaseUrl, _: &NewGame) -> Result<Created> {
        no_network()
    }

    fn join(&self, _: &Link, _: Option<String>) -> Result<State> {
        no_network()
    }

    fn look(&self, _: &Link, _: Option<&Path>) -> Result<State, Failure> {
        Err(Failure::Unreachable("a browser asks no server".into()))
    }

    fn follow(&self, _: &Link) -> Result<Box<dyn Connection>> {
        no_network()
    }
}

fn no_network<T>() -> Result<T> {
    refuse!("In a browser, a game with a friend has a page of its own.")
}
