//! The moves that threads are searching just now. All threads walk the same tree with the same table, and each
//! puts off the moves that another has begun.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::random::scramble;

const SLOTS: usize = 4096;

/// A claim that is lost or mistaken only changes the order of the work.
#[derive(Debug)]
pub struct Claims(Box<[AtomicU64]>);

/// Ends when it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Claims {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_slice_box(SLOTS))
    }

    /// Claims the move to `cell` in the position with this key.
    pub fn claim(&self, key: u64, cell: usize) -> Claim<'_> {
        let (slot, mark) = self.slot(key, cell);
        slot.store(mark, Ordering::Relaxed);
        Claim(slot)
    }

    pub fn is_claimed(&self, key: u64, cell: usize) -> bool {
        let (slot, mark) = self.slot(key, cell);
        slot.load(Ordering::Relaxed) == mark
    }

    fn slot(&self, key: u64, cell: usize) -> (&AtomicU64, u64) {
        let mark = scramble(key.wrapping_add(cell as u64));
        (&self.0[mark as usize % SLOTS], mark)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_covers_one_move_of_one_position_until_it_is_dropped() {
        let (claims, key) = (Claims::new(), scramble(1));
        let [cell, other] = [40, 41];
        let claim = claims.claim(key, cell);
        assert!(claims.is_claimed(key, cell));
        assert!(!claims.is_claimed(key, other) && !claims.is_claimed(scramble(2), cell));
        drop(claim);
        assert!(!claims.is_claimed(key, cell));
    }
}
