//! Lines from a pipe or a terminal, of limited length.

use std::io::{self, BufRead, ErrorKind};

/// Reads lines that end in LF, CR LF or CR, as the Gomocup protocol allows.
pub struct Lines<R> {
    input: R,
    limit: usize,
    /// After a CR the other side may be waiting for our answer, so its LF is skipped later, not waited for.
    follows_cr: bool,
}

/// A line without its end.
#[derive(Debug, Default)]
pub struct Line {
    pub bytes: Vec<u8>,
    /// Whether it went on past the limit. The rest was skipped.
    pub is_cut: bool,
}

impl<R: BufRead> Lines<R> {
    /// The `limit` is in bytes.
    pub fn new(input: R, limit: usize) -> Self {
        Self { input, limit, follows_cr: false }
    }

    /// None at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut line = Line::default();
        loop {
            let chunk = match self.input.fill_buf() {
                Ok([]) => return Ok((!line.bytes.is_empty()).then_some(line)),
                Ok(chunk) => chunk,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            // Text mode on Windows makes CR CR LF of a script's CR LF.
            if std::mem::take(&mut self.follows_cr)
                && let Some(rest) =
                    ["\n", "\r\n"].iter().find(|rest| chunk.starts_with(rest.as_bytes()))
            {
                self.input.consume(rest.len());
                continue;
            }
            let length = chunk.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
            let room = self.limit - line.bytes.len();
            line.bytes.extend(&chunk[..length.min(room)]);
            line.is_cut |= length > room;
            if let Some(&end) = chunk.get(length) {
                self.follows_cr = end == b'\r';
                self.input.consume(length + 1);
                return Ok(Some(line));
            }
            self.input.consume(length);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    /// However the text is split into reads. A line that was cut ends in a plus.
    fn assert_lines(text: &str, expected: &[&str]) {
        let shown = |line: Line| {
            String::from_utf8(line.bytes).unwrap() + if line.is_cut { "+" } else { "" }
        };
        for buffer in 1..=text.len() {
            let mut lines = Lines::new(BufReader::with_capacity(buffer, text.as_bytes()), 4);
            let found: Vec<_> = std::iter::from_fn(|| lines.read().unwrap()).map(shown).collect();
            assert_eq!(found, expected, "in reads of {buffer} bytes");
        }
    }

    #[test]
    fn every_kind_of_line_end_counts_once() {
        assert_lines("a\nb\r\n\nc\r\rd\r\n", &["a", "b", "", "c", "", "d"]);
    }

    #[test]
    fn a_doubled_carriage_return_before_a_line_feed_adds_no_line() {
        let mut lines = Lines::new(&b"a\r\r\nb\r\r\n"[..], 4);
        let found = std::iter::from_fn(|| lines.read().unwrap()).map(|line| line.bytes);
        assert_eq!(found.collect::<Vec<_>>(), [b"a", b"b"]);
    }

    #[test]
    fn a_long_line_is_cut_and_the_next_one_is_whole() {
        assert_lines("four\rseventeen\nsix\neight", &["four", "seve+", "six", "eigh+"]);
    }
}
