//! A signal that asks the program to end. It then ends as on quitting: clocks are saved, and outside engines stopped.

use std::sync::atomic::{AtomicU8, Ordering};

static STATUS: AtomicU8 = AtomicU8::new(0);

/// The exit status that a shell expects, once such a signal has come.
pub fn received() -> Option<u8> {
    Some(STATUS.load(Ordering::Relaxed)).filter(|&status| status != 0)
}

/// From now on such a signal calls `wake`. A program that has not ended soon after is stuck, and is ended after `tidy`.
#[cfg(unix)]
pub fn watch(wake: impl FnOnce() + Send + 'static, tidy: fn()) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(3);
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        let Some(status) = signals.forever().next().map(|signal| 128 + signal as u8) else {
            return;
        };
        STATUS.store(status, Ordering::Relaxed);
        wake();
        std::thread::sleep(PATIENCE);
        tidy();
        crate::children::exit(status);
    })?;
    Ok(())
}

/// Windows has no such signals.
#[cfg(not(unix))]
pub fn watch(_wake: impl FnOnce(), _tidy: fn()) -> std::io::Result<()> {
    Ok(())
}
