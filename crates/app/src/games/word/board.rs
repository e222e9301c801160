//! The tiles, and the on-screen keyboard for any alphabet.

use gridwise_core::word::{Language, Row, Slot, final_form};
use gridwise_core::{Cell, Grid};

use super::WordGame;
use super::elsewhere::Colours;
use crate::store::Keyboard;
use crate::ui::{Action, Edit, Keycap, Tile, TileBoard};

const PLACEHOLDER: char = '_';
const KEYS_PER_ROW: usize = 11;
/// Enter and Back together are as wide as so many letters.
const ENTER_AND_BACK: usize = 3;
/// A larger alphabet is shown a page at a time.
const MOST_ROWS: usize = 4;

/// Show that page of a large alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KeyPage(pub usize);

impl WordGame {
    /// The last tile of a row shows a letter in the shape that it has at the end of a word.
    fn shown(&self, letter: char, cell: Cell) -> Option<char> {
        let is_last = cell.column + 1 == self.options().length;
        Some(self.orthography().capital(if is_last { final_form(letter) } else { letter }))
    }

    pub(super) fn tiles_and_keys(&self, keyboard: Keyboard) -> TileBoard {
        let rows = self.session.game().rows();
        let draft_row = self.session.check_move().is_ok().then_some(rows.len() as u8);
        let correcting = self.colouring().filter(|colours| !colours.is_on_draft());
        let pointer = if correcting.is_none() { self.draft.pointer().zip(draft_row) } else { None };
        let summary = self.session.review().and_then(|review| review.summary.as_ref());
        let coach = summary.map(|summary| &summary.coach).filter(|rows| !rows.is_empty());
        let grid_of = |rows: &[Row]| self.grid(|cell| self.tile(rows, cell).unwrap_or_default());
        let mut board = TileBoard {
            tiles: self.grid(|cell| self.own_tile(cell, draft_row)),
            is_right_to_left: self.is_right_to_left(),
            active_row: correcting.map(Colours::row).or(draft_row),
            pointer: pointer.map(|(column, row)| Cell::new(column, row)),
            keyboard: self.keys(keyboard),
            refusals: self.refusals,
            refusal: self.refusal.clone(),
            faults: self.colouring().map(|colours| colours.faults.clone()).unwrap_or_default(),
            coach: coach.map(|rows| grid_of(rows)),
        };
        // The whole game stays on the board with the guess that is spoken of marked, until another is being typed.
        if let Some(review) = self.worded_review()
            && self.draft.cells().iter().all(|&slot| slot == Slot::Empty)
        {
            board.tiles = grid_of(&Vec::from_iter(review.rows.iter().map(|report| report.row)));
            board.active_row = (self.session.history().step() as u8).checked_sub(1);
            board.pointer = None;
        }
        board
    }

    fn grid(&self, tile: impl Fn(Cell) -> Tile) -> Grid<Tile> {
        Grid::from_fn(self.options().length, self.options().rows, tile)
    }

    fn own_tile(&self, cell: Cell, draft_row: Option<u8>) -> Tile {
        let letter = match self.draft.cells()[usize::from(cell.column)] {
            _ if draft_row != Some(cell.row) => None,
            Slot::Letter(letter) => self.shown(letter, cell),
            Slot::Placeholder => Some(PLACEHOLDER),
            Slot::Empty => None,
        };
        let tile =
            self.tile(self.session.game().rows(), cell).unwrap_or(Tile { letter, mark: None });
        let waiting = || {
            let below = usize::from(cell.row).checked_sub(self.session.game().rows().len())?;
            self.waiting().get(below)?.iter().nth(cell.column.into())
        };
        match self.colouring() {
            Some(colours) if tile.letter.is_some() && self.has_colour(cell.row) => {
                Tile { mark: colours.mark(cell), ..tile }
            }
            Some(_) => Tile { mark: tile.mark.or_else(waiting), ..tile },
            None => tile,
        }
    }

