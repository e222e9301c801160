//! What a browser shows of gridwise. `parts` has the components and the styles of both pages: `friend`, which the
//! server carries inside it, and `program`, which `packaging/build-web` puts together with the WebAssembly.
//!
//! This crate serves gridwise's own programs: its items may change in any release.

use include_dir::{Dir, include_dir};

static FOLDERS: [(&str, Dir); 2] = [
    ("friend", include_dir!("$CARGO_MANIFEST_DIR/friend")),
    ("parts", include_dir!("$CARGO_MANIFEST_DIR/parts")),
];

/// Each file of the friend's page, by its path from the server's front page.
pub fn friends_files() -> impl Iterator<Item = (String, &'static [u8])> {
    FOLDERS.iter().flat_map(|(name, folder)| {
        folder
            .files()
            .map(move |file| (format!("{name}/{}", file.path().display()), file.contents()))
    })
}
