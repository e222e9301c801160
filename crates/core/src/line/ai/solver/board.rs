//! What never changes about a board: where a row of K fits, and its symmetries.

use super::cells::{Cells, Index};
use crate::line::stones::DIRECTIONS;
use crate::line::{Shape, Symmetry};
use crate::{Cell, Grid};

pub(super) struct Board<const N: usize> {
    width: usize,
    pub cells: Cells<N>,
    pub windows: Vec<Window<N>>,
    /// For each cell, the windows that hold it.
    pub through: Vec<Vec<u16>>,
    /// For each cell, a measure of how far it is from the centre.
    pub remoteness: Vec<u8>,
    /// Where each turn or reflection takes each cell.
    symmetries: Vec<Vec<Index>>,
}

/// K cells in a row.
pub(super) struct Window<const N: usize> {
    pub cells: Cells<N>,
    /// The cells just beyond its ends, where a stone would make an overline.
    pub flanks: Cells<N>,
}

impl<const N: usize> Board<N> {
    pub fn new(shape: Shape) -> Self {
        let grid = Grid::from_fn(shape.width(), shape.height(), |_| ());
        let (width, k) = (usize::from(shape.width()), shape.k() as i8);
        let index = |cell: Cell| usize::from(cell.row) * width + usize::from(cell.column);
        let window = |start: Cell, (columns, rows): (i8, i8)| {
            let along = |steps: i8| grid.step(start, (columns * steps, rows * steps));
            along(k - 1)?;
            let cells = (0..k).filter_map(along);
            let flanks = [-1, k].into_iter().filter_map(along);
            Some(Window { cells: cells.map(index).collect(), flanks: flanks.map(index).collect() })
        };
        let windows: Vec<_> = DIRECTIONS
            .into_iter()
            .flat_map(|direction| grid.cells().filter_map(move |start| window(start, direction)))
            .collect();
        let mut through = vec![Vec::new(); shape.area()];
        for (number, window) in (0..).zip(&windows) {
            for cell in window.cells.iter() {
                through[cell].push(number);
            }
        }
        let symmetries = Symmetry::all(shape)
            .skip(1)
            .map(|symmetry| grid.cells().map(|cell| index(symmetry.apply(cell, shape))).collect());
        let remoteness = |cell: Cell| {
            (2 * cell.column + 1).abs_diff(shape.width())
                + (2 * cell.row + 1).abs_diff(shape.height())
        };
        Self {
            width,
            cells: (0..shape.area()).collect(),
            windows,
            through,
            remoteness: grid.cells().map(remoteness).collect(),
            symmetries: symmetries.collect(),
        }
    }

    pub fn cell(&self, index: Index) -> Cell {
        Cell::new((index % self.width) as u8, (index / self.width) as u8)
    }

    /// The cells that some symmetry of these stones takes to an earlier cell.
    pub fn mirror_images(&self, stones: [Cells<N>; 2]) -> Cells<N> {
        let keeps = |map: &&Vec<Index>| {
            stones.iter().all(|stones| stones.iter().all(|stone| stones.has(map[stone])))
        };
        let maps = self.symmetries.iter().filter(keeps);
        maps.flat_map(|map| (0..map.len()).filter(|&cell| map[cell] < cell)).collect()
    }
}
