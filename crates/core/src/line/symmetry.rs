//! Turning and mirroring a board.

use super::Shape;
use crate::Cell;

/// A way to lay a board onto itself. Columns and rows are exchanged first, and then reversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    transposes: bool,
    reverses_columns: bool,
    reverses_rows: bool,
}

impl Symmetry {
    /// Left becomes right.
    pub const MIRROR: Self =
        Self { transposes: false, reverses_columns: true, reverses_rows: false };

    /// The eight of a square board, or the four of any other. The first changes nothing.
    pub fn all(shape: Shape) -> impl Iterator<Item = Self> + Clone {
        (0..if shape.width() == shape.height() { 8 } else { 4 }).map(|bits| Self {
            transposes: bits & 0b100 != 0,
            reverses_columns: bits & 0b010 != 0,
            reverses_rows: bits & 0b001 != 0,
        })
    }

    /// The least clockwise turn that fits: a quarter on a square board, and a half on any other.
    pub fn rotation(shape: Shape) -> Self {
        let is_square = shape.width() == shape.height();
        Self { transposes: is_square, reverses_columns: !is_square, reverses_rows: true }
    }

    /// The one that undoes this.
    pub fn inverse(self) -> Self {
        let Self { transposes, reverses_columns: columns, reverses_rows: rows } = self;
        if transposes {
            Self { reverses_columns: rows, reverses_rows: columns, ..self }
        } else {
            self
        }
    }

    /// Where `cell` goes. One that is not on the board stays.
    pub fn apply(self, cell: Cell, shape: Shape) -> Cell {
        if cell.column >= shape.width() || cell.row >= shape.height() {
            return cell;
        }
        let (column, row) =
            if self.transposes { (cell.row, cell.column) } else { (cell.column, cell.row) };
        Cell::new(
            if self.reverses_columns { shape.width() - 1 - column } else { column },
            if self.reverses_rows { shape.height() - 1 - row } else { row },
        )
    }
}
