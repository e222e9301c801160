//! What the reader of lists is told, and what it has to tell. Lines and columns are counted from 1.

use super::List;
use crate::text::Encoding;
use crate::word::Rules;

/// How much of an entry is quoted.
const QUOTED: usize = 40;

/// What the user knows and a file may not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Overrides the guess.
    pub encoding: Option<Encoding>,
    /// Where the words are: the name or number of a column, key or array, or `all`.
    pub column: Option<String>,
    /// No line is a heading, a total or the header of a table.
    pub has_no_headings: bool,
    /// Whether `á` is read as `a`.
    pub ignores_accents: bool,
}

/// What became of a file's entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The column, key or array that was read, if the file has others with text.
    pub column: Option<Column>,
    /// The old code page that the file was taken to be in.
    pub guessed: Option<Encoding>,
    /// One for each reason that applies.
    pub left_out: Vec<LeftOut>,
}

/// The entries that were left out for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    /// Why.
    pub reason: Reason,
    /// How many.
    pub count: usize,
    /// One of them.
    pub example: Entry,
}

/// Why an entry is not among the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It is several words, such as `ice cream`.
    Phrase,
    /// It has a character that is no letter, such as `don't`.
    NotLetters,
    /// It is too short or too long to be played.
    Length,
    /// It has a capital, in a dictionary where only names have.
    Name,
    /// It is in the list already.
    Repeat,
    /// It is a title, a heading or a table's total.
    Heading,
}

/// A piece of a file.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("\"{text}\"{}", line.map(|line| format!(" on line {line}")).unwrap_or_default())]
pub struct Entry {
    /// None in JSON and source code.
    pub line: Option<usize>,
    /// Its first characters.
    pub text: String,
}

/// A column of a table, a key in JSON or an array in source code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Its place among the file's others.
    pub number: usize,
    /// Its header, key or variable.
    pub name: Option<String>,
    /// Its first entry.
    pub example: String,
}

/// Why a file gives no [`List`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "a message says what its variant means")]
pub enum ListError {
    #[error("The list is larger than the limit of {} MiB.", List::LARGEST >> 20)]
    TooLarge,
    /// More than [`List::MOST_WORDS`] entries of a playable length, or too many values or keys to hold.
    #[error(
        "The list has more than the limit of {} words, or too many other values and keys.",
        List::MOST_WORDS
    )]
    TooMany,
    /// A spreadsheet, an archive or some other binary file.
    #[error("This is not a text file. Save the list as plain text or CSV, one word a line.")]
    NotText,
    /// This line has a zero byte, or bytes that are not in the encoding that the file states.
    #[error(
        "{0} has a zero byte (NUL) or another that is no text. Mend it, or save the list again as UTF-8."
    )]
    Damaged(Entry),
    /// Nothing but blank lines and comments.
    #[error("The list has no words.")]
    Empty,
    /// Most entries are no words, like this one. With it comes the code page that was guessed, if one was.
    #[error("Most entries are not words, such as {0}.")]
    NoWords(Entry, Option<Encoding>),
    #[error("No word has {} to {} letters.", Rules::LENGTHS.start(), Rules::LENGTHS.end())]
    NoPlayableLength,
    #[error("The words may be in any of {} columns.", .0.len())]
    WhichColumn(Vec<Column>),
    /// The column that was asked for is none of these.
    #[error("The list has no such column.")]
    NoSuchColumn(Vec<Column>),
    #[error("{0} may be several words of the list, or something else.")]
    Unclear(Entry),
    #[error(
        "{0} has another number of cells than the other rows, so its word cannot be told. Put \
        quotation marks around a cell with a comma in it."
    )]
    Shifted(Entry),
    /// A quotation mark or a bracket here has no partner, or a word among quoted ones has no quotation marks.
    #[error("A quotation mark or a bracket is missing at {0}.")]
    Syntax(Entry),
}

impl Options {
    pub(super) fn takes_all(&self) -> bool {
        self.asks_for("all")
    }

    pub(super) fn asks_for(&self, name: &str) -> bool {
        self.column.as_ref().is_some_and(|column| column.to_lowercase() == name.to_lowercase())
    }
}

impl Entry {
    pub(super) fn new(line: impl Into<Option<usize>>, text: &str) -> Self {
        Self { line: line.into(), text: excerpt(text) }
    }

    /// The line that has this byte of the file.
    pub(super) fn at(file: &str, place: usize) -> Self {
        let start = file[..place].rfind('\n').map_or(0, |end| end + 1);
        let shown = if place - start < QUOTED { start } else { place };
        Self::new(file[..place].matches('\n').count() + 1, &file[shown..])
    }
}

pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(QUOTED).take_while(|&c| c != '\n').collect()
}
