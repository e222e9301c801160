//! What there is to say about word lists.

use std::path::Path;

use gridwise_core::word::list::{Column, LeftOut, Reason, Report};
use gridwise_core::word::{List, ListError};

use crate::Error;
use crate::platform::text::{count, listed, printable, quoted};

/// No more columns than this are named in a refusal.
const COLUMNS_NAMED: usize = 6;

/// What became of a file's entries, in a game with words of so many letters.
pub fn account(path: &Path, list: &List, report: &Report, length: u8) -> String {
    let Report { column, guessed, left_out } = report;
    let used = list.words().iter().filter(|word| word.len() == usize::from(length)).count();
    let (name, others) =
        (path.file_name().unwrap_or_default().display(), list.words().len() - used);
    let mut text = format!("{name}: read {} of {length} letters", count(used, "word"));
    if let Some(column) = column {
        text += &format!(" from {}", column_name(column));
    }
    let mut reasons = Vec::from_iter((others > 0).then(|| format!("{others} of other lengths")));
    reasons.extend(left_out.iter().map(reason));
    match others + left_out.iter().map(|left| left.count).sum::<usize>() {
        0 => text += ", and left none out.",
        total => text += &format!(", and left out {total}: {}.", listed(reasons, "and")),
    }
    if let Some(encoding) = guessed {
        text += &format!(" It seems to be in {encoding}; if not, name its --encoding.");
    }
    if list.orthography().splits_syllables {
        text += " Each jamo takes a tile.";
    }
    printable(&text)
}

fn reason(LeftOut { reason, count: number, example }: &LeftOut) -> String {
    let which = match reason {
        Reason::Phrase => count(*number, "phrase"),
        Reason::NotLetters => format!("{number} with more than letters"),
        Reason::Length => format!("{number} too short or too long to play"),
        Reason::Name => count(*number, "name"),
        Reason::Repeat => count(*number, "repeat"),
        Reason::Heading => count(*number, "heading"),
    };
    format!("{which} ({}{example})", if *number > 1 { "such as " } else { "" })
}

fn column_name(column: &Column) -> String {
    column.name.as_deref().map_or_else(|| format!("column {}", column.number), quoted)
}

fn columns(columns: &[Column], conjunction: &str) -> String {
    let named = columns.iter().take(COLUMNS_NAMED);
    let named = named.map(|column| format!("{} ({}, ...)", column_name(column), column.example));
    let more = columns.len().saturating_sub(COLUMNS_NAMED);
    listed(named.chain((more > 0).then(|| format!("{more} more"))), conjunction)
}

/// `flag` is the one that chooses this list's column.
pub fn refusal(error: ListError, flag: &str) -> Error {
    let or_all = format!("or take every word with {flag} all.");
    Error::new(match &error {
        ListError::NoWords(example, Some(encoding)) => format!(
            "Read as {encoding}, most entries are not words, such as {example}. Name the --encoding: \
             with utf-8, only damaged words are left out."
        ),
        ListError::WhichColumn(found) => {
            let found = columns(found, "or");
            format!(
                "The words may be in {found}. Choose with {flag} and a name or number, {or_all}"
            )
        }
        ListError::NoSuchColumn(found) => format!("{error} It has {}.", columns(found, "and")),
        ListError::Unclear(_) => {
            format!("{error} Put # before it, choose a column with {flag} and its number, {or_all}")
        }
        _ => error.to_string(),
    })
}
