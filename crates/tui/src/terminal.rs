//! Taking over the terminal, and giving it back on every kind of exit: a quit, an error, a panic or a signal.

use std::io::{self, Stdout, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<Stdout>>,
    /// The number of the signal that asked us to end, or 0.
    signal: Arc<AtomicUsize>,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let terminal = Self {
            screen: ratatui::Terminal::new(CrosstermBackend::new(stdout()))?,
            signal: watch_signals()?,
        };
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // After a worker's panic the screen is still in use.
            if std::thread::current().name() == Some("main") {
                restore();
            }
            report(panic);
        }));
        enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(terminal)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.screen.draw(|frame| draw(frame.buffer_mut())).map(|_| ())
    }

    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// The exit status that a shell expects, once a signal has come.
    pub fn signal(&self) -> Option<u8> {
        match self.signal.load(Ordering::Relaxed) {
            0 => None,
            signal => Some(128 + signal as u8),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Through ratatui, which would otherwise try again itself and panic if the terminal has gone.
        if self.screen.show_cursor().is_err() {
            restore();
            std::process::exit(self.signal().unwrap_or(1).into());
        }
        restore();
    }
}

fn restore() {
    _ = execute!(stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    _ = disable_raw_mode();
}

fn watch_signals() -> io::Result<Arc<AtomicUsize>> {
    let flag = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register_usize(signal, Arc::clone(&flag), signal as usize)?;
        }
        end_if_stuck(Arc::clone(&flag));
    }
    Ok(flag)
}

/// Once its terminal has closed, crossterm reads from it for ever and never returns to our loop.
#[cfg(unix)]
fn end_if_stuck(signal: Arc<AtomicUsize>) {
    use std::io::IsTerminal;
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(1);
    std::thread::spawn(move || {
        while signal.load(Ordering::Relaxed) == 0 && io::stdin().is_terminal() {
            std::thread::sleep(PATIENCE);
        }
        std::thread::sleep(PATIENCE);
        restore();
        std::process::exit(1);
    });
}
