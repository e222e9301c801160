//! What the user types, line by line.

use std::io::{self, BufRead};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use gridwise_app::{Error, Result, refuse};
use gridwise_native::lines;
use gridwise_native::signals;

/// In bytes. The rest of a longer line is skipped.
const LONGEST_LINE: usize = 16 << 10;

/// None at the end of the input, and a refusal for a line that is too long.
pub type Line = Result<Option<Result<String>>>;

pub struct Input<R>(lines::Lines<R>);

/// Standard input, read by another thread, so that the wait for a line can end otherwise. A signal ends the input.
pub struct Lines(Receiver<Line>);

impl Lines {
    pub fn of_standard_input() -> Result<Self> {
        let (sender, lines) = sync_channel(1);
        let ender = sender.clone();
        signals::watch(move || _ = ender.try_send(Ok(None)), || ())?;
        std::thread::Builder::new().spawn(move || {
            let mut input = Input::new(io::stdin().lock());
            while sender.send(input.read_line()).is_ok() {}
        })?;
        Ok(Self(lines))
    }

    pub fn within(&self, patience: Duration) -> Option<Line> {
        if signals::received().is_some() {
            return Some(Ok(None));
        }
        match self.0.recv_timeout(patience) {
            Ok(line) => Some(line),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Ok(None)),
        }
    }
}

impl<R: BufRead> Input<R> {
    pub fn new(source: R) -> Self {
        Self(lines::Lines::new(source, LONGEST_LINE))
    }

    /// Bytes that are not text become a line that is refused like any other.
    pub fn read_line(&mut self) -> Line {
        let line = self.0.read().map_err(|error| Error::from(error).at("standard input"))?;
        Ok(line.map(|line| {
            if line.is_cut {
                refuse!("The line is longer than the limit of {LONGEST_LINE} bytes.");
            }
            Ok(gridwise_core::text::decode(&line.bytes).into_owned())
        }))
    }
}
