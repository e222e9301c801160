//! The guesses made so far against one answer.

use super::{Mark, Refusal, Row, Rules, Word};
use crate::{Game, Grid};

/// One game: the answer and the rows played against it.
///
/// It never consults a word list, so a saved game replays whatever has become of the lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    answer: Word,
    rows: Vec<Row>,
    tiles: Grid<Option<Tile>>,
}

/// One letter of a row that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The letter, in lower case.
    pub letter: char,
    /// Its colour.
    pub mark: Mark,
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
        rules.check_length(&answer)?;
        let tiles = Grid::from_fn(rules.length(), rules.rows(), |_| None);
        Ok(Self { rules, answer, rows: Vec::with_capacity(rules.rows().into()), tiles })
    }

    /// The board's size and mode.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The hidden word.
    pub fn answer(&self) -> Word {
        self.answer
    }

    /// The rows played so far.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The whole board; rows not yet played are empty.
    pub fn tiles(&self) -> &Grid<Option<Tile>> {
        &self.tiles
    }

    /// How the game ended, or none while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        if self.rows.last()?.guess == self.answer {
            Some(Ending::Won)
        } else {
            (self.rows.len() == usize::from(self.rules.rows())).then_some(Ending::Lost)
        }
    }

    /// The best mark that a letter has had, which is the colour of its key.
    pub fn known(&self, letter: char) -> Option<Mark> {
        let tiles = self.rows.iter().flat_map(Row::tiles);
        tiles.filter(|&(own, _)| own == letter).map(|(_, mark)| mark).max()
    }

    fn check(&self, guess: &Word) -> Result<(), Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        self.rules.check_length(guess)?;
        if let Some(row) = self.rows.iter().position(|row| row.guess == *guess) {
            return Err(Refusal::Repeated { row: row as u8 });
        }
        match self.rows.last() {
            // The last row obeyed all those before it, so it demands all that they did.
            Some(row) if self.rules.is_hard() => row.allows(guess),
            _ => Ok(()),
        }
    }
}

impl Game for Board {
    type Move = Word;
    type Refusal = Refusal;

    fn play(&mut self, guess: &Word) -> Result<(), Refusal> {
        self.check(guess)?;
        let row = Row::scored(*guess, &self.answer);
        let places = self.tiles.row_mut(self.rows.len() as u8);
        for (place, (letter, mark)) in places.iter_mut().zip(row.tiles()) {
            *place = Some(Tile { letter, mark });
        }
        self.rows.push(row);
        Ok(())
    }

    fn take_back(&mut self) {
        if self.rows.pop().is_some() {
            self.tiles.row_mut(self.rows.len() as u8).fill(None);
        }
    }
}
