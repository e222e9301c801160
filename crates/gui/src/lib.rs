//! The window: draws the app's view with macroquad, and hands it keys and clicks.
//!
//! All glyphs and shapes are drawn from one texture, since macroquad allocates buffers at each change of texture. Scripts
//! that Inter lacks are found with fontdb and shaped with rustybuzz. On X11, `x11/` opens connections of its own for what
//! miniquad leaves out: dead keys, repainting, and a heartbeat after any activity, without which its loop can sleep on input
//! that has come.
//!
//! This crate serves gridwise's own programs: its items may change in any release.

mod board;
mod clipboard;
mod icon;
mod input;
mod labels;
mod paint;
pub mod preview;
mod screen;
mod ui;
mod widgets;
mod window;
#[cfg_attr(not(target_os = "linux"), path = "x11/absent.rs")]
mod x11;

use std::io::{self, Write};
use std::process::ExitCode;

use gridwise_app::{Error, WindowArgs};

pub fn main() -> ExitCode {
    gridwise_native::install();
    let start = gridwise_native::arguments::<WindowArgs>().game.start();
    let opened = match start {
        Err(error) if window::HAS_CONSOLE => Err(error),
        start => window::open(start),
    };
    match opened {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report(&error);
            ExitCode::FAILURE
        }
    }
}

fn report(error: &Error) {
    _ = writeln!(io::stderr(), "gridwise-gui: {error}");
}
