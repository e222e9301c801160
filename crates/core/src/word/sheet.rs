//! A game whose answer may be unknown, because it is played elsewhere and its colours are copied in.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::ai::{self, ClueError};
use super::board::best_mark;
use super::{Ending, Mark, Marks, MarksError, Refusal, Row, Rules, StrictRefusal, Word, WordError};
use crate::Game;

/// The rows of one game. They never contradict each other, and they obey strict hard mode if it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    rules: Rules,
    answer: Option<Word>,
    rows: Vec<Row>,
}

/// A move on a [`Sheet`], written `crane` or `crane:bybbg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// The word that was played.
    pub guess: Word,
    /// The colours that it earned, which are given exactly if the sheet has no answer.
    pub marks: Option<Marks>,
}

/// Why a text is not an [`Entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    /// The part before the colon is no word.
    Guess(WordError),
    /// The part after it is no row of marks.
    Marks(MarksError),
}

/// Why a [`Sheet`] does not take an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetRefusal {
    /// A board would refuse the guess.
    Guess(Refusal),
    /// Strict hard mode refuses it.
    Strict(StrictRefusal),
    /// The colours are missing.
    NoMarks,
    /// Colours were given, although the sheet has an answer.
    NeedlessMarks,
    /// The colours cannot be right.
    Clues {
        /// What is wrong with them.
        error: ClueError,
        /// The rows that the error refers to, the refused one last.
        rows: Vec<Row>,
    },
}

impl Sheet {
    /// Refuses an answer of the wrong length.
    pub fn new(rules: Rules, answer: Option<Word>) -> Result<Self, Refusal> {
        if let Some(answer) = &answer {
            rules.check_length(answer)?;
        }
        Ok(Self { rules, answer, rows: Vec::new() })
    }

    /// The board's size and mode.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The word that was given at the start, or else the one that came out all green.
    pub fn answer(&self) -> Option<Word> {
        let found = self.rows.last().filter(|row| row.marks.is_win());
        self.answer.or(found.map(|row| row.guess))
    }

    /// The rows played so far.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How the game ended, or none while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.rules.ending(&self.rows)
    }

    /// The best mark that a letter has had, which is the colour of its key.
    pub fn known(&self, letter: char) -> Option<Mark> {
        best_mark(&self.rows, letter)
    }

    fn copied(&self, row: Row) -> Result<Row, SheetRefusal> {
        let rows = [&self.rows[..], &[row]].concat();
        let (needed, found) = (self.rules.length(), row.marks.len() as u8);
        let error = if found == needed {
            ai::contradiction(&rows)
        } else {
            Some(ClueError::MarksLength { clue: self.rows.len(), needed, found })
        };
        error.map_or(Ok(row), |error| Err(SheetRefusal::Clues { error, rows }))
    }
}

impl Game for Sheet {
    type Move = Entry;
    type Refusal = SheetRefusal;

    fn play(&mut self, &Entry { guess, marks }: &Entry) -> Result<(), SheetRefusal> {
        self.rules.check(&self.rows, &guess).map_err(SheetRefusal::Guess)?;
        self.rules.check_strictly(&self.rows, &guess).map_err(SheetRefusal::Strict)?;
        let row = match (&self.answer, marks) {
            (Some(answer), None) => Row::scored(guess, answer),
            (None, Some(marks)) => self.copied(Row { guess, marks })?,
            (Some(_), Some(_)) => return Err(SheetRefusal::NeedlessMarks),
            (None, None) => return Err(SheetRefusal::NoMarks),
        };
        self.rows.push(row);
        Ok(())
    }

    fn take_back(&mut self) {
        self.rows.pop();
    }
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

    /// The marks may also follow an equals sign or a space.
    fn from_str(text: &str) -> Result<Self, EntryError> {
        let text = text.trim();
        let (guess, marks) = text.split_once([':', '=']).or_else(|| text.split_once(' ')).unzip();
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

impl fmt::Display for EntryError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(error) => error.fmt(f),
            Self::Marks(error) => error.fmt(f),
        }
    }
}

impl Error for EntryError {}

impl fmt::Display for SheetRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(refusal) => refusal.fmt(f),
            Self::Strict(refusal) => refusal.fmt(f),
            Self::NoMarks => f.write_str("the guess needs its colours"),
            Self::NeedlessMarks => f.write_str("the answer decides the colours"),
            Self::Clues { error, .. } => error.fmt(f),
        }
    }
}

impl Error for SheetRefusal {}
