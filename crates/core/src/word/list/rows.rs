//! Splits a table into rows and cells.

use super::lines::{bare, lines, pieces, without_comment};
use super::{Entry, ListError, Result};

/// What may stand between a word and its meaning.
const GLOSSES: [&str; 6] = [" - ", " – ", " — ", ": ", " = ", " ("];
/// No table has more cells in a row.
const MOST_CELLS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    Csv(u8),
    Gloss,
    Space,
}

pub struct Row {
    pub line: usize,
    /// Without the empty ones at its end.
    pub cells: Vec<String>,
}

impl Row {
    fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let cells = cells.into_iter().take(MOST_CELLS);
        let mut cells: Vec<String> = cells.map(|cell| bare(cell).into()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        Self { line, cells }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// The one word at the start of the line, and the meaning after it.
fn split_gloss(line: &str) -> Option<(&str, &str)> {
    let (at, sign) = GLOSSES.into_iter().filter_map(|sign| Some((line.find(sign)?, sign))).min()?;
    let word = bare(&line[..at]);
    (pieces(word).count() == 1).then(|| (word, &line[at + sign.len()..]))
}

/// The rows that are neither blank nor comments.
pub fn rows(text: &str, delimiter: Delimiter) -> Box<dyn Iterator<Item = Result<Row>> + '_> {
    let split = move |(number, line)| match (delimiter, split_gloss(line)) {
        (Delimiter::Gloss, Some((word, meaning))) => Row::new(number, [word, meaning]),
        (Delimiter::Space, _) if !line.ends_with(':') => Row::new(number, line.split_whitespace()),
        _ => Row::new(number, [line]),
    };
    match delimiter {
        Delimiter::Csv(byte) => Box::new(csv_rows(text, byte)),
        Delimiter::Gloss | Delimiter::Space => Box::new(lines(text).map(split).map(Ok)),
    }
}

fn csv_rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row>> {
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
                return Some(Err(ListError::Syntax(Entry::new(line, written))));
            }
            let is_numbered = record.len() > 1 && &record[0] == "#";
            if is_numbered || without_comment(written).contains(char::is_alphanumeric) {
                return Some(Ok(Row::new(line, record.iter().map(without_comment))));
            }
        }
        None
    })
}

/// A stray quotation mark makes one cell of all the lines up to the next.
fn swallows_lines(cell: &str, written: &str) -> bool {
    cell.contains('\n') && !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
}
