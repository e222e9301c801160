//! The transposition table: what is known about positions searched before, shared by all threads without a lock.

use std::sync::atomic::{AtomicU64, Ordering};

use super::params::{Depth, PLY};
use super::score::{self, SUREST_GUESS, Score};
use crate::line::ai::board::{SPOTS, Spot};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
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
    pub opinion: Opinion,
}

/// What the network said of a position, so that it need not be asked again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opinion {
    pub value: Score,
    /// From 0 to [`MOST_DOUBT`]. Four more mean that the value's error is expected to be twice as large.
    pub doubt: i32,
    /// What the likeliest move costs, once the moves have been rated.
    pub cost: Option<Depth>,
}

/// A position may be in any slot of one bucket. A new one takes the place of the oldest and shallowest there.
#[derive(Debug, Default)]
pub struct TranspositionTable {
    slots: Box<[Slot]>,
    /// The first slot that begins a line of the processor's cache, which a bucket fills.
    first: usize,
    /// Counts the searches, round and round. Few entries outlast a round, since a search can fill the table.
    generation: u64,
}

const WAYS: usize = 4;
type Bucket = [Slot; WAYS];

/// An entry, and its exclusive or with the key. Where two threads have written at once, the words match no key.
type Slot = [AtomicU64; 2];

/// Some bits of an entry's word: the lowest, and how many.
#[derive(Clone, Copy)]
struct Field(u32, u32);

const SCORE: Field = Field(0, 16);
const MOVE: Field = Field(16, 10);
const DEPTH: Field = Field(26, 10);
const BOUND: Field = Field(36, 2);
const VALUE: Field = Field(38, 13);
const DOUBT: Field = Field(51, 4);
const COST: Field = Field(55, 6);
const GENERATION: Field = Field(61, 3);

const NO_MOVE: usize = SPOTS - 1;
pub const DEEPEST: Depth = DEPTH.most() as Depth;
pub const MOST_DOUBT: i32 = DOUBT.most() as i32;
/// Each search since an entry was written counts against it like so much less depth.
const AGEING: Depth = 2 * PLY;

impl Field {
    const fn most(self) -> u64 {
        (1 << self.1) - 1
    }

    fn of(self, word: u64) -> u64 {
        word >> self.0 & self.most()
    }

    fn holding(self, value: u64) -> u64 {
        value.min(self.most()) << self.0
    }
}

impl Entry {
    /// Whether the score says enough for a search with this window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
            Bound::Exact => true,
        }
    }

    #[inline]
    fn unpack(word: u64, ply: usize) -> Self {
        let best = MOVE.of(word) as usize;
        Self {
            best: (best != NO_MOVE).then(|| Spot::from_index(best)),
            score: score::delayed((SCORE.of(word) as i16).into(), ply as Score),
            depth: DEPTH.of(word) as Depth,
            bound: Bound::from_repr(BOUND.of(word) as usize).unwrap_or(Bound::Exact),
            opinion: Opinion {
                value: VALUE.of(word) as Score - SUREST_GUESS,
                doubt: DOUBT.of(word) as i32,
                cost: COST.of(word).checked_sub(1).map(|cost| cost as Depth),
            },
        }
    }

    fn pack(self, ply: usize) -> u64 {
        SCORE.holding((score::delayed(self.score, -(ply as Score)) as u16).into())
            | MOVE.holding(self.best.map_or(NO_MOVE, Spot::index) as u64)
            | DEPTH.holding(self.depth.max(0) as u64)
            | BOUND.holding(self.bound as u64)
            | VALUE.holding((self.opinion.value + SUREST_GUESS) as u64)
            | DOUBT.holding(self.opinion.doubt as u64)
            | COST.holding(self.opinion.cost.map_or(0, |cost| cost as u64 + 1))
    }
}

impl TranspositionTable {
    pub const BYTES_PER_ENTRY: usize = size_of::<Slot>();

    /// The memory comes zeroed from the system, so only the pages that a search touches cost any time.
    pub fn new(entries: usize) -> Self {
        let slots: Box<[Slot]> = bytemuck::zeroed_slice_box(entries.max(2 * WAYS - 1));
        let first = slots.as_ptr().align_offset(size_of::<Bucket>()).min(WAYS - 1);
        Self { slots, first, generation: 0 }
    }

