//! What the user types, line by line.

use std::io::BufRead;

use gridwise_app::platform::lines::Lines;
use gridwise_app::{Error, Result, refuse};

/// In bytes. The rest of a longer line is skipped.
const LONGEST_LINE: usize = 16 << 10;

pub struct Input<R>(Lines<R>);

impl<R: BufRead> Input<R> {
    pub fn new(source: R) -> Self {
        Self(Lines::new(source, LONGEST_LINE))
    }

    /// None at the end of the input, and a refusal for a line that is too long. Bytes that are not text become a
    /// line that is refused like any other.
    pub fn read_line(&mut self) -> Result<Option<Result<String>>> {
        let line = self.0.read().map_err(|error| Error::from(error).at("standard input"))?;
        Ok(line.map(|line| {
            if line.is_cut {
                refuse!("The line is longer than the limit of {LONGEST_LINE} bytes.");
            }
            Ok(gridwise_core::text::decode(&line.bytes).into_owned())
        }))
    }
}
