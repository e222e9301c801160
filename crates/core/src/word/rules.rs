//! The board's size, and which guesses may follow which.

use std::ops::RangeInclusive;

use super::{Mark, Marks, Word, score};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rules {
    length: u8,
    rows: u8,
    hard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    /// A word length outside [`Rules::LENGTHS`].
    Length(usize),
    /// A number of rows outside [`Rules::ROWS`].
    Rows(usize),
}

impl Rules {
    pub const STANDARD: Self = Self { length: 5, rows: 6, hard: false };
    pub const LENGTHS: RangeInclusive<usize> = 4..=Word::LONGEST;
    pub const ROWS: RangeInclusive<usize> = 1..=20;

    pub fn new(length: usize, rows: usize, hard: bool) -> Result<Self, RulesError> {
        if !Self::LENGTHS.contains(&length) {
            Err(RulesError::Length(length))
        } else if !Self::ROWS.contains(&rows) {
            Err(RulesError::Rows(rows))
        } else {
            Ok(Self { length: length as u8, rows: rows as u8, hard })
        }
    }

    pub fn length(self) -> u8 {
        self.length
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn is_hard(self) -> bool {
        self.hard
    }

    pub(super) fn check_length(self, word: &Word) -> Result<(), Refusal> {
        let (needed, found) = (self.length, word.len() as u8);
        if needed == found { Ok(()) } else { Err(Refusal::WrongLength { needed, found }) }
    }
}

/// Why a guess costs no turn. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    WrongLength {
        needed: u8,
        found: u8,
    },
    Repeated {
        row: u8,
    },
    /// Hard mode: a letter known to be right is not in its place.
    MustStay {
        letter: char,
        column: u8,
    },
    /// Hard mode: a letter appears less often than the answer is known to have it.
    MustUse {
        letter: char,
        count: u8,
    },
}

/// A guess and what it revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub guess: Word,
    pub marks: Marks,
}

impl Row {
    pub fn scored(guess: Word, answer: &Word) -> Self {
        Self { guess, marks: score(&guess, answer) }
    }

    /// Whether this could be the answer.
    pub fn fits(&self, word: &Word) -> bool {
        score(&self.guess, word) == self.marks
    }

    /// Whether hard mode lets `next` follow. Absent letters may come back, and misplaced ones need not move.
    pub fn allows(&self, next: &Word) -> Result<(), Refusal> {
        for (column, (letter, mark)) in self.tiles().enumerate() {
            if mark == Mark::Right && next.letters().get(column) != Some(&letter) {
                return Err(Refusal::MustStay { letter, column: column as u8 });
            }
        }
        for (letter, _) in self.tiles().filter(|&(_, mark)| mark == Mark::Elsewhere) {
            let count = self.found(letter);
            if next.count(letter) < count {
                return Err(Refusal::MustUse { letter, count: count as u8 });
            }
        }
        Ok(())
    }

    /// How many copies of the letter were marked as present.
    pub(super) fn found(&self, letter: char) -> usize {
        self.tiles().filter(|&(own, mark)| own == letter && mark != Mark::Absent).count()
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = (char, Mark)> {
        self.guess.letters().iter().copied().zip(self.marks.iter())
    }
}
