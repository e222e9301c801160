//! The tiles and the on-screen keyboard.

use gridwise_core::word::{Row, Slot, final_form};
use gridwise_core::{Cell, Grid};

use super::WordGame;
use super::colours::Colours;
use crate::store::Keyboard;
use crate::ui::{Tile, TileBoard};

const PLACEHOLDER: char = '_';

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
}
