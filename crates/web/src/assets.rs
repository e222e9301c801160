//! The assets that the page or a Worker has been given, and those that it lacks.

use std::cell::RefCell;
use std::collections::HashMap;

use gridwise_assets::{Absent, Asset};
use gridwise_core::Stop;
use wasm_bindgen::prelude::*;

use crate::errands::{self, Errand};

#[derive(Clone, Copy, PartialEq)]
enum State {
    Coming,
    Here(&'static [u8]),
    Unreachable,
}

thread_local! {
    static STATES: RefCell<HashMap<String, State>> = RefCell::default();
    /// Raised when an asset is asked for that is still to come.
    static LACK: RefCell<Stop> = RefCell::default();
}

pub fn get(asset: &'static Asset) -> Result<&'static [u8], Absent> {
    let ask = || {
        errands::ask(Errand::Fetch(asset.name));
        State::Coming
    };
    match STATES.with_borrow_mut(|states| *states.entry(asset.name.into()).or_insert_with(ask)) {
        State::Here(bytes) => Ok(bytes),
        State::Unreachable => Err(Absent::Unreachable(asset.title)),
        State::Coming => {
            LACK.with_borrow(Stop::raise);
            Err(Absent::Coming(asset.title))
        }
    }
}

/// A flag that is raised if whatever is done next lacks an asset.
pub fn watch() -> Stop {
    let lack = Stop::default();
    LACK.set(lack.clone());
    lack
}

/// So that they are fetched again when they are next asked for.
pub fn forget_failures() {
    STATES.with_borrow_mut(|states| states.retain(|_, state| *state != State::Unreachable));
}

/// None if it could not be fetched.
pub fn receive(name: String, content: Option<Vec<u8>>) {
    let state = content.map_or(State::Unreachable, |bytes| State::Here(bytes.leak()));
    STATES.with_borrow_mut(|states| states.insert(name, state));
}

/// In a Worker: takes what the page has fetched for it.
#[wasm_bindgen]
pub fn take_asset(name: String, content: Option<Vec<u8>>) {
    receive(name, content);
}
