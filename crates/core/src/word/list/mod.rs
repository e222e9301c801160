//! Word lists as people save them.
//!
//! A file goes to one of five readers: `json`, `yaml`, `source` for the quoted strings of a program, `table`, and `plain` for
//! words between white space or commas. Where a file has several columns, keys or arrays, `fields` says which holds
//! the words. Each entry goes whole to a `Collector`, which keeps the words and counts the rest. What could be read in
//! two ways is refused, and one of the [`Options`] settles it.

mod collector;
mod fields;
mod json;
mod lines;
mod plain;
mod report;
mod rows;
mod source;
mod strings;
mod table;
mod yaml;

use collector::{Collector, TURKISH_LETTERS};
pub use report::{Column, Entry, LeftOut, ListError, Options, Reason, Report};
use table::Layout;

use super::{Orthography, Rules, Word};
use crate::text::{self, Text};

type Result<T, E = ListError> = std::result::Result<T, E>;

/// The words of a file that have a playable length, sorted, each once. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub(super) words: Vec<Word>,
    orthography: Orthography,
    /// For each length, how many words lost their accents.
    pub(super) folded: [usize; Word::LONGEST + 1],
}

impl List {
    /// In bytes: twice the largest dictionary that Debian ships.
    pub const LARGEST: usize = 128 << 20;
    /// Repeats included. It bounds the memory for reading a list.
    pub const MOST_WORDS: usize = 4_000_000;

    /// Reads the content of a file, and gives an account of what was left out.
    pub fn read(bytes: &[u8], options: &Options) -> Result<(Self, Report), ListError> {
        if bytes.len() > Self::LARGEST {
            return Err(ListError::TooLarge);
        }
        let Text { content, guessed, is_damaged, .. } = text::read(bytes, options.encoding);
        let content = lines::with_plain_ends(&content);
        check_text(&content, is_damaged && options.encoding.is_none())?;
        let orthography = Orthography {
            is_turkish: TURKISH_LETTERS.iter().any(|letter| content.contains(letter)),
            ignores_accents: options.ignores_accents,
            ..Orthography::default()
        };
        let mut collector = parse(&content, options, orthography)?;
        if collector.fitting_orthography() != orthography {
            collector = parse(&content, options, collector.fitting_orthography())?;
        }
        collector.check(options, guessed)?;
        Ok(collector.finish(guessed))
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
    pub fn orthography(&self) -> Orthography {
        self.orthography
    }
}

fn parse(text: &str, options: &Options, orthography: Orthography) -> Result<Collector> {
    let mut collector = Collector::new(orthography);
    // A block that was copied from Markdown has its fences.
    let block = text.trim_end().strip_prefix("```").and_then(|it| it.strip_suffix("```"));
    let text = block.map_or(text, |it| it.trim_start_matches(char::is_alphanumeric));
    if let Some(strings) = json::strings(text)? {
        strings.read(options, &mut collector)?;
    } else if source::is_source(text) {
        source::strings(text)?.read(options, &mut collector)?;
    } else if yaml::has_records(text) {
        yaml::strings(text)?.read(options, &mut collector)?;
    } else if plain::is_hunspell(text) {
        plain::read_hunspell(text, &mut collector)?;
    } else {
        match Layout::of(text, options) {
            Layout::Table(table) => table.read(text, options, &mut collector)?,
            Layout::Plain(spacing) => plain::read(text, spacing, options, &mut collector)?,
        }
    }
    Ok(collector)
}

fn check_text(content: &str, is_damaged: bool) -> Result<()> {
    // The tags of a web page would pass for words.
    let is_text = |part: &str| !text::is_binary(part) && !text::is_markup(part);
    if !content.split('\0').take(4096).all(is_text) {
        return Err(ListError::NotText);
    }
    match content.find('\0').or_else(|| if is_damaged { content.find('\u{fffd}') } else { None }) {
        Some(at) => Err(ListError::Damaged(Entry::at(content, at))),
        None => Ok(()),
    }
}
