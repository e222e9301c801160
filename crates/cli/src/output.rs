//! Standard output: sentences for people, or JSON for scripts.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use gridwise_app::{Error, Result};
use serde::Serialize;

pub struct Output {
    stream: Box<dyn Write>,
    pub is_json: bool,
    /// The first failure. Nothing is written after it.
    failure: Option<io::Error>,
}

impl Output {
    pub fn new(stream: impl Write + 'static, is_json: bool) -> Self {
        Self { stream: Box::new(stream), is_json, failure: None }
    }

    /// Colours are dropped where there is no terminal, and under `NO_COLOR`.
    pub fn standard(is_json: bool) -> Self {
        Self::new(anstream::stdout(), is_json)
    }

    /// Whichever of the two forms was asked for.
    pub fn answer(&mut self, json: impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        let line =
            if self.is_json { serde_json::to_string(&json).map_err(Error::new)? } else { text() };
        self.write(&(line + "\n"));
        Ok(())
    }

    pub fn document(&mut self, text: &str) -> Result<()> {
        self.answer(serde_json::json!({ "text": text }), || text.trim_end().to_owned())
    }

    pub fn write(&mut self, text: &str) {
        if self.failure.is_none() {
            self.failure =
                self.stream.write_all(text.as_bytes()).and_then(|()| self.stream.flush()).err();
        }
    }

    pub fn is_closed(&self) -> bool {
        self.failure.is_some()
    }

    /// A reader that has seen enough and closed the pipe is no failure.
    pub fn check(&mut self) -> Result<()> {
        let failure = self.failure.take().filter(|error| error.kind() != ErrorKind::BrokenPipe);
        failure.map_or(Ok(()), |error| Err(Error::from(error).at("standard output")))
    }
}

/// One line on standard error.
pub fn note(text: impl Display) {
    _ = writeln!(io::stderr(), "gridwise: {text}");
}
