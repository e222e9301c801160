//! The traits of all cells, and the two ways in which a cell is read with its neighbours. X's half of each group
//! comes first.

use fearless_simd::{i16x32, prelude::*, u8x32};

use super::{Embedding, FINE, GROUPS, Group, LANES, Network, ONE, OPEN_GATE};
use crate::Cell;
use crate::line::Side;
use crate::line::ai::board::{Board, Spot};

/// How many cells each way are read along a line.
pub const REACH: usize = 3;
/// Beside the eight cells around it, a cell itself counts so many times.
pub const CENTRE_WEIGHT: u8 = 4;

/// The widest board, and a margin. At a power of two, a column's cells would compete for the same few cache lines.
const STRIDE: usize = 31;
const MARGIN: usize = REACH * (STRIDE + 1);
/// The cells of the largest board, and the margins.
pub const SLOTS: usize = 26 * STRIDE + 2 * MARGIN;
/// From a slot to the next on each of the board's four lines, in the board's order.
pub const LINES: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];
/// The group that is read from the cells around; the cell's own is the next.
pub const AROUND: usize = 0;

/// Where a cell lies in the plane.
#[inline(always)]
pub fn slot(cell: Cell) -> usize {
    MARGIN + usize::from(cell.row) * STRIDE + usize::from(cell.column)
}

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Traits(pub [Group<u8>; GROUPS]);

impl Traits {
    /// Those of a stone, and of a cell off the board.
    pub const NONE: Self = Self([[0; LANES]; GROUPS]);

    /// Those of an empty cell.
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, network: &Network, board: &Board, spot: Spot) -> Self {
        let (views, mut traits) = (views(network, board, spot), Self::NONE);
        for group in 0..GROUPS {
            let mut sums = -wide(simd, &network.threshold[group]);
            for [x, o] in views {
                sums += both_sides(simd, &x.traits[group], &o.traits[group]);
            }
            let (x, o) = (sums >> FINE.ilog2()).max(0).min(i16::from(ONE)).split();
            traits.0[group] = x.saturating_narrow(o).bitcast::<u8x32<S>>().into();
        }
        traits
    }

    #[inline(always)]
    pub fn group<S: Simd>(&self, simd: S, group: usize) -> u8x32<S> {
        self.0[group].simd_into(simd)
    }
}

#[derive(Clone, Debug)]
pub struct Plane(pub Vec<Traits>);

impl Plane {
    pub fn empty() -> Self {
        Self(vec![Traits::NONE; SLOTS])
    }

    #[inline(always)]
    pub fn window<S: Simd>(&self, simd: S, spot: Spot) -> Window<'_, S> {
        Window { simd, slots: &self.0[slot(spot.into()) - MARGIN..][..2 * MARGIN + 1] }
    }
}

/// A cell and the slots on either side of it, with one check of bounds for all.
#[derive(Clone, Copy)]
pub struct Window<'a, S> {
    simd: S,
    slots: &'a [Traits],
}

impl<S: Simd> Window<'_, S> {
    #[inline(always)]
    pub fn own(self, group: usize) -> u8x32<S> {
        self.slots[MARGIN].group(self.simd, group)
    }

    /// A convolution over three by three cells. It tells whether threats lie close together.
    #[inline(always)]
    pub fn around(self, threshold: u8x32<S>) -> i16x32<S> {
        let [a, b, c, d] = LINES;
        let others = (self.pair(a, AROUND) + self.pair(b, AROUND))
            + (self.pair(c, AROUND) + self.pair(d, AROUND));
        let own = self.own(AROUND + 1) << CENTRE_WEIGHT.ilog2();
        widen(others.saturating_add(own).saturating_sub(threshold))
    }

    /// The cells on each line, weighed by what the line holds. It tells where a move's lines lead.
    #[inline(always)]
    pub fn along(self, [a, b, c, d]: Views) -> i16x32<S> {
        let straight = self.line(LINES[0], a).saturating_add(self.line(LINES[1], b));
        let diagonal = self.line(LINES[2], c).saturating_add(self.line(LINES[3], d));
        straight.saturating_add(diagonal).max(0) >> OPEN_GATE.ilog2()
    }

    #[inline(always)]
    fn line(self, step: usize, [x, o]: [&Embedding; 2]) -> i16x32<S> {
        let mut cells = self.pair(step, GROUPS - 1);
        for distance in 2..REACH + 1 {
            cells += self.pair(distance * step, GROUPS - 1);
        }
        widen(cells) * both_sides(self.simd, &x.gate, &o.gate)
    }

    /// The two cells that lie `step` slots from the middle.
    #[inline(always)]
    fn pair(self, step: usize, group: usize) -> u8x32<S> {
        let Self { simd, slots } = self;
        slots[MARGIN - step].group(simd, group) + slots[MARGIN + step].group(simd, group)
    }
}

/// For each line, X's view and O's.
type Views<'a> = [[&'a Embedding; 2]; 4];

#[inline(always)]
pub fn views<'a>(network: &'a Network, board: &Board, spot: Spot) -> Views<'a> {
    let (x, o) = (board.features(spot, Side::X), board.features(spot, Side::O));
    let both = |line: usize| [&network.embeddings[x[line]], &network.embeddings[o[line]]];
    [both(0), both(1), both(2), both(3)]
}

#[inline(always)]
fn both_sides<S: Simd>(simd: S, x: &Group<i16>, o: &Group<i16>) -> i16x32<S> {
    let (own, other) = wide(simd, o).split();
    wide(simd, x) + other.combine(own)
}

#[inline(always)]
pub fn wide<S: Simd>(simd: S, group: &Group<i16>) -> i16x32<S> {
    (*group).simd_into(simd)
}

#[inline(always)]
pub fn widen<S: Simd>(bytes: u8x32<S>) -> i16x32<S> {
    let (x, o) = bytes.widen();
    x.combine(o).bitcast()
}
