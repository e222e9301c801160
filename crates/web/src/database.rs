//! What the page needs to keep the files in memory level with its database.

use std::path::Path;

use gridwise_app::store::Store;
use gridwise_app::{catalog, games};
use wasm_bindgen::prelude::*;

use crate::files::{STORE, contents};

const ASIDE: &str = "/.gridwise/aside.json";

/// Hands over a file as the database has it.
#[wasm_bindgen]
pub fn take_in(path: &str, content: Option<Vec<u8>>) {
    contents().take_in(path.as_ref(), content);
}

/// The files that have changed since this was last asked.
#[wasm_bindgen]
pub fn take_changes() -> Vec<String> {
    std::mem::take(&mut contents().changed).iter().map(|it| it.display().to_string()).collect()
}

#[wasm_bindgen]
pub fn all_paths() -> Vec<String> {
    contents().files.keys().map(|path| path.display().to_string()).collect()
}

#[wasm_bindgen]
pub fn content_of(path: &str) -> Option<Vec<u8>> {
    contents().files.get(Path::new(path)).cloned()
}

/// Before another tab's files take the place of some that this one could not store.
#[wasm_bindgen]
pub fn set_aside() -> Result<(), JsError> {
    games::export(&catalog(), &Store::at(STORE), ASIDE.as_ref(), true)?;
    Ok(())
}

/// And after that, as if it came from another device.
#[wasm_bindgen]
pub fn merge_what_was_set_aside() -> Result<(), JsError> {
    games::import(&catalog(), &Store::at(STORE), ASIDE.as_ref())?;
    contents().set(ASIDE.as_ref(), None);
    Ok(())
}
