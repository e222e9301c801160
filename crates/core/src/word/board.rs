//! The rows of one game, whose answer is known unless it is played elsewhere.

use std::marker::PhantomData;

use super::ai::{self, ClueError};
use super::{Entry, Mark, Refusal, Row, Rules, Word};
use crate::Game;

/// The rows of one game. They follow its mode, and never contradict each other.
///
/// A move is a [`Word`]. On a `Board<Entry>` it is an [`Entry`], which brings its colours along if the answer is not
/// known. A board never consults a word list, so a saved game replays whatever has become of the lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<Move = Word> {
    rules: Rules,
    answer: Option<Word>,
    allows_repeats: bool,
    rows: Vec<Row>,
    moves: PhantomData<Move>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The answer was guessed.
    Won,
    /// The rows ran out.
    Lost,
}

impl Board {
    /// Refuses an answer of the wrong length.
    pub fn new(rules: Rules, answer: Word) -> Result<Self, Refusal> {
        Self::empty(rules, Some(answer))
    }
}

impl Board<Entry> {
    /// For a game on another site, where a guess may be repeated. Refuses an answer of the wrong length.
    pub fn elsewhere(rules: Rules, answer: Option<Word>) -> Result<Self, Refusal> {
        Ok(Self { allows_repeats: true, ..Self::empty(rules, answer)? })
    }
}

impl<Move> Board<Move> {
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
        let is_full = self.rows.len() == usize::from(self.rules.rows());
        if self.rows.last()?.marks.is_win() {
            Some(Ending::Won)
        } else {
            is_full.then_some(Ending::Lost)
        }
    }

    /// The best mark that a letter has had, which is the colour of its key.
    pub fn known(&self, letter: char) -> Option<Mark> {
        let tiles = self.rows.iter().flat_map(Row::tiles);
        tiles.filter(|&(own, _)| own == letter).map(|(_, mark)| mark).max()
    }

    fn empty(rules: Rules, answer: Option<Word>) -> Result<Self, Refusal> {
        if let Some(answer) = &answer {
            rules.check_length(answer)?;
        }
        let rows = Vec::with_capacity(rules.rows().into());
        Ok(Self { rules, answer, allows_repeats: false, rows, moves: PhantomData })
    }

    fn check(&self, guess: &Word) -> Result<(), Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        self.rules.check_length(guess)?;
        match self.rows.iter().position(|row| row.guess == *guess) {
            Some(row) if !self.allows_repeats => Err(Refusal::Repeated { row: row as u8 }),
            _ => self.rules.check_mode(&self.rows, guess),
        }
    }

    fn copied(&self, row: Row) -> Result<Row, Refusal> {
        let rows = [&self.rows[..], &[row]].concat();
        let (needed, found) = (self.rules.length(), row.marks.len() as u8);
        let error = if found == needed {
            ai::contradiction(&rows)
        } else {
            Some(ClueError::MarksLength { clue: self.rows.len(), needed, found })
        };
        error.map_or(Ok(row), |error| Err(Refusal::Clues { error, rows }))
    }
}

impl From<Board> for Board<Entry> {
    fn from(Board { rules, answer, allows_repeats, rows, .. }: Board) -> Self {
        Self { rules, answer, allows_repeats, rows, moves: PhantomData }
    }
}

impl<Move: Copy + PartialEq + Into<Entry>> Game for Board<Move> {
    type Move = Move;
    type Refusal = Refusal;

    fn play(&mut self, step: &Move) -> Result<(), Refusal> {
        let Entry { guess, marks } = (*step).into();
        self.check(&guess)?;
        let row = match (&self.answer, marks) {
            (Some(answer), None) => Row::scored(guess, answer),
            (None, Some(marks)) => self.copied(Row { guess, marks })?,
            (Some(_), Some(_)) => return Err(Refusal::NeedlessMarks),
            (None, None) => return Err(Refusal::NoMarks),
        };
        self.rows.push(row);
        Ok(())
    }

    fn take_back(&mut self) {
        self.rows.pop();
    }
}
