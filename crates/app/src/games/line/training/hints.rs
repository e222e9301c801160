//! Hints, which give the move away in three steps.

use gridwise_core::Cell;
use gridwise_core::line::Shape;

use crate::games::line::progress::Score;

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

    pub fn cell(self) -> Option<Cell> {
        if let Self::Move(cell) = self { Some(cell) } else { None }
    }

    /// The best that a try can still score.
    pub fn score(self) -> Score {
        match self {
            Self::Theme | Self::Region(..) => Score::Helped,
            Self::Move(_) => Score::Failed,
        }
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
