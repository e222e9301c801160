//! The tiles and the on-screen keyboard.

use gridwise_core::word::{Mark, Row, Slot, Word, final_form};
use gridwise_core::{Cell, Grid};

use super::WordGame;
use super::colours::Colours;
use crate::store::Keyboard;
use crate::ui::{Tile, TileBoard};

const PLACEHOLDER: char = '_';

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
        let rows = self.session.game().rows();
        let draft_row = self.session.check_move().is_ok().then_some(rows.len() as u8);
        let correcting = self.colouring().filter(|colours| !colours.is_on_draft());
        let summary = self.session.review().and_then(|review| review.summary.as_ref());
        let coach = summary.map(|summary| &summary.coach).filter(|rows| !rows.is_empty());
        let board = TileBoard {
            tiles: self.grid(|cell| self.own_tile(cell, draft_row)),
            is_right_to_left: self.is_right_to_left(),
            active_row: correcting.map(Colours::row).or(draft_row),
            pointer: (draft_row.filter(|_| correcting.is_none()))
                .zip(self.draft.pointer())
                .map(|(row, column)| Cell::new(column, row)),
            keyboard: self.keys(keyboard),
            refusals: self.refusals,
            refusal: self.refusal.clone(),
            faults: self.colouring().map(|colours| colours.faults.clone()).unwrap_or_default(),
            coach: coach.map(|rows| self.grid(|cell| self.tile(rows, cell).unwrap_or_default())),
        };
        self.in_review(board)
    }

    /// The whole game stays on the board with the guess that is spoken of marked, until another is being typed.
    fn in_review(&self, board: TileBoard) -> TileBoard {
        let is_typing = self.draft.cells().iter().any(|&slot| slot != Slot::Empty);
        match self.worded_review() {
            Some(review) if !is_typing => {
                let rows = Vec::from_iter(review.rows.iter().map(|report| report.row));
                let tiles = self.grid(|cell| self.tile(&rows, cell).unwrap_or_default());
                let active_row = (self.session.history().step() as u8).checked_sub(1);
                TileBoard { tiles, active_row, pointer: None, ..board }
            }
            _ => board,
        }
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
        match self.colouring() {
            Some(colours) if tile.letter.is_some() && self.has_colour(cell.row) => {
                Tile { mark: colours.mark(cell), ..tile }
            }
            Some(_) => Tile { mark: tile.mark.or_else(|| self.waiting_mark(cell)), ..tile },
            None => tile,
        }
    }

    fn waiting_mark(&self, cell: Cell) -> Option<Mark> {
        let below = usize::from(cell.row).checked_sub(self.session.game().rows().len())?;
        self.waiting().get(below)?.iter().nth(cell.column.into())
    }

    fn tile(&self, rows: &[Row], cell: Cell) -> Option<Tile> {
        let (row, column) = (rows.get(usize::from(cell.row))?, usize::from(cell.column));
        let letter = self.shown(*row.guess.letters().get(column)?, cell);
        Some(Tile { letter, mark: row.marks.iter().nth(column) })
    }
}
