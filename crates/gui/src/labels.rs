//! What the window shows and where, so that a test can read it and click a control by its name.
//!
//! If `GRIDWISE_LABELS` names a file, it is kept up to date with one line for each text and each cell of the board:
//! the x and y of its middle in pixels, and its name, which for a cell is such as `@h8`.

use std::path::PathBuf;
use std::{env, fs, io};

use macroquad::math::Vec2;

pub struct Label {
    pub name: String,
    pub middle: Vec2,
}

pub struct LabelFile {
    path: PathBuf,
    written: String,
}

impl LabelFile {
    pub fn if_asked_for() -> Option<Self> {
        Some(Self { path: env::var_os("GRIDWISE_LABELS")?.into(), written: String::new() })
    }

    pub fn update(&mut self, labels: &[Label]) -> io::Result<()> {
        let line =
            |Label { name, middle }: &Label| format!("{:.0} {:.0} {name}\n", middle.x, middle.y);
        let text: String = labels.iter().map(line).collect();
        if text != self.written {
            // Renamed into place, so that a reader never sees half of it.
            let draft = self.path.with_added_extension("new");
            fs::write(&draft, &text)?;
            fs::rename(draft, &self.path)?;
            self.written = text;
        }
        Ok(())
    }
}
