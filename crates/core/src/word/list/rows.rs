//! Splits a table into rows and cells.

use super::cells::{is_padding, tokens};
use super::lines::{lines, without_comment};
use super::{Entry, ReadError};

/// The delimiter of a table that has none: its columns are the first word and all the rest.
pub const SPACE: &str = " ";
/// The same, where the user has asked for a later column: every word or number is one.
pub const SPACES: &str = "  ";
/// No table is wider, and a list on one line is not read as a table.
const MOST_CELLS: usize = 200;

pub struct Row {
    /// Where it starts.
    pub line: usize,
    /// Trimmed.
    pub cells: Vec<String>,
}

impl Row {
    fn new<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Self {
        Self {
            line,
            cells: cells
                .take(MOST_CELLS)
                .map(|cell| cell.trim_matches(is_padding).to_owned())
                .collect(),
        }
    }

    /// Without the empty cells at its end.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

/// The rows that are neither blank nor comments.
pub fn rows<'a>(
    text: &'a str,
    delimiter: &'static str,
) -> Box<dyn Iterator<Item = Result<Row, ReadError>> + 'a> {
    match delimiter.as_bytes() {
        &[byte @ (b',' | b';' | b'\t' | b'|')] => Box::new(csv_rows(text, byte)),
        b" " => Box::new(
            lines(text)
                .map(|line| Ok(Row::new(line.number, first_and_rest(line.text).into_iter()))),
        ),
        b"  " => Box::new(
            lines(text).map(|line| Ok(Row::new(line.number, line.text.split_whitespace()))),
        ),
        _ => Box::new(
            lines(text).map(move |line| Ok(Row::new(line.number, line.text.split(delimiter)))),
        ),
    }
}

fn first_and_rest(line: &str) -> [&str; 2] {
    let first = tokens(line).next().unwrap_or_default();
    [first, line.split_once(first).unwrap_or_default().1]
}

fn csv_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, ReadError>> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let (mut start, mut next_line) = (0, 1);
    std::iter::from_fn(move || {
        // Text in memory, with rows of any width, leaves the reader no way to fail.
        while reader.read_record(&mut record).ok()? {
            // The reader's own line numbers do not count the blank lines that it skips.
            let end = reader.position().byte() as usize;
            let written = text.get(start..end)?.trim_start_matches(['\r', '\n']);
            let line = next_line + text[start..end - written.len()].matches('\n').count();
            (start, next_line) = (end, line + written.matches('\n').count());
            if record.iter().take(MOST_CELLS).any(|cell| swallows_lines(cell, written)) {
                return Some(Err(ReadError::Syntax(Entry::new(line, written))));
            }
            let is_numbered = record.len() > 1 && &record[0] == "#";
            if is_numbered || without_comment(written).contains(char::is_alphanumeric) {
                return Some(Ok(Row::new(line, record.iter().map(without_remark))));
            }
        }
        None
    })
}

/// A stray quotation mark makes one cell of all the lines up to the next.
fn swallows_lines(cell: &str, written: &str) -> bool {
    cell.contains('\n') && !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}

fn without_remark(cell: &str) -> &str {
    let kept = without_comment(cell);
    if kept.ends_with(' ') { kept } else { cell }
}
