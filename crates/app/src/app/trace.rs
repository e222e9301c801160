//! If `GRIDWISE_ACTIONS` names a file, every action asked for is added to it, so that a test can see what a real key
//! did in a real frontend.

use std::fs::File;
use std::io::Write;
use std::sync::LazyLock;

use crate::ui::Action;

static TRACE: LazyLock<Option<File>> = LazyLock::new(|| {
    File::options().create(true).append(true).open(std::env::var_os("GRIDWISE_ACTIONS")?).ok()
});

pub(super) fn note(action: &Action) {
    if let Some(mut file) = TRACE.as_ref() {
        _ = file.write_all(format!("{action:?}\n").as_bytes());
    }
}
