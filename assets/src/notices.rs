//! The licences of all that others have made. `build.rs` joins and deflates them.

use crate::asset::asset;
use crate::{Absent, Asset};

pub(crate) static PACKED: Asset =
    asset!("notices", "the licences", WhenNeeded, concat!(env!("OUT_DIR"), "/notices.deflate"));

pub fn notices() -> Result<String, Absent> {
    PACKED.inflated()
}
