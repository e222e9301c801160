//! The window: draws the app's view with macroquad, and hands it keys and clicks.
//!
//! This crate serves gridwise's own programs: its items may change in any release.

mod board;
mod clipboard;
mod icon;
mod input;
mod labels;
mod paint;
mod screen;
mod ui;
mod widgets;
mod window;
#[cfg_attr(not(target_os = "linux"), path = "x11/absent.rs")]
mod x11;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use gridwise_app::{Error, ScreenArgs};

/// Tic-tac-toe, gomoku, renju and Wordie in a window. With no options it carries on with your last game.
#[derive(Parser)]
#[command(name = "gridwise-gui", version, after_help = ScreenArgs::examples("gridwise-gui"))]
#[group(skip)]
struct Args {
    #[command(flatten)]
    game: ScreenArgs,
}

pub fn main() -> ExitCode {
    match gridwise_app::platform::arguments::read::<Args>().game.start().and_then(window::open) {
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
