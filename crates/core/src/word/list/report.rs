//! What the reader of lists is told, and what it has to tell. Lines and columns are counted from 1.

use std::fmt;

use super::ListError;
use crate::text::Encoding;
use crate::word::WordError;

/// How much of an entry is quoted.
const QUOTED: usize = 40;

/// What the user knows and a file may not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Overrides the guess.
    pub encoding: Option<Encoding>,
    /// Where the words are: the name or number of a column, key or array, or `all`.
    pub column: Option<String>,
    /// Lines that look like a title or a heading are words like all others.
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
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Why a file gives no list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// It has no words, however it is read.
    List(ListError),
    /// Some bytes are not in the encoding that the rest of the file has.
    Damaged {
        /// Where the first are.
        line: usize,
    },
    /// It would be text but for zero bytes.
    ZeroByte {
        /// Where the first is.
        line: usize,
    },
    /// Any of these might hold the words.
    WhichColumn(Vec<Column>),
    /// The column that was asked for is none of these.
    NoSuchColumn(Vec<Column>),
    /// This line might be several words of the list, or one with a remark.
    Unclear(Entry),
    /// This row has more cells than the others, so its columns may have shifted.
    Shifted(Entry),
    /// A quotation mark or a bracket here has no partner, or a word among quoted ones has no quotation marks.
    Syntax(Entry),
    /// JSON or source code has more than [`List::MOST_WORDS`](super::List::MOST_WORDS) values, or nests too deeply.
    TooComplex,
}

impl Options {
    pub(super) fn takes_all(&self) -> bool {
        self.column.as_ref().is_some_and(|column| column.eq_ignore_ascii_case("all"))
    }
}

impl Entry {
    pub(super) fn new(line: impl Into<Option<usize>>, text: &str) -> Self {
        Self { line: line.into(), text: excerpt(text) }
    }
}

pub(super) fn excerpt(text: &str) -> String {
    text.trim().chars().take(QUOTED).take_while(|&c| c != '\n').collect()
}

impl From<ListError> for ReadError {
    fn from(error: ListError) -> Self {
        Self::List(error)
    }
}

/// The nearest of the causes that [`List::read`](super::List::read) can name.
impl From<ReadError> for ListError {
    fn from(error: ReadError) -> Self {
        let Entry { line, text } = match error {
            ReadError::List(error) => return error,
            ReadError::TooComplex => return Self::TooMany,
            ReadError::ZeroByte { .. } => return Self::NotText,
            ReadError::Damaged { line } => Entry::new(line, "\u{fffd}"),
            ReadError::Unclear(entry) | ReadError::Shifted(entry) | ReadError::Syntax(entry) => {
                entry
            }
            ReadError::WhichColumn(columns) | ReadError::NoSuchColumn(columns) => {
                let examples: Vec<_> = columns.into_iter().map(|column| column.example).collect();
                Entry::new(1, &examples.join(","))
            }
        };
        let stray = text.chars().find(|c| !c.is_alphabetic());
        let cause = stray.map_or(WordError::Empty, WordError::NotALetter);
        Self::NoWords { line: line.unwrap_or(1), entry: text, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::List(error) => error.fmt(f),
            Self::Damaged { line } => write!(f, "line {line} is in another encoding"),
            Self::ZeroByte { line } => write!(f, "line {line} has a zero byte"),
            Self::WhichColumn(columns) => write!(f, "{} columns may hold the words", columns.len()),
            Self::NoSuchColumn(_) => f.write_str("the list has no such column"),
            Self::Unclear(entry) => write!(f, "{:?} can be read in two ways", entry.text),
            Self::Shifted(entry) => write!(f, "{:?} has too many cells", entry.text),
            Self::Syntax(entry) => {
                write!(f, "a quotation mark or bracket is missing at {:?}", entry.text)
            }
            Self::TooComplex => f.write_str("the list has too many values, or nests too deeply"),
        }
    }
}

impl std::error::Error for ReadError {}
