//! The rectangle that both games are played on.

use std::ops::{Index, IndexMut};

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// A place on a grid, counted from 0. In k in a row, row 0 is at the bottom; in Wordie it is the first guess.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    SerializeDisplay,
    DeserializeFromStr,
)]
pub struct Cell {
    /// From the left.
    pub column: u8,
    /// From the bottom in k in a row, from the top in Wordie.
    pub row: u8,
}

impl Cell {
    /// The cell in this column and row, whether or not any grid has it.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The number of king's steps to `other`.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

/// One `T` for each cell, in a single allocation. Indexing with a cell that is not on the grid panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: u8,
    height: u8,
    items: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid that holds what `item` gives for each cell, asked row by row.
    pub fn from_fn(width: u8, height: u8, item: impl FnMut(Cell) -> T) -> Self {
        Self { width, height, items: cells(width, height).map(item).collect() }
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// Whether the cell is on the grid.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// What the cell holds, if it is on the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// The cell so many columns and rows from `cell`, if it is on the grid.
    pub fn step(&self, cell: Cell, (columns, rows): (i8, i8)) -> Option<Cell> {
        let next =
            Cell::new(cell.column.checked_add_signed(columns)?, cell.row.checked_add_signed(rows)?);
        self.contains(next).then_some(next)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.width, self.height)
    }

    /// Every cell with what it holds, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.cells().zip(&self.items)
    }

    /// One row, from the left. Panics if the grid has no such row.
    pub fn row(&self, row: u8) -> &[T] {
        &self.items[self.offset(Cell::new(0, row))..][..usize::from(self.width)]
    }

    fn offset(&self, cell: Cell) -> usize {
        assert!(cell.column < self.width, "{cell:?} is not on the grid");
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column)
    }
}

fn cells(width: u8, height: u8) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Cell::new(column, row)))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.items[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.items[offset]
    }
}
