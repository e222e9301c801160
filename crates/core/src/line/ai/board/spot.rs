//! Cells as the engine numbers them, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use crate::Cell;

/// Wider than any board, so that a row is one word.
const STRIDE: usize = 32;
pub const SPOTS: usize = STRIDE * STRIDE;
/// From a spot to its neighbour along a row, a column and the two diagonals.
const STEPS: [i16; 4] = [1, STRIDE as i16, STRIDE as i16 + 1, 1 - STRIDE as i16];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u16);

impl Spot {
    pub fn from_index(index: usize) -> Self {
        Self((index % SPOTS) as u16)
    }

    /// Always below [`SPOTS`], in a way that the compiler can see.
    pub fn index(self) -> usize {
        usize::from(self.0) % SPOTS
    }

    pub fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub fn column(self) -> usize {
        self.index() % STRIDE
    }

    /// Whether spots grow along a line that way.
    pub fn ascends(line: usize, way: usize) -> bool {
        (STEPS[line] > 0) == (way == 0)
    }

    /// The spot beyond `skipped` others, forwards (`way` 0) or backwards (1) along a line.
    pub fn along(self, line: usize, way: usize, skipped: u32) -> Self {
        let offset = STEPS[line] * (skipped as i16 + 1);
        Self(self.0.wrapping_add_signed(if way == 0 { offset } else { -offset }))
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self::from_index(usize::from(cell.row) * STRIDE + usize::from(cell.column))
    }
}

impl From<Spot> for Cell {
    fn from(spot: Spot) -> Self {
        Self::new(spot.column() as u8, spot.row() as u8)
    }
}

/// A set of spots. Most are nearly empty, so one more word tells which rows are worth a look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots {
    rows: [u32; STRIDE],
    used_rows: u32,
}

impl Spots {
    #[inline(always)]
    fn from_rows(rows: [u32; STRIDE]) -> Self {
        let mut used_rows = 0;
        for (row, &bits) in rows.iter().enumerate() {
            used_rows |= u32::from(bits != 0) << row;
        }
        Self { rows, used_rows }
    }

    pub fn is_empty(&self) -> bool {
        self.used_rows == 0
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.rows[spot.row()] >> spot.column() & 1 == 1
    }

    pub fn insert(&mut self, spot: Spot) {
        self.rows[spot.row()] |= 1 << spot.column();
        self.used_rows |= 1 << spot.row();
    }

    pub fn remove(&mut self, spot: Spot) {
        self.rows[spot.row()] &= !(1 << spot.column());
        self.used_rows &= !(u32::from(self.rows[spot.row()] == 0) << spot.row());
    }

    /// Inserts or removes it, without a branch.
    #[inline(always)]
    pub fn set(&mut self, spot: Spot, is_in: bool) {
        let row = &mut self.rows[spot.row()];
        *row = *row & !(1 << spot.column()) | u32::from(is_in) << spot.column();
        self.used_rows = self.used_rows & !(1 << spot.row()) | u32::from(*row != 0) << spot.row();
    }

    pub fn first(&self) -> Option<Spot> {
        self.iter().next()
    }

    pub fn iter(&self) -> impl Iterator<Item = Spot> {
        let (mut rows_left, mut row, mut columns) = (self.used_rows, 0, 0u32);
        std::iter::from_fn(move || {
            if columns == 0 {
                if rows_left == 0 {
                    return None;
                }
                row = rows_left.trailing_zeros() as usize % STRIDE;
                rows_left &= rows_left - 1;
                columns = self.rows[row];
            }
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            Some(Spot::from_index(row * STRIDE + column))
        })
    }

    /// All spots within two king's steps of these, or three steps away in a straight line.
    #[inline(always)]
    pub fn surroundings(&self) -> Self {
        let mut around = [0; STRIDE + 6];
        let near = self.rows.map(|bits| bits | bits << 1 | bits >> 1 | bits << 2 | bits >> 2);
        let far = self.rows.map(|bits| bits | bits << 3 | bits >> 3);
        let far_rows = [0, 3, 6].into_iter().map(|shift| (shift, &far));
        for (shift, rows) in far_rows.chain((1..=5).map(|shift| (shift, &near))) {
            for (around, bits) in around[shift..].iter_mut().zip(rows) {
                *around |= bits;
            }
        }
        Self::from_rows(std::array::from_fn(|row| around[row + 3]))
    }
}

impl BitAnd for Spots {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_rows(std::array::from_fn(|row| self.rows[row] & other.rows[row]))
    }
}

impl Sub for Spots {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_rows(std::array::from_fn(|row| self.rows[row] & !other.rows[row]))
    }
}

impl BitOr for Spots {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        let rows = std::array::from_fn(|row| self.rows[row] | other.rows[row]);
        Self { rows, used_rows: self.used_rows | other.used_rows }
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        for spot in spots {
            set.insert(spot);
        }
        set
    }
}
