//! The traits of all cells, and how a cell is read with those on its lines. X's half of each group comes first.

use fearless_simd::{i16x32, prelude::*, u8x16, u8x32};

use super::{FINE, GROUPS, Group, LANES, Network, ONE};
use crate::Cell;
use crate::line::Side;
use crate::line::ai::board::{Board, Feature, Spot};

/// How many cells each way are read along a line.
pub const REACH: usize = 3;
/// The group of their traits that is read.
pub const ALONG: usize = GROUPS - 1;

/// The widest board, and a margin. At a power of two, a column's cells would compete for the same few cache lines.
const STRIDE: usize = 31;
const MARGIN: usize = REACH * (STRIDE + 1);
/// The cells of the largest board, and the margins.
pub const SLOTS: usize = 26 * STRIDE + 2 * MARGIN;
/// From a slot to the next on each of the board's four lines, in the board's order and direction.
pub const LINES: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, 1 - STRIDE as isize];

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
        let features = [board.features(spot, Side::X), board.features(spot, Side::O)];
        let mut traits = Self::NONE;
        for group in 0..GROUPS {
            let mut sums = [-wide(simd, &network.threshold[group]), wide(simd, &[0; LANES])];
            for (sums, features) in sums.iter_mut().zip(features) {
                for feature in features {
                    *sums += wide(simd, &network.embeddings[feature.number()].0[group]);
                }
            }
            let (own, other) = sums[1].split();
            let sums = sums[0] + other.combine(own);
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

    /// A convolution over the cells on the four lines, in which what a line holds decides how much of each cell counts.
    /// It tells where a move leads: to a cell that would then make a four, say, or to a block that makes a three.
    #[inline(always)]
    pub fn along(self, network: &Network, board: &Board, spot: Spot) -> u8x32<S> {
        let (x, o) = (board.features(spot, Side::X), board.features(spot, Side::O));
        let straight = self.line::<0>(network, x, o).saturating_add(self.line::<1>(network, x, o));
        let diagonal = self.line::<2>(network, x, o).saturating_add(self.line::<3>(network, x, o));
        straight.saturating_add(diagonal)
    }

    #[inline(always)]
    fn line<const LINE: usize>(
        self,
        network: &Network,
        x: [Feature; 4],
        o: [Feature; 4],
    ) -> u8x32<S> {
        const { assert!(2 * REACH * ONE as usize <= u8::MAX as usize) };
        let (Self { simd, slots }, mut sums) = (self, u8x32::splat(self.simd, 0));
        for (way, step) in [LINES[LINE], -LINES[LINE]].into_iter().enumerate() {
            let (x, o) = (&network.gates[x[LINE].ray(way)].0, &network.gates[o[LINE].ray(way)].0);
            for skipped in 0..REACH {
                let gate = u8x16::simd_from(simd, x[skipped]).combine(o[skipped]);
                let cell = &slots[MARGIN.wrapping_add_signed(step * (skipped as isize + 1))];
                sums += gate.min(cell.group(simd, ALONG));
            }
        }
        sums
    }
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
