//! Word lists as people really save them.

mod layout;

use std::fmt;

use layout::Layout;

use super::{Rules, Word, WordError};
use crate::text;

/// A list of at least so many entries, of which under a quarter have a capital, is a dictionary with names in it.
/// German, which also gives its nouns capitals, has a third or more.
const DICTIONARY: usize = 10_000;
/// How much of an entry an error quotes.
const QUOTED: usize = 40;

/// The words of a file that have a playable length, sorted, each once. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    words: Vec<Word>,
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
    /// No entry is a word. This is the first, and lines count from 1.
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

    /// Reads the content of a file.
    pub fn read(bytes: &[u8]) -> Result<Self, ListError> {
        if bytes.len() > Self::LARGEST {
            return Err(ListError::TooLarge);
        }
        let text = text::decode(bytes);
        if text.chars().take(4096).any(|c| c < ' ' && !c.is_whitespace() && c != '\u{1a}') {
            return Err(ListError::NotText);
        }
        let layout = Layout::of(&text);
        let mut harvest = Harvest { is_turkish: text.contains(['ı', 'İ']), ..Harvest::default() };
        for (_, entry) in layout.entries(&text) {
            harvest.add(entry);
            if harvest.total() > Self::MOST_WORDS {
                return Err(ListError::TooMany);
            }
        }
        let has_words = harvest.has_words;
        let words = harvest.finish();
        if !words.is_empty() {
            return Ok(Self { words });
        }
        let fault = |(line, entry): (usize, &str)| {
            let cause = entry.parse::<Word>().err()?;
            Some(ListError::NoWords { line, entry: entry.chars().take(QUOTED).collect(), cause })
        };
        if has_words {
            Err(ListError::NoPlayableLength)
        } else {
            let lines = || layout::lines(&text).find_map(fault);
            Err(layout.entries(&text).find_map(fault).or_else(lines).unwrap_or(ListError::Empty))
        }
    }

    /// The words, sorted.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub(super) fn lengths(&self) -> Vec<u8> {
        let is_present = |&length: &usize| self.words.iter().any(|word| word.len() == length);
        Rules::LENGTHS.filter(is_present).map(|length| length as u8).collect()
    }
}

/// The entries read so far, with what it takes to tell at the end whether capitals mark names.
#[derive(Default)]
struct Harvest {
    /// There, the capital of `ı` is `I`.
    is_turkish: bool,
    plain: Vec<Word>,
    capitalised: Vec<Word>,
    possessives: usize,
    has_words: bool,
}

impl Harvest {
    fn add(&mut self, entry: &str) {
        let word =
            if self.is_turkish { entry.replace('I', "ı").parse() } else { entry.parse::<Word>() };
        self.has_words |= matches!(word, Ok(_) | Err(WordError::TooLong(_)));
        self.possessives += usize::from(entry.ends_with("'s") || entry.ends_with("’s"));
        if let Ok(word) = word
            && Rules::LENGTHS.contains(&word.len())
        {
            let is_capitalised = entry.chars().any(char::is_uppercase);
            if is_capitalised { &mut self.capitalised } else { &mut self.plain }.push(word);
        }
    }

    fn total(&self) -> usize {
        self.plain.len() + self.capitalised.len()
    }

    fn finish(mut self) -> Vec<Word> {
        if !self.capitals_mark_names() {
            self.plain.append(&mut self.capitalised);
        }
        self.plain.sort_unstable();
        self.plain.dedup();
        self.plain
    }

    fn capitals_mark_names(&self) -> bool {
        let total = self.total();
        let Some(first) = self.plain.first() else { return false };
        let is_english_dictionary = self.possessives * 20 > total;
        let is_dictionary = total >= DICTIONARY && self.capitalised.len() * 4 < total;
        is_english_dictionary
            || is_dictionary && self.plain.iter().any(|word| word.len() != first.len())
    }
}
