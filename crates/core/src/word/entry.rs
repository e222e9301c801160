//! A guess with the colours that it earned, if those are copied in from elsewhere.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Marks, MarksError, Row, Word, WordError};

/// A move on a [`Board<Entry>`](super::Board), written `crane` or `crane:bybbg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Entry {
    /// The word that was played.
    pub guess: Word,
    /// The colours that it earned, which are given exactly if the board has no answer.
    pub marks: Option<Marks>,
}

/// Why a text is not an [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    /// The part before the colon is no word.
    #[error(transparent)]
    Guess(WordError),
    /// The part after it is no row of marks.
    #[error(transparent)]
    Marks(MarksError),
}

impl From<Word> for Entry {
    fn from(guess: Word) -> Self {
        Self { guess, marks: None }
    }
}

impl From<Row> for Entry {
    fn from(row: Row) -> Self {
        Self { guess: row.guess, marks: Some(row.marks) }
    }
}

impl FromStr for Entry {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let (guess, marks) = split_clue(text).unzip();
        Ok(Self {
            guess: guess.unwrap_or(text).parse().map_err(EntryError::Guess)?,
            marks: marks.map(str::parse).transpose().map_err(EntryError::Marks)?,
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.marks {
            Some(marks) => write!(f, "{}:{marks}", self.guess),
            None => self.guess.fmt(f),
        }
    }
}

/// A guess and its marks, if a colon, an equals sign or a space stands between them.
pub fn split_clue(text: &str) -> Option<(&str, &str)> {
    text.split_once([':', '=']).or_else(|| text.trim().split_once(char::is_whitespace))
}
