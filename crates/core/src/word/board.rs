//! The guesses made so far against one answer.

use super::{Mark, Refusal, Row, Rules, StrictRefusal, Word};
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
        self.rules.ending(&self.rows)
    }

    /// The best mark that a letter has had, which is the colour of its key.
    pub fn known(&self, letter: char) -> Option<Mark> {
        best_mark(&self.rows, letter)
    }

    /// Whether strict hard mode, if it is on, has anything more against a guess than [`Game::play`] has. Like the
    /// word list, it is for the caller to consult before playing.
    #[doc(hidden)]
    pub fn check_strictly(&self, guess: &Word) -> Result<(), StrictRefusal> {
        self.rules.check_strictly(&self.rows, guess)
    }
}

pub(super) fn best_mark(rows: &[Row], letter: char) -> Option<Mark> {
    let tiles = rows.iter().flat_map(Row::tiles);
    tiles.filter(|&(own, _)| own == letter).map(|(_, mark)| mark).max()
}

impl Game for Board {
    type Move = Word;
    type Refusal = Refusal;

    fn play(&mut self, guess: &Word) -> Result<(), Refusal> {
        self.rules.check(&self.rows, guess)?;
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
