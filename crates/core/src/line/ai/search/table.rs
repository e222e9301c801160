//! The transposition table: what is known about positions searched before, shared by all threads without a lock.

use std::sync::atomic::{AtomicU64, Ordering};

use super::params::{Depth, PLY};
use super::score::{self, Score};
use crate::line::ai::board::{SPOTS, Spot};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Option<Spot>,
    pub score: Score,
    pub bound: Bound,
    pub depth: Depth,
}

/// One word for each position. From the lowest bit: 16 of score, 10 of move, 10 of depth, 2 of bound, and 26 of
/// the key. So few bits of the key let a wrong entry through now and then: a stored move must be checked.
#[derive(Debug, Default)]
pub struct TranspositionTable(Box<[AtomicU64]>);

const CHECK_SHIFT: u32 = 38;
const NO_MOVE: usize = SPOTS - 1;
pub const DEEPEST: Depth = 1023;

impl Entry {
    /// Whether the score says enough for a search with this window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
            Bound::Exact => true,
        }
    }
}

impl TranspositionTable {
    /// The memory comes zeroed from the system, so only the pages that a search touches cost any time.
    pub fn new(entries: usize) -> Self {
        Self(bytemuck::zeroed_slice_box(entries.max(1)))
    }

    pub fn entries(&self) -> usize {
        self.0.len()
    }

    /// Wins are stored as distances from the position, and returned as distances from the root, `ply` moves up.
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.slot(key).load(Ordering::Relaxed);
        if (word ^ key << CHECK_SHIFT) >> CHECK_SHIFT != 0 {
            return None;
        }
        let best = (word >> 16) as usize % SPOTS;
        Some(Entry {
            best: (best != NO_MOVE).then(|| Spot::from_index(best)),
            score: score::delayed((word as i16).into(), ply as Score),
            depth: (word >> 26) as Depth & DEEPEST,
            bound: match word >> 36 & 3 {
                0 => return None,
                1 => Bound::AtLeast,
                2 => Bound::AtMost,
                _ => Bound::Exact,
            },
        })
    }

    pub fn put(&self, key: u64, ply: usize, entry: Entry) {
        let old = self.get(key, ply);
        let deeper = old.is_some_and(|old| old.depth > entry.depth + 2 * PLY);
        if deeper && entry.bound != Bound::Exact && !score::is_decided(entry.score) {
            return;
        }
        let best = entry.best.or(old.and_then(|old| old.best));
        let word = u64::from(score::delayed(entry.score, -(ply as Score)) as u16)
            | (best.map_or(NO_MOVE, Spot::index) as u64) << 16
            | (entry.depth.clamp(0, DEEPEST) as u64) << 26
            | (entry.bound as u64) << 36
            | key << CHECK_SHIFT;
        self.slot(key).store(word, Ordering::Relaxed);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }
}