    pub fn entries(&self) -> usize {
        self.slots.len()
    }

    /// All that is stored so far grows older by one search.
    pub fn age(&mut self) {
        self.generation = (self.generation + 1) & GENERATION.most();
    }

    /// Wins are stored as distances from the position, and returned as distances from the root, `ply` moves up.
    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        self.find(key).map(|(_, word)| Entry::unpack(word, ply))
    }

    pub fn put(&self, key: u64, ply: usize, mut entry: Entry) {
        let slot = match self.find(key).map(|(slot, word)| (slot, Entry::unpack(word, ply))) {
            Some((slot, old)) => {
                let deeper = old.depth > entry.depth + 2 * PLY;
                if deeper && entry.bound != Bound::Exact && !score::is_decided(entry.score) {
                    return;
                }
                entry.best = entry.best.or(old.best);
                slot
            }
            None => self.least_useful(key),
        };
        let word = entry.pack(ply) | GENERATION.holding(self.generation);
        slot[0].store(word, Ordering::Relaxed);
        slot[1].store(word ^ key, Ordering::Relaxed);
    }

    #[inline]
    fn find(&self, key: u64) -> Option<(&Slot, u64)> {
        self.bucket(key).iter().find_map(|slot| {
            let [word, check] = slot.each_ref().map(|half| half.load(Ordering::Relaxed));
            (word ^ check == key && word != 0).then_some((slot, word))
        })
    }

    fn least_useful(&self, key: u64) -> &Slot {
        let usefulness = |slot: &&Slot| {
            let word = slot[0].load(Ordering::Relaxed);
            let age = self.generation.wrapping_sub(GENERATION.of(word)) & GENERATION.most();
            (word != 0).then(|| DEPTH.of(word) as Depth - AGEING * age as Depth)
        };
        let bucket = self.bucket(key);
        bucket.iter().min_by_key(usefulness).unwrap_or(&bucket[0])
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        // There are as many buckets wherever the memory lies, or a search would not repeat exactly.
        let usable = self.slots.len() - (WAYS - 1);
        let buckets = self.slots[self.first..][..usable].as_chunks().0;
        &buckets[((u128::from(key) * buckets.len() as u128) >> 64) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(depth: Depth) -> Entry {
        let opinion = Opinion { value: -SUREST_GUESS, doubt: MOST_DOUBT, cost: Some(0) };
        let best = Some(Spot::from_index(40));
        Entry { best, score: -score::win_at(9), bound: Bound::AtMost, depth, opinion }
    }

    #[test]
    fn an_entry_comes_back_whole_with_its_loss_as_far_from_the_position() {
        let table = TranspositionTable::new(4);
        table.put(7, 3, entry(DEEPEST));
        assert_eq!(table.get(7, 5), Some(Entry { score: -score::win_at(11), ..entry(DEEPEST) }));
        assert_eq!([table.get(0, 3), table.get(8, 3)], [None; 2]);
    }

    #[test]
    fn the_same_entries_are_kept_wherever_the_memory_lies() {
        let keys = Vec::from_iter((1..200).map(crate::random::scramble));
        let kept = |first| {
            let table = TranspositionTable { first, ..TranspositionTable::new(64) };
            keys.iter().for_each(|&key| table.put(key, 0, entry(PLY)));
            Vec::from_iter(keys.iter().map(|&key| table.get(key, 0).is_some()))
        };
        assert!((1..WAYS).all(|first| kept(first) == kept(0)));
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry_unless_a_deeper_one_is_old() {
        let mut table = TranspositionTable::new(4);
        let kept = |table: &TranspositionTable| {
            Vec::from_iter((1..=6).filter(|&key| table.get(key, 0).is_some()))
        };
        table.put(1, 0, entry(2 * PLY));
        table.age();
        for (key, depth) in [(2, 1), (3, PLY), (4, PLY), (5, PLY)] {
            table.put(key, 0, entry(depth));
        }
        assert_eq!(kept(&table), [2, 3, 4, 5]);
        table.put(6, 0, entry(0));
        assert_eq!(kept(&table), [3, 4, 5, 6]);
    }
}
