//! Points as SGF writes them: a letter for the column and one for the row, from the top.

use crate::Cell;
use crate::line::Shape;
use crate::line::notation::words;
use crate::line::record::Properties;
use crate::line::record::draft::cell_from_top;

/// Properties that are only passed on, and whose values are arrows or lines from one point to another.
const PAIRS: [&str; 2] = ["AR", "LN"];
/// Those whose values are points, or rectangles of them.
const AREAS: [&str; 8] = ["SL", "DD", "VW", "TB", "TW", "L", "M", "5A"];

/// The points of one board.
#[derive(Clone, Copy, Default)]
pub(super) struct Points {
    /// Columns and rows.
    pub size: (usize, usize),
}

/// Moves each point that the properties name.
pub fn relocate(properties: &mut Properties, shape: Shape, to: impl Fn(Cell) -> Cell) {
    let points = Points::of(shape);
    for (name, values) in properties {
        let is_pair = PAIRS.contains(&name.as_str());
        if is_pair || AREAS.contains(&name.as_str()) {
            for value in values {
                *value = points.moved(value, is_pair, &to).unwrap_or_else(|| value.clone());
            }
        }
    }
}

/// None for a cell that is not on the board.
pub fn point_name(cell: Cell, shape: Shape) -> Option<String> {
    Points::of(shape).name(cell)
}

impl Points {
    pub fn of(shape: Shape) -> Self {
        Self { size: (shape.width().into(), shape.height().into()) }
    }

    /// None if the value names no point.
    fn moved(self, value: &str, is_pair: bool, to: impl Fn(Cell) -> Cell) -> Option<String> {
        let Some((one, other)) = value.split_once(':') else {
            // Some servers write the offered fifth moves in our notation, several to a value.
            let moved = |word: &str| match self.one(word) {
                Some(cell) => self.name(to(cell)),
                None => Some(to(word.parse().ok()?).to_string()),
            };
            return Some(words(value).map(moved).collect::<Option<Vec<_>>>()?.join(","));
        };
        let (mut one, mut other) = (to(self.one(one.trim())?), to(self.one(other.trim())?));
        if !is_pair {
            // A rectangle goes from its top left to its bottom right.
            (one, other) = (
                Cell::new(one.column.min(other.column), one.row.max(other.row)),
                Cell::new(one.column.max(other.column), one.row.min(other.row)),
            );
        }
        Some(format!("{}:{}", self.name(one)?, self.name(other)?))
    }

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
