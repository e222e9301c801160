//! How threads divide a position's moves: each puts off those that another has begun, and comes back to them when
//! the table is likely to have their proofs.

use std::collections::VecDeque;
use std::slice;

use super::cells::{Cells, Index};
use super::moves::Move;
use super::node::{Means, Node};
use crate::line::ai::claims::{Claim, Claims};

/// All threads work together on so many moves. Only when these have failed are the others likely to be needed.
const MOVES_TOGETHER: usize = 2;

pub(super) struct MoveQueue<'a> {
    fresh: slice::Iter<'a, Move>,
    put_off: VecDeque<Index>,
    taken: usize,
    /// With the position's key. None where the moves are not divided.
    claims: Option<(&'a Claims, u64)>,
}

impl<'a> MoveQueue<'a> {
    pub fn new<const N: usize>(
        node: &Node<N>,
        moves: &'a [Move],
        claims: Option<&'a Claims>,
    ) -> Self {
        let claims = if node.means == Means::Fours { None } else { claims };
        let claims = claims.map(|claims| (claims, node.hash_of_stones()));
        Self { fresh: moves.iter(), put_off: VecDeque::new(), taken: 0, claims }
    }

    /// The next move to try among those that are still `open`. It is this thread's until the claim is dropped.
    pub fn next<const N: usize>(&mut self, open: Cells<N>) -> Option<(Index, Option<Claim<'a>>)> {
        self.taken += 1;
        let claims = if self.taken > MOVES_TOGETHER { self.claims } else { None };
        for cell in self.fresh.by_ref().map(|step| step.cell).filter(|&cell| open.has(cell)) {
            match claims {
                Some((claims, key)) if claims.is_claimed(key, cell) => self.put_off.push_back(cell),
                _ => return Some((cell, claims.map(|(claims, key)| claims.claim(key, cell)))),
            }
        }
        std::iter::from_fn(|| self.put_off.pop_front())
            .find(|&cell| open.has(cell))
            .map(|cell| (cell, None))
    }
}
