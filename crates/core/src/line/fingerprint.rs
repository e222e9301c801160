//! Knowing a position again, however it is turned and in whatever order its stones were played.

use serde::{Deserialize, Serialize};

use super::{PASS, Position, Shape, Side, Symmetry};
use crate::Cell;
use crate::random::scramble;

/// Stands for a board, its stones and the side to move, under every symmetry. The rule is no part of it. Keys may be
/// stored: they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PositionKey(u64);

/// A position's [key](Self::key), and which way round it lies.
///
/// Of all its orientations one is the *standard* one. Whoever keeps moves under a key keeps them in that.
///
/// ```
/// use gridwise_core::line::{Fingerprint, Shape};
///
/// let after = |moves: &str| {
///     let cells = moves.split(' ').map(|name| name.parse().unwrap());
///     cells.fold(Fingerprint::empty(Shape::GOMOKU), Fingerprint::after)
/// };
/// let (studied, mirrored) = (after("h8 h9 i9"), after("g9 h9 h8"));
/// assert_eq!(studied.key(), mirrored.key());
///
/// let kept = studied.to_standard("g10".parse()?);
/// assert_eq!(mirrored.from_standard(kept), "i10".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    shape: Shape,
    turn: Side,
    /// A hash of the stones under each of [`Symmetry::all`].
    images: [u64; 8],
}

impl Fingerprint {
    /// Of the empty board, X to move.
    pub fn empty(shape: Shape) -> Self {
        let board = u32::from_le_bytes([shape.width(), shape.height(), shape.k(), u8::MAX]);
        Self { shape, turn: Side::X, images: [scramble(board.into()); 8] }
    }

    /// Of any position, set-up stones included.
    pub fn of(position: &Position) -> Self {
        let empty = Self { turn: position.turn(), ..Self::empty(position.rules().shape()) };
        let stones = position.stones().iter().filter_map(|(cell, &stone)| Some((cell, stone?)));
        stones.fold(empty, |print, (cell, side)| print.with_stone(cell, side))
    }

    /// After the side to move has played on this empty cell, or has [passed](PASS).
    pub fn after(self, cell: Cell) -> Self {
        let placed = if cell == PASS { self } else { self.with_stone(cell, self.turn) };
        Self { turn: !self.turn, ..placed }
    }

    /// The same for every orientation of the position, and every way to reach it.
    pub fn key(&self) -> PositionKey {
        PositionKey(self.least() ^ self.turn as u64)
    }

    /// A move here as it lies in the standard orientation. Moves that are [alike](Self::alike) give the same cell.
    pub fn to_standard(&self, cell: Cell) -> Cell {
        self.standard_ways().map(|way| way.apply(cell, self.shape)).min().unwrap_or(cell)
    }

    /// A move of the standard orientation as it lies here: the first of those that are [alike](Self::alike).
    pub fn from_standard(&self, cell: Cell) -> Cell {
        self.all_from_standard(cell).max().unwrap_or(cell)
    }

    /// The moves that are this one in all but name, since the position is symmetrical. It is among them.
    pub fn alike(&self, cell: Cell) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.all_from_standard(self.to_standard(cell)));
        cells.sort_by(|a, b| b.cmp(a));
        cells.dedup();
        cells
    }

    /// What lays this position onto `other`, if the two have the same key. It changes nothing if that will do.
    pub fn onto(&self, other: &Self) -> Option<Symmetry> {
        let fits = |&(_, image): &(_, u64)| image == other.images[0] && self.turn == other.turn;
        self.ways().find(fits).map(|(way, _)| way)
    }

    fn all_from_standard(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.standard_ways().map(move |way| way.inverse().apply(cell, self.shape))
    }

    fn with_stone(mut self, cell: Cell, side: Side) -> Self {
        for (way, image) in Symmetry::all(self.shape).zip(&mut self.images) {
            let Cell { column, row } = way.apply(cell, self.shape);
            *image ^= scramble(u32::from_le_bytes([column, row, side as u8, 1]).into());
        }
        self
    }

    fn ways(&self) -> impl Iterator<Item = (Symmetry, u64)> + use<> {
        Symmetry::all(self.shape).zip(self.images)
    }

    fn least(&self) -> u64 {
        self.ways().map(|(_, image)| image).min().unwrap_or_default()
    }

    /// More than one leads to the standard orientation if the position is symmetrical.
    fn standard_ways(&self) -> impl Iterator<Item = Symmetry> + use<> {
        let least = self.least();
        self.ways().filter(move |&(_, image)| image == least).map(|(way, _)| way)
    }
}
