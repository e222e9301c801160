//! How threads divide one search. All walk the same tree with the same table, and each puts off the moves
//! that another has begun.

use std::sync::atomic::{AtomicU64, Ordering};

use super::Searcher;
use super::params::Depth;
use crate::line::ai::board::{Spot, scramble};

const SLOTS: usize = 4096;

/// The moves being searched just now. A claim that is lost or mistaken only changes the order of the work.
#[derive(Debug)]
pub struct Claims(Box<[AtomicU64]>);

/// Ends when it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_slice_box(SLOTS))
    }

    /// Claims the move to `spot` in the position with this key.
    fn claim(&self, key: u64, spot: Spot) -> Claim<'_> {
        let (slot, mark) = self.slot(key, spot);
        slot.store(mark, Ordering::Relaxed);
        Claim(slot)
    }

    fn is_claimed(&self, key: u64, spot: Spot) -> bool {
        let (slot, mark) = self.slot(key, spot);
        slot.load(Ordering::Relaxed) == mark
    }

    fn slot(&self, key: u64, spot: Spot) -> (&AtomicU64, u64) {
        let mark = scramble(key.wrapping_add(spot.index() as u64));
        (&self.0[mark as usize % SLOTS], mark)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

impl<'a> Searcher<'a> {
    pub(super) fn claim(&self, spot: Spot, depth: Depth) -> Option<Claim<'a>> {
        self.claims_at(depth).map(|claims| claims.claim(self.board.key(), spot))
    }

    pub(super) fn is_claimed(&self, spot: Spot, depth: Depth) -> bool {
        self.claims_at(depth).is_some_and(|claims| claims.is_claimed(self.board.key(), spot))
    }

    /// None where the search is too shallow to be worth dividing.
    fn claims_at(&self, depth: Depth) -> Option<&'a Claims> {
        if depth >= self.params.sharing_depth { self.claims } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_covers_one_move_of_one_position_until_it_is_dropped() {
        let (claims, key) = (Claims::new(), scramble(1));
        let [spot, other] = [40, 41].map(Spot::from_index);
        let claim = claims.claim(key, spot);
        assert!(claims.is_claimed(key, spot));
        assert!(!claims.is_claimed(key, other) && !claims.is_claimed(scramble(2), spot));
        drop(claim);
        assert!(!claims.is_claimed(key, spot));
    }
}
