//! Taking over the terminal, and giving it back on every kind of exit: a quit, an error, a panic or a signal; and
//! for as long as the program is suspended.

use std::io::{self, Stdout, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use gridwise_native::children;
use gridwise_native::signals;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use crate::direction;

pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<Stdout>>,
    signals: Signals,
}

#[derive(Default)]
struct Signals {
    suspend: Arc<AtomicBool>,
    resume: Arc<AtomicBool>,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let terminal = Self {
            screen: ratatui::Terminal::new(CrosstermBackend::new(stdout()))?,
            signals: watch_signals()?,
        };
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // After a worker's panic the screen is still in use, and its job tells the player.
            if std::thread::current().name() == Some("main") {
                restore();
                report(panic);
            }
        }));
        enter()?;
        Ok(terminal)
    }

    /// Suspends the program if it was asked to. True once it has been resumed, and all must be drawn again.
    pub fn follow_job_control(&mut self) -> io::Result<bool> {
        if self.signals.suspend.swap(false, Ordering::Relaxed) {
            restore();
            #[cfg(unix)]
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
            self.signals.resume.store(true, Ordering::Relaxed);
        }
        let has_resumed = self.signals.resume.swap(false, Ordering::Relaxed);
        if has_resumed {
            // After SIGSTOP the shell has left raw mode behind crossterm's back.
            disable_raw_mode()?;
            enter()?;
            self.screen.resize(self.screen.size()?.into())?;
        }
        Ok(has_resumed)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.screen.draw(|frame| draw(frame.buffer_mut())).map(|_| ())
    }

    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Through ratatui, which would otherwise try again itself and panic if the terminal has gone.
        if self.screen.show_cursor().is_err() {
            restore();
            children::exit(signals::received().unwrap_or(1));
        }
        restore();
    }
}

fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    // The old Windows console has no such mode.
    _ = execute!(stdout(), EnableBracketedPaste);
    execute!(stdout(), EnterAlternateScreen, EnableMouseCapture, Print(direction::AS_SENT))
}

fn restore() {
    _ = execute!(stdout(), Print(direction::AS_THE_TERMINAL_LIKES), DisableBracketedPaste);
    _ = execute!(stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    _ = disable_raw_mode();
}

fn watch_signals() -> io::Result<Signals> {
    signals::watch(|| (), restore)?;
    let signals = Signals::default();
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGCONT, SIGTSTP};
        signal_hook::flag::register(SIGTSTP, Arc::clone(&signals.suspend))?;
        signal_hook::flag::register(SIGCONT, Arc::clone(&signals.resume))?;
        end_if_stuck();
    }
    Ok(signals)
}

/// Once its terminal has closed, crossterm reads from it for ever and never returns to our loop.
#[cfg(unix)]
fn end_if_stuck() {
    use std::io::IsTerminal;
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(1);
    std::thread::spawn(move || {
        while io::stdin().is_terminal() {
            std::thread::sleep(PATIENCE);
        }
        std::thread::sleep(PATIENCE);
        restore();
        children::exit(1);
    });
}
