//! What is known of the sets of answers met so far, shared between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::tree::Value;
use crate::random::scramble;

const SHARDS: usize = 64;
/// An entry, the room that a hash table keeps free around it, and its share of a tree's branches.
const ENTRY_BYTES: usize = 160;

/// Wide enough that two sets never share one in practice.
pub type Key = u128;

/// A number that looks random.
pub fn scatter(seed: u64) -> Key {
    let mix = |seed: u64| Key::from(scramble(seed.wrapping_add(1)));
    mix(seed << 1) << 64 | mix(seed << 1 | 1)
}

pub struct TranspositionTable {
    shards: Vec<Mutex<FxHashMap<Key, Value>>>,
    shard_size: usize,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let shards = (0..SHARDS).map(|_| Mutex::default()).collect();
        Self { shards, shard_size: bytes / ENTRY_BYTES / SHARDS }
    }

    pub fn get(&self, key: Key) -> Option<Value> {
        self.shard(key).get(&key).cloned()
    }

    pub fn put(&self, key: Key, value: &Value) {
        let mut shard = self.shard(key);
        if shard.len() >= self.shard_size {
            // Small sets are the quickest to work out again, so the smaller half goes.
            let median = shard.values().map(Value::floor).sorted_unstable().nth(shard.len() / 2);
            shard.retain(|_, value| Some(value.floor()) > median);
        }
        shard.insert(key, value.clone());
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, FxHashMap<Key, Value>> {
        self.shards[key as usize % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}
