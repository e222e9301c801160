//! Word lists as people really save them.
//!
//! A file is JSON, source code or plain text. The parser of each hands every entry to a `Harvest`, which keeps the
//! words and counts the rest. Where a file has several columns, keys or arrays, `fields` says which holds the words.
//! What could be read in two ways is refused, and one of the [`Options`] settles it.

mod cells;
mod fields;
mod harvest;
mod header;
mod headings;
mod lexer;
mod lines;
mod node;
mod plain;
mod report;
mod rows;
mod source;
mod table;
mod tree;

use std::fmt;

use harvest::{Harvest, TURKISH_LETTERS};
pub use report::{Column, Entry, LeftOut, Options, ReadError, Reason, Report};

use super::{Orthography, Rules, Word, WordError};
use crate::text::{self, Text};

/// The words of a file that have a playable length, sorted, each once. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    words: Vec<Word>,
    orthography: Orthography,
    /// For each length, how many words lost their accents.
    folded: [usize; Word::LONGEST + 1],
}

/// Why a file gives no [`List`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    /// More than [`List::LARGEST`] bytes.
    TooLarge,
    /// More than [`List::MOST_WORDS`] entries of a playable length.
    TooMany,
    /// A spreadsheet, an archive or some other binary file.
    NotText,
    /// Nothing but blank lines and comments.
    Empty,
    /// No entry is a word, or it is not clear what the words are. This is the first such entry; lines count from 1.
    NoWords {
        /// Where it stands.
        line: usize,
        /// Its first characters.
        entry: String,
        /// Why it is no word.
        cause: WordError,
    },
    /// There are words, but none has a length in [`Rules::LENGTHS`].
    NoPlayableLength,
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "the list is larger than {} bytes", List::LARGEST),
            Self::TooMany => write!(f, "the list has more than {} words", List::MOST_WORDS),
            Self::NotText => f.write_str("the list is not text"),
            Self::Empty => f.write_str("the list is empty"),
            Self::NoWords { line, entry, cause } => {
                write!(f, "no entry is a word; in {entry:?} on line {line}, {cause}")
            }
            Self::NoPlayableLength => f.write_str("no word has a playable length"),
        }
    }
}

impl std::error::Error for ListError {}

impl List {
    /// In bytes: twice the largest dictionary that Debian ships.
    pub const LARGEST: usize = 128 << 20;
    /// Repeats included. It keeps the memory for reading a list under half a gibibyte.
    pub const MOST_WORDS: usize = 4_000_000;

    /// Reads the content of a file: plain words, a table, JSON, or an array in source code.
    pub fn read(bytes: &[u8]) -> Result<Self, ListError> {
        Ok(Self::read_with(bytes, &Options::default())?.0)
    }

    /// As [`List::read`], with options, an account of what was left out, and more exact refusals.
    #[doc(hidden)]
    pub fn read_with(bytes: &[u8], options: &Options) -> Result<(Self, Report), ReadError> {
        if bytes.len() > Self::LARGEST {
            return Err(ListError::TooLarge.into());
        }
        let text = text::read(bytes, options.encoding);
        if !is_text(&text.content) {
            return Err(not_text(&text.content));
        }
        if options.encoding.is_none()
            && let Some(line) = damaged_line(bytes, &text)
        {
            return Err(ReadError::Damaged { line });
        }
        let content = lines::with_plain_ends(&text.content);
        let mut orthography = Orthography {
            is_turkish: TURKISH_LETTERS.iter().any(|letter| content.contains(letter)),
            ignores_accents: options.ignores_accents,
            splits_syllables: false,
        };
        let mut harvest = parse(&content, options, orthography)?;
        if harvest.fitting_orthography() != orthography {
            orthography = harvest.fitting_orthography();
            harvest = parse(&content, options, orthography)?;
        }
        let (list, report) = harvest.finish()?;
        Ok((list, Report { guessed: text.guessed, ..report }))
    }

    /// The words, sorted.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub(super) fn lengths(&self) -> Vec<u8> {
        let is_present = |&length: &usize| self.words.iter().any(|word| word.len() == length);
        Rules::LENGTHS.filter(is_present).map(|length| length as u8).collect()
    }

    /// The conventions by which it was read.
    #[doc(hidden)]
    pub fn orthography(&self) -> Orthography {
        self.orthography
    }

    pub(super) fn folded(&self, length: u8) -> usize {
        self.folded[usize::from(length)]
    }
}

fn parse(text: &str, options: &Options, orthography: Orthography) -> Result<Harvest, ReadError> {
    let mut harvest = Harvest::new(orthography);
    let (block, around) = lines::fenced(text).unzip();
    let text = block.as_deref().unwrap_or(text);
    for line in around.into_iter().flatten() {
        harvest.leave_out(Reason::Heading, line.number, line.text);
    }
    if let Some(json) = node::from_json(text)? {
        tree::read(&json, options, &mut harvest)?;
    } else if source::is_source(text) {
        tree::read(&source::parse(text)?, options, &mut harvest)?;
    } else {
        plain::read(text, options, &mut harvest)?;
    }
    Ok(harvest)
}

/// A web page does not count: its tags would pass for words.
fn is_text(content: &str) -> bool {
    !text::is_binary(content) && !text::is_markup(content)
}

/// A zero byte among text may be an export's padding or a crash's damage, so its line is named.
fn not_text(content: &str) -> ReadError {
    match content.split_once('\0') {
        Some((before, _)) if content.split('\0').take(4096).all(is_text) => {
            ReadError::ZeroByte { line: lines::with_plain_ends(before).split('\n').count() }
        }
        _ => ListError::NotText.into(),
    }
}

/// The first line that spoils a Unicode file. Read in some old code page instead, all its other words would change.
fn damaged_line(bytes: &[u8], text: &Text) -> Option<usize> {
    if text.guessed.is_some() {
        let (mut good, mut bad) = (0, 0);
        for chunk in bytes.utf8_chunks() {
            good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
            bad += usize::from(!chunk.invalid().is_empty());
        }
        if good >= bad {
            return Some(bytes.utf8_chunks().next()?.valid().matches('\n').count() + 1);
        }
    }
    if !text.is_damaged {
        return None;
    }
    Some(text.content.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER))? + 1)
}
