//! The board's size, and which guesses may follow which.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::ai::ClueError;
use super::{Mark, Marks, Orthography, Word, score};

/// The size of the board, and whether hard mode is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rules {
    length: u8,
    rows: u8,
    hard: bool,
    strict: bool,
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// A word length outside [`Rules::LENGTHS`].
    #[error("Wordie has {least} to {most} letters, not {0}.",
        least = Rules::LENGTHS.start(), most = Rules::LENGTHS.end())]
    Length(usize),
    /// A number of rows outside [`Rules::ROWS`].
    #[error("Wordie has {least} to {most} rows, not {0}.",
        least = Rules::ROWS.start(), most = Rules::ROWS.end())]
    Rows(usize),
}

impl Rules {
    /// Five letters and six rows, without hard mode.
    pub const STANDARD: Self = Self { length: 5, rows: 6, hard: false, strict: false };
    /// The lengths that a word may have.
    pub const LENGTHS: RangeInclusive<usize> = 4..=Word::LONGEST;
    /// The numbers of rows that a board may have.
    pub const ROWS: RangeInclusive<usize> = 1..=20;

    /// Rules for words of `length` letters, to be found in `rows` guesses.
    pub fn new(length: usize, rows: usize, hard: bool) -> Result<Self, RulesError> {
        if !Self::LENGTHS.contains(&length) {
            Err(RulesError::Length(length))
        } else if !Self::ROWS.contains(&rows) {
            Err(RulesError::Rows(rows))
        } else {
            Ok(Self { length: length as u8, rows: rows as u8, hard, strict: false })
        }
    }

    /// The same board in strict hard mode, where absent letters may not come back and misplaced ones must move.
    pub fn strict(self) -> Self {
        Self { hard: true, strict: true, ..self }
    }

    /// How many letters each word has.
    pub fn length(self) -> u8 {
        self.length
    }

    /// How many guesses the player has.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// Whether each guess must keep the letters found so far.
    pub fn is_hard(self) -> bool {
        self.hard
    }

    /// Whether each guess must fit all the colours so far. Such a game [is hard](Self::is_hard) too.
    pub fn is_strict(self) -> bool {
        self.strict
    }

    /// Whether the mode lets the guess follow these rows.
    pub(super) fn allows(self, rows: &[Row], guess: &Word) -> bool {
        if self.strict {
            rows.iter().all(|row| row.fits(guess))
        } else {
            !self.hard || rows.iter().all(|row| row.allows(guess).is_ok())
        }
    }

    /// What the mode has against the guess after these rows.
    pub(super) fn check_mode(self, rows: &[Row], guess: &Word) -> Result<(), Refusal> {
        if self.hard
            && let Some(last) = rows.last()
        {
            // The last row followed all those before it, so it demands all that they did.
            last.allows(guess)?;
        }
        if self.strict {
            rows.iter().try_for_each(|row| row.allows_strictly(guess))?;
        }
        Ok(())
    }

    pub(super) fn check_length(self, word: &Word) -> Result<(), Refusal> {
        let (needed, found) = (self.length, word.len() as u8);
        if needed == found { Ok(()) } else { Err(Refusal::WrongLength { needed, found }) }
    }
}

/// Why a guess costs no turn. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Refusal {
    /// The word was found, or the rows ran out.
    #[error("The game is already over.")]
    GameOver,
    /// The word does not fill the row exactly.
    #[error("Too {}: the word needs {needed} letters, not {found}.",
        if .found < .needed { "short" } else { "long" })]
    WrongLength { needed: u8, found: u8 },
    /// A [`Draft`](super::Draft) has its first placeholder in this column.
    #[error("Fill the placeholder at letter {} first.", u16::from(*.column) + 1)]
    Placeholder { column: u8 },
    /// The word has been guessed before, in this row.
    #[error("You already guessed that word, in row {}.", u16::from(*.row) + 1)]
    Repeated { row: u8 },
    /// Hard mode: a letter known to be right is not in its place.
    #[error("Hard mode: letter {} must be {}.", u16::from(*.column) + 1, capital(.letter))]
    MustStay { letter: char, column: u8 },
    /// Hard mode: the guess has fewer copies of a letter than the `count` that are known.
    #[error("Hard mode: {}.", at_least(*.count, capital(.letter)))]
    MustUse { letter: char, count: u8 },
    /// Strict hard mode: the guess has more copies of a letter than the answer's `count`, which may be 0.
    #[error("Strict mode: the word has {}.", at_most(*.count, capital(.letter)))]
    TooMany { letter: char, count: u8 },
    /// Strict hard mode: a letter stands where it is known not to belong.
    #[error("Strict mode: letter {} cannot be {}.", u16::from(*.column) + 1, capital(.letter))]
    MustMove { letter: char, column: u8 },
    /// The board has no answer, and the colours are missing.
    #[error("The guess needs its colours, as in crane:bybbg.")]
    NoMarks,
    /// Colours were given, although the board has an answer.
    #[error("This game's answer decides the colours.")]
    NeedlessMarks,
    /// The colours cannot be right. The error refers to these rows, of which the refused one is the last.
    #[error("{error}")]
    Clues { error: ClueError, rows: Vec<Row> },
}

fn capital(letter: &char) -> char {
    Orthography::default().capital(*letter)
}

fn at_least(count: u8, letter: char) -> String {
    match count {
        1 => format!("the guess must use {letter}"),
        2 => format!("two {letter}s are needed"),
        _ => format!("{count} {letter}s are needed"),
    }
}

fn at_most(count: u8, letter: char) -> String {
    match count {
        0 => format!("no {letter}"),
        1 => format!("only one {letter}"),
        _ => format!("only {count} {letter}s"),
    }
}

/// A guess and what it revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Row {
    /// The word that was played.
    pub guess: Word,
    /// The colour of each of its letters.
    pub marks: Marks,
}

impl Row {
    /// The row that this guess earns against this answer.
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

    /// What strict hard mode asks beyond [`Row::allows`]: absent letters may not come back, and misplaced ones must
    /// move. A word that passes both [fits](Row::fits) the row.
    pub fn allows_strictly(&self, next: &Word) -> Result<(), Refusal> {
        for (letter, mark) in self.tiles() {
            let count = self.found(letter);
            if mark == Mark::Absent && next.count(letter) > count {
                return Err(Refusal::TooMany { letter, count: count as u8 });
            }
        }
        for (column, (letter, mark)) in self.tiles().enumerate() {
            if mark != Mark::Right && next.letters().get(column) == Some(&letter) {
                return Err(Refusal::MustMove { letter, column: column as u8 });
            }
        }
        Ok(())
    }

    /// How many copies of the letter were marked as present.
    pub(super) fn found(&self, letter: char) -> usize {
        self.tiles().filter(|&(own, mark)| own == letter && mark != Mark::Absent).count()
    }

    /// Each letter with its colour.
    pub fn tiles(&self) -> impl Iterator<Item = (char, Mark)> {
        self.guess.letters().iter().copied().zip(self.marks.iter())
    }
}