    fn tile(&self, rows: &[Row], cell: Cell) -> Option<Tile> {
        let (row, column) = (rows.get(usize::from(cell.row))?, usize::from(cell.column));
        let letter = self.shown(*row.guess.letters().get(column)?, cell);
        Some(Tile { letter, mark: row.marks.iter().nth(column) })
    }

    /// The usual three rows under any further letters; for another script, its alphabet in order.
    fn keys(&self, keyboard: Keyboard) -> Vec<Vec<Keycap>> {
        let usual = usual_rows(self.options().language, keyboard);
        let has_key = |&letter: &char| usual.iter().any(|row| row.contains(letter));
        let mut others = Vec::from_iter(self.alphabet.iter().copied().filter(|it| !has_key(it)));
        others.sort_by_key(|&letter| self.options().language.alphabet().find(letter));
        let has_usual = others.is_empty() || others.len() < self.alphabet.len();
        let (mut rows, turners) = self.page_of(&others, has_usual);
        if has_usual {
            rows.extend(usual.map(|row| self.letter_keys(row.chars())));
        }
        let [enter, back] = [named("Enter", Edit::Enter), named("Back", Edit::Backspace)];
        let room = rows.iter().map(Vec::len).fold(KEYS_PER_ROW, usize::max) - ENTER_AND_BACK;
        let has_room = |row: &&mut Vec<Keycap>| turners.is_empty() && row.len() <= room;
        match rows.iter_mut().rev().take(if has_usual { 3 } else { 1 }).find(has_room) {
            Some(row) => *row = [vec![enter], std::mem::take(row), vec![back]].concat(),
            None => rows.push([vec![enter], turners, vec![back]].concat()),
        }
        rows
    }

    /// The rows that are showing, and the keys that lead to the other pages, if there are any.
    fn page_of(&self, letters: &[char], has_usual: bool) -> (Vec<Vec<Keycap>>, Vec<Keycap>) {
        let rows_of = |letters: &[char]| -> Vec<_> {
            letters.chunks(KEYS_PER_ROW).map(|row| self.letter_keys(row.iter().copied())).collect()
        };
        if letters.len() <= MOST_ROWS * KEYS_PER_ROW {
            return (rows_of(letters), Vec::new());
        }
        let height = if has_usual { MOST_ROWS / 2 } else { MOST_ROWS };
        let pages: Vec<_> = letters.chunks(height * KEYS_PER_ROW).collect();
        let mut rows = rows_of(pages[self.key_page.0 % pages.len()]);
        // The last page is as tall as the others, so that no key moves under the pointer.
        rows.resize(height, Vec::new());
        let turn = |by| Action::command(KeyPage((self.key_page.0 + by) % pages.len()));
        (rows, vec![named("<<", turn(pages.len() - 1)), named(">>", turn(1))])
    }

    fn letter_keys(&self, letters: impl Iterator<Item = char>) -> Vec<Keycap> {
        let key = |letter: char| Keycap {
            label: self.orthography().capital(letter).to_string(),
            mark: self.session.game().known(letter),
            action: Edit::Type(letter).into(),
        };
        let mut keys: Vec<_> = letters.map(key).collect();
        if self.is_right_to_left() && keys.iter().all(|key| !key.label.is_ascii()) {
            keys.reverse();
        }
        keys
    }
}

fn named(label: &str, action: impl Into<Action>) -> Keycap {
    Keycap { label: label.into(), mark: None, action: action.into() }
}

fn usual_rows(language: Language, keyboard: Keyboard) -> [&'static str; 3] {
    use Keyboard::{Auto, Azerty, Colemak, Dvorak, Qwerty, Qwertz};
    match (language, keyboard) {
        (Language::Russian, _) => ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
        (Language::Spanish, Auto | Qwerty) => ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
        (Language::German, Auto | Qwertz) => ["qwertzuiopü", "asdfghjklöä", "yxcvbnm"],
        (Language::French, Auto) | (_, Azerty) => ["azertyuiop", "qsdfghjklm", "wxcvbn"],
        (_, Auto | Qwerty) => ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
        (_, Qwertz) => ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
        (_, Dvorak) => ["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
        (_, Colemak) => ["qwfpgjluy", "arstdhneio", "zxcvbkm"],
    }
}
