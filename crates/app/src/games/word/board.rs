//! The tiles and the on-screen keyboard.

use gridwise_core::word::{Orthography, Slot, Word, final_form};
use gridwise_core::{Cell, Grid};

use super::WordGame;
use crate::store::Keyboard;
use crate::ui::{Tile, TileBoard};

const PLACEHOLDER: char = '_';

/// A letter as a tile shows it, where the language is not known.
pub fn capital(letter: char) -> char {
    Orthography::default().capital(letter)
}

pub fn capitals(word: &Word) -> String {
    Orthography::default().capitals(word)
}

impl WordGame {
    pub(super) fn capitals(&self, word: &Word) -> String {
        self.orthography().capitals(word)
    }

    /// The last tile of a row shows a letter in the shape that it has at the end of a word.
    fn shown(&self, letter: char, cell: Cell) -> Option<char> {
        let is_last = cell.column + 1 == self.options().length;
        Some(self.orthography().capital(if is_last { final_form(letter) } else { letter }))
    }

    pub(super) fn tiles_and_keys(&self, keyboard: Keyboard) -> TileBoard {
        let board = self.session.game();
        let active_row = self.session.check_move().is_ok().then(|| board.rows().len() as u8);
        let tile = |cell: Cell| match (
            board.tiles()[cell],
            self.draft.cells()[usize::from(cell.column)],
        ) {
            (Some(tile), _) => {
                Tile { letter: self.shown(tile.letter, cell), mark: Some(tile.mark) }
            }
            (None, _) if active_row != Some(cell.row) => Tile::default(),
            (None, Slot::Letter(letter)) => Tile { letter: self.shown(letter, cell), mark: None },
            (None, Slot::Placeholder) => Tile { letter: Some(PLACEHOLDER), mark: None },
            (None, Slot::Empty) => Tile::default(),
        };
        TileBoard {
            tiles: Grid::from_fn(self.options().length, self.options().rows, tile),
            is_right_to_left: self.is_right_to_left(),
            active_row,
            pointer: active_row
                .zip(self.draft.pointer())
                .map(|(row, column)| Cell::new(column, row)),
            keyboard: self.keys(keyboard),
            refusals: self.refusals,
        }
    }
}
