//! Progress on standard error, and Ctrl+C as a request for the best so far.

use std::fmt::Display;
use std::time::Duration;

use gridwise_core::{Budget, Stop};
use indicatif::{ProgressBar, ProgressStyle};

/// The bar shows only on a terminal, and goes when this is dropped.
pub struct LongWork {
    bar: ProgressBar,
    stop: Stop,
}

impl LongWork {
    pub fn start(what: &'static str) -> Self {
        let stop = Stop::default();
        let flag = stop.clone();
        // Without the handler, Ctrl+C simply ends the program; so does a second one.
        _ = ctrlc::set_handler(move || {
            if flag.is_raised() { std::process::exit(130) } else { flag.raise() }
        });
        Self { bar: progress_bar(what), stop }
    }

    pub fn budget(&self) -> Budget {
        Budget { stop: self.stop.clone(), ..Budget::default() }
    }

    pub fn say(&self, message: impl Display) {
        self.bar.set_message(message.to_string());
    }

    /// A line that stays, above the bar.
    pub fn note(&self, message: impl Display) {
        self.bar.suspend(|| crate::output::note(message));
    }

    pub fn advance(&self, done: usize, of: usize) {
        if self.bar.length().is_none() {
            self.bar.set_style(style("{prefix} {bar:24} {pos}/{len} {elapsed} {wide_msg}"));
        }
        self.bar.set_length(of as u64);
        self.bar.set_position(done as u64);
    }
}

impl Drop for LongWork {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

pub fn progress_bar(what: &'static str) -> ProgressBar {
    let bar = ProgressBar::no_length()
        .with_prefix(what)
        .with_style(style("{prefix} {spinner} {elapsed} {wide_msg}"));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}
