//! The proofs found so far. It starts empty and grows a shard at a time, so a short search pays for no memory and
//! a long one never pauses. All threads share it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::zone::Proof;

const SHARDS: usize = 64;
/// How many neighbouring slots a key may be in.
const WAYS: usize = 4;
const FIRST_SLOTS: usize = 4 * WAYS;

pub(super) struct TranspositionTable<const N: usize> {
    shards: Vec<Mutex<Shard<N>>>,
    most_slots: usize,
}

#[derive(Default)]
#[repr(align(64))]
struct Shard<const N: usize> {
    slots: Vec<Slot<N>>,
    stored: usize,
}

#[derive(Clone, Copy)]
struct Slot<const N: usize> {
    key: u64,
    proof: Proof<N>,
    /// The nodes that the proof took; 0 in an empty slot.
    work: u32,
}

impl<const N: usize> TranspositionTable<N> {
    pub fn new(bytes: usize) -> Self {
        let most_slots = bytes / SHARDS / size_of::<Slot<N>>();
        Self { shards: (0..SHARDS).map(|_| Mutex::default()).collect(), most_slots }
    }

    pub fn get(&self, key: u64) -> Option<Proof<N>> {
        let shard = self.shard(key);
        let ways = shard.slots.get(shard.ways(key))?;
        let slot = ways.iter().find(|slot| slot.key == key && slot.work > 0)?;
        Some(slot.proof)
    }

    pub fn put(&self, key: u64, proof: Proof<N>, work: u64) {
        let mut shard = self.shard(key);
        let slots = shard.slots.len();
        if 2 * shard.stored >= slots && slots < self.most_slots.max(FIRST_SLOTS) {
            shard.resize((4 * slots).min(self.most_slots).max(FIRST_SLOTS));
        }
        let work = u32::try_from(work.max(1)).unwrap_or(u32::MAX);
        shard.stored += 1;
        shard.put(Slot { key, proof, work });
    }

    fn shard(&self, key: u64) -> MutexGuard<'_, Shard<N>> {
        self.shards[key as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<const N: usize> Shard<N> {
    fn ways(&self, key: u64) -> std::ops::Range<usize> {
        let bucket = ((u128::from(key) * (self.slots.len() / WAYS) as u128) >> 64) as usize;
        WAYS * bucket..WAYS * (bucket + 1)
    }

    /// Takes the place of another thread's proof of the same, or else of the one that is cheapest to find again.
    fn put(&mut self, slot: Slot<N>) {
        let ways = self.ways(slot.key);
        let is_same = |old: &Slot<N>| old.key == slot.key;
        if let Some(old) = self.slots[ways].iter_mut().min_by_key(|old| (!is_same(old), old.work)) {
            *old = Slot { work: slot.work.max(if is_same(old) { old.work } else { 0 }), ..slot };
        }
    }

    fn resize(&mut self, slots: usize) {
        let empty = Slot { key: 0, proof: Proof::GIVEN_UP, work: 0 };
        let old = std::mem::replace(&mut self.slots, vec![empty; slots]);
        for slot in old.into_iter().filter(|slot| slot.work > 0) {
            self.put(slot);
        }
    }
}
