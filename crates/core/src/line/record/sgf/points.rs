//! Points as SGF writes them: a letter for the column and one for the row, from the top.

use crate::Cell;
use crate::line::record::draft::cell_from_top;

/// The points of one board.
#[derive(Clone, Copy, Default)]
pub(super) struct Points {
    /// Columns and rows.
    pub size: (usize, usize),
}

impl Points {
    /// None for a cell that is not on the board.
    pub fn name(self, cell: Cell) -> Option<String> {
        let (column, row) = (usize::from(cell.column), usize::from(cell.row));
        let letter = |index| ('a'..='z').nth(index);
        let from_top = self.size.1.checked_sub(row + 1).filter(|_| column < self.size.0)?;
        Some(format!("{}{}", letter(column)?, letter(from_top)?))
    }

    /// No board of ours needs the capitals that SGF has for columns past z, so they are read as small letters.
    pub fn one(self, value: &str) -> Option<Cell> {
        let index = |letter: u8| {
            letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() - b'a'))
        };
        let &[x, y] = value.as_bytes() else { return None };
        cell_from_top(index(x)?, index(y)?, self.size)
    }

    /// One point, or all between two corners: `aa:cc`.
    pub fn rectangle(self, value: &str) -> Option<Vec<Cell>> {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (self.one(from)?, self.one(to)?);
        let between = |a: u8, b: u8| a.min(b)..=a.max(b);
        let row = |row| between(from.column, to.column).map(move |column| Cell::new(column, row));
        Some(between(from.row, to.row).flat_map(row).collect())
    }
}
