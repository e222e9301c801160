//! Proofs, and their relevancy zones: the cells that a proof depends on.
//!
//! A proof usually survives if its loser is given more stones, as long as they are far from the action. So once one
//! of the loser's moves is refuted, so is every move outside that refutation's zone.

use super::cells::{Cells, Index};
use super::node::{Line, Role};

const RINGS: usize = 3;

/// Rings that each hold the one before. The proof stands if the loser gets one more stone outside the first ring,
/// another outside the second, and any number outside the last.
#[derive(Clone, Copy, Debug)]
pub(super) struct Zone<const N: usize>([Cells<N>; RINGS]);

impl<const N: usize> Zone<N> {
    pub const NOWHERE: Self = Self([Cells::NONE; RINGS]);
    pub const EVERYWHERE: Self = Self([Cells::ALL; RINGS]);

    pub fn of(cells: Cells<N>) -> Self {
        Self([cells; RINGS])
    }

    /// Where a single stone might make a difference.
    pub fn core(&self) -> Cells<N> {
        self.0[0]
    }

    pub fn add(&mut self, other: &Self) {
        for (ring, other) in self.0.iter_mut().zip(other.0) {
            *ring |= other;
        }
    }

    pub fn with(mut self, cells: Cells<N>) -> Self {
        self.add(&Self::of(cells));
        self
    }

    /// The zone once the loser has had the first of the extra stones.
    pub fn after_extra_stone(&self) -> Self {
        Self(std::array::from_fn(|ring| self.0[(ring + 1).min(RINGS - 1)]))
    }

    /// Makes sure that extra stones leave the loser's `line` more than `reach` stones short.
    pub fn keep_beyond(&mut self, line: &Line<N>, reach: u8) {
        let spare = usize::from(line.missing - reach - 1);
        for ring in self.0[spare.min(RINGS - 1)..].iter_mut() {
            *ring |= line.cells;
        }
    }
}

/// What a search of one position finds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof<const N: usize> {
    pub winner: Role,
    /// The mover's winning move or most stubborn one; none if any will do.
    cell: Option<u16>,
    pub zone: Zone<N>,
}

impl<const N: usize> Proof<N> {
    /// The attacker has run out of the moves that it was allowed, which proves nothing about the others.
    pub const GIVEN_UP: Self = Self { winner: Role::Defender, cell: None, zone: Zone::EVERYWHERE };

    pub fn new(winner: Role, cell: Option<Index>, zone: Zone<N>) -> Self {
        Self { winner, cell: cell.map(|cell| cell as u16), zone }
    }

    /// The mover wins by playing on `cell`, after which the proof depends on `zone`.
    pub fn by_move(winner: Role, cell: Index, zone: Zone<N>) -> Self {
        Self::new(winner, Some(cell), zone.with(Cells::one(cell)))
    }

    pub fn cell(&self) -> Option<Index> {
        self.cell.map(Index::from)
    }
}
