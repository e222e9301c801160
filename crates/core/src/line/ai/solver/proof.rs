//! What a search of one position finds.

use super::cells::{Cells, Index};
use super::node::Role;
use super::zone::Zone;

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
