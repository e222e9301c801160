//! The licences of all that others have made. `build.rs` joins and deflates them.

use miniz_oxide::inflate::decompress_to_vec;

use crate::asset::asset;
use crate::{Absent, Asset};

pub(crate) static PACKED: Asset =
    asset!("notices", "the licences", WhenNeeded, concat!(env!("OUT_DIR"), "/notices.deflate"));

pub fn notices() -> Result<String, Absent> {
    let text = decompress_to_vec(PACKED.bytes()?).ok().and_then(|it| String::from_utf8(it).ok());
    text.ok_or(Absent::Unreachable(PACKED.title))
}
