//! Hints, which give the move away in three steps.

use gridwise_core::Cell;
use gridwise_core::line::puzzle::Theme;
use gridwise_core::line::{Position, Shape};

use super::plain;
use super::wording::idea;
use crate::games::line::wording::coach::Remark;
use crate::games::line::wording::is_for_children;
use crate::games::line::wording::the_place;
use crate::ui::spoken::ROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Theme,
    /// The lower left and upper right corners of a part of the board that holds the move.
    Region(Cell, Cell),
    Move(Cell),
}

impl Hint {
    /// The one after `last`, for the move to `key`.
    pub fn after(last: Option<Self>, key: Cell, board: Shape) -> Self {
        match last {
            None => Self::Theme,
            Some(Self::Theme) => region(key, board),
            Some(Self::Region(..) | Self::Move(_)) => Self::Move(key),
        }
    }

    pub fn remark(self, theme: Theme, position: &Position) -> Remark {
        let (board, mut remark) = (position.rules().shape(), Remark::default());
        remark.text = match self {
            Self::Theme if is_for_children(board) => plain::idea(theme).into(),
            Self::Theme => idea(theme, board).into(),
            Self::Region(first, last) => {
                let is_inside = |cell: &Cell| {
                    (first.column..=last.column).contains(&cell.column)
                        && (first.row..=last.row).contains(&cell.row)
                };
                remark.markup.key_points = position.empty_cells().filter(is_inside).collect();
                match board {
                    Shape::TIC_TAC_TOE => format!("Look at the {} row.", ROWS[first.row as usize]),
                    _ if is_for_children(board) => {
                        format!("Try one of the marked squares, from {first} to {last}.")
                    }
                    _ => format!("Look at the marked points, from {first} to {last}."),
                }
            }
            Self::Move(cell) => {
                remark.markup.suggestion = Some((cell, position.turn()));
                format!("Play at {}.", the_place(cell, board))
            }
        };
        remark
    }
}

/// The board is cut into fixed tiles, so that a region does not betray where in it the move lies.
fn region(key: Cell, board: Shape) -> Hint {
    let (width, height) = match board.width().min(board.height()) {
        ..=4 => (board.width(), 1),
        5..=9 => (3, 3),
        _ => (4, 4),
    };
    let first = |at: u8, size: u8, side: u8| (at / size * size).min(side - size);
    let (column, row) =
        (first(key.column, width, board.width()), first(key.row, height, board.height()));
    Hint::Region(Cell::new(column, row), Cell::new(column + width - 1, row + height - 1))
}
