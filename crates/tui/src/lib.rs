//! The terminal UI: draws the app's view with ratatui, and hands it keys and clicks.
//!
//! This crate serves gridwise's own programs: its items may change in any release.

mod board;
mod console;
mod direction;
mod input;
mod painter;
pub mod preview;
mod screen;
mod skin;
#[cfg(test)]
mod snapshots;
mod terminal;
mod ui;
mod widgets;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use gridwise_app::{App, Result, TerminalArgs, refuse};

use crate::console::Console;
use crate::skin::Colours;
use crate::terminal::Terminal;
use crate::ui::Ui;

/// While something moves or thinks.
const FRAME: Duration = Duration::from_millis(16);
/// While a friend may move, or a clock runs.
const GLANCE: Duration = Duration::from_millis(100);
/// At rest the loop only wakes to see whether a signal has come.
const REST: Duration = Duration::from_millis(500);

pub fn main() -> ExitCode {
    gridwise_native::install();
    run(&gridwise_native::arguments()).unwrap_or_else(|error| {
        _ = writeln!(io::stderr(), "gridwise-tui: {error}");
        ExitCode::FAILURE
    })
}

fn run(args: &TerminalArgs) -> Result<ExitCode> {
    let start = args.game.start()?;
    if !io::stdout().is_terminal()
        || !io::stdin().is_terminal()
        || std::env::var_os("TERM").is_some_and(|term| term == "dumb")
    {
        refuse!(
            "This program needs a terminal. \"gridwise\" plays through pipes, and \"gridwise-gui\" in a window."
        );
    }
    let mut ui =
        Ui::new(App::new(gridwise_native::store(), start)?, Colours::of_terminal(), args.ascii);
    let mut terminal = Terminal::take()?;
    let (mut console, mut is_stale) = (Console::default(), true);
    while !ui.app.has_quit() {
        if let Some(status) = gridwise_native::signals::received() {
            return Ok(ExitCode::from(status));
        }
        is_stale |= terminal.follow_job_control()?;
        let is_moving = ui.is_moving();
        if ui.app.poll() || is_stale || is_moving {
            terminal.draw(|buffer| ui.draw(buffer))?;
        }
        let is_moving = is_moving || ui.is_moving();
        is_stale = is_moving;
        for event in console.events(if is_moving { FRAME } else { pace(&ui.app) })? {
            is_stale |= ui.handle(&event);
        }
        if let Some(Err(error)) = ui.app.take_clipboard().map(|text| terminal.copy(&text)) {
            ui.app.report_failure(error.into());
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// How long the loop waits for input before it looks for other news.
fn pace(app: &App) -> Duration {
    match (app.is_awaiting(), app.is_busy()) {
        (true, _) => FRAME,
        (false, true) => GLANCE,
        (false, false) => REST,
    }
}
