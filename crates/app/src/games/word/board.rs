//! The tiles and the on-screen keyboard.

use gridwise_core::word::{Orthography, Slot, Word, final_form};
use gridwise_core::{Cell, Grid};

use super::WordGame;
use crate::store::Keyboard;
use crate::ui::{Edit, Keycap, Tile, TileBoard};

const PLACEHOLDER: char = '_';
const KEYS_PER_ROW: usize = 11;
/// Beyond this an alphabet is no keyboard any more; its other letters are typed on the real one.
const MOST_EXTRA_KEYS: usize = 4 * KEYS_PER_ROW;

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

    fn keys(&self, keyboard: Keyboard) -> Vec<Vec<Keycap>> {
        let key = |letter: char| Keycap {
            label: self.orthography().capital(letter).to_string(),
            mark: self.session.game().known(letter),
            action: Edit::Type(letter).into(),
        };
        let mut rows: Vec<Vec<Keycap>> = letter_rows(keyboard, &self.alphabet)
            .into_iter()
            .map(|row| row.into_iter().map(key).collect())
            .collect();
        if let Some(last) = rows.last_mut() {
            last.insert(
                0,
                Keycap { label: "Enter".into(), mark: None, action: Edit::Enter.into() },
            );
            last.push(Keycap { label: "Back".into(), mark: None, action: Edit::Backspace.into() });
        }
        rows
    }
}

/// The usual three rows under a row of any further letters; for another script, its alphabet in order.
fn letter_rows(keyboard: Keyboard, alphabet: &[char]) -> Vec<Vec<char>> {
    let latin = match keyboard {
        Keyboard::Qwerty => ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
        Keyboard::Azerty => ["azertyuiop", "qsdfghjklm", "wxcvbn"],
        Keyboard::Qwertz => ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
    };
    let others: Vec<char> = alphabet
        .iter()
        .copied()
        .filter(|letter| !letter.is_ascii())
        .take(MOST_EXTRA_KEYS)
        .collect();
    let mut rows: Vec<Vec<char>> = others.chunks(KEYS_PER_ROW).map(<[char]>::to_vec).collect();
    if others.is_empty() || alphabet.iter().any(char::is_ascii) {
        rows.extend(latin.map(|row| row.chars().collect()));
    } else if rows.last().is_some_and(|row| row.len() > KEYS_PER_ROW - 3) {
        // Enter and Back need a row of their own.
        rows.push(Vec::new());
    }
    rows
}
