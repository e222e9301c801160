//! The small neural network that judges positions (the value) and suggests moves (the policy).
//!
//! Each empty cell adds up one vector for each of its eight views (four lines, as each side sees them) and clips the
//! sum: these are its *traits*. A move changes those of few cells, and only they are worked out again, which makes this
//! an NNUE. Where a stone would build something, the cell is also read together with the cells on its lines, and a
//! small layer makes its *promise* of that. All cells are pooled, and a hidden layer turns the pool into the position's
//! value and into the weights that rate each cell as a move.

mod evaluator;
mod layer;
mod plane;

use std::sync::{Arc, LazyLock};

pub(super) use evaluator::{Evaluator, Judgement};
pub use layer::{LEAK, Layer, UNIT, WEIGHT_UNIT};
pub use plane::{ALONG, LINES, REACH, SLOTS, slot};

use super::board::FEATURES;
use crate::line::Side;

/// A move's rating is the binary logarithm of its odds, in these units.
pub(super) const BIT: i32 = 256;

/// How many numbers make a [`Group`].
pub const LANES: usize = 32;
/// How many groups a cell's traits have.
pub const GROUPS: usize = 2;
/// The groups of the pool: the sums of the traits, and of the promises both the sum and the peak.
pub const POOLED: usize = GROUPS + 2;
/// The groups that rate a move: its traits and its promise.
pub const RATED: usize = GROUPS + 1;
/// The number of units in the hidden layer.
pub const HIDDEN: usize = 64;
/// The number of units in the value's own layer.
pub const JUDGES: usize = LANES;
/// A peak counts so many times, which makes it about as large as a sum.
pub const PEAK_WEIGHT: i16 = 4;
/// The trait that stands for 1, which is also where it is clipped.
pub const ONE: u8 = 31;
/// A view's vector is this many times finer than a trait.
pub const FINE: i16 = 8;

/// Traits are half for one side, and half for the other. In bytes a group fills one of AVX2's registers.
pub type Group<T> = [T; LANES];
/// One side's half of a [`Group`].
pub type Half<T> = [T; LANES / 2];

/// What a view adds to its cell's traits. The first half of each group is for the side that sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Embedding(pub [Group<i16>; GROUPS]);

/// For each cell on a ray, nearest first, the most of its traits that is let through. None is above [`ONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Gates(pub [Half<u8>; REACH]);

/// The layers above the cells. For them the first half of a group of traits is that of the side to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Heads {
    /// Gives a lively cell's promise from its traits, with what lies along its lines in place of their last group. Its
    /// outputs too are in the units of traits.
    pub promise: Layer<{ GROUPS * LANES / 2 }, LANES>,
    /// Shared by the value and the policy.
    pub hidden: Layer<{ POOLED * LANES / 2 }, HIDDEN>,
    /// The value's own layer.
    pub judges: Layer<{ HIDDEN / 2 }, JUDGES>,
    /// The weights that give the log-odds that the side to move wins.
    pub value: Group<i16>,
    /// Those that give the logarithm of the doubt.
    pub doubt: Group<i16>,
    /// Gives the weights that turn a cell into the logarithm of its odds of being the best move.
    pub policy: Layer<{ HIDDEN / 2 }, { RATED * LANES }>,
}

/// All the weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// One for each feature. The blank feature's is zero.
    pub embeddings: Box<[Embedding; FEATURES]>,
    /// Taken off a cell's sums. Never below zero, so that cells far from the stones count for nothing and the board's
    /// size does not matter. The halves of each group are alike.
    pub threshold: [Group<i16>; GROUPS],
    /// For each ray of each feature. The two of a symmetrical one are alike.
    pub gates: Box<[Gates; 2 * FEATURES]>,
    /// The later layers.
    pub heads: Heads,
}

impl Default for Network {
    /// Every weight zero.
    fn default() -> Self {
        let traits = [[0; LANES]; GROUPS];
        Self {
            embeddings: Box::new([Embedding(traits); FEATURES]),
            threshold: traits,
            gates: Box::new([Gates([[0; LANES / 2]; REACH]); 2 * FEATURES]),
            heads: Heads {
                promise: Layer::ZERO,
                hidden: Layer::ZERO,
                judges: Layer::ZERO,
                value: [0; LANES],
                doubt: [0; LANES],
                policy: Layer::ZERO,
            },
        }
    }
}

impl Network {
    /// The weights that come with the program.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(gridwise_assets::engine::NETWORK);
            Arc::new(network.expect("the shipped weights fit the network"))
        });
        Arc::clone(&SHIPPED)
    }

    /// Reads the fields in order, as a little-endian processor holds them. None if the length is wrong.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut network = Self::default();
        for part in network.parts() {
            part.copy_from_slice(bytes.split_off(..part.len())?);
        }
        bytes.is_empty().then_some(network)
    }

    /// What [`Network::from_bytes`] reads.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.parts().flat_map(|part| part.iter().copied()).collect()
    }

    fn parts(&mut self) -> impl Iterator<Item = &mut [u8]> {
        const { assert!(cfg!(target_endian = "little")) };
        let Self { embeddings, threshold, gates, heads } = self;
        let Heads { promise, hidden, judges, value, doubt, policy } = heads;
        let traits = embeddings.iter_mut().map(|it| &mut it.0).chain([threshold]);
        let layers = [promise.numbers(), hidden.numbers(), judges.numbers(), policy.numbers()];
        let numbers = traits.map(|it| it.as_flattened_mut()).chain(layers.into_iter().flatten());
        let gates = gates.iter_mut().map(|it| it.0.as_flattened_mut());
        numbers.chain([&mut value[..], doubt]).map(bytemuck::cast_slice_mut).chain(gates)
    }
}

/// A group as `side` has it, given X's, and the other way round.
#[inline(always)]
pub fn for_side<T: Copy>(side: Side, group: &Group<T>) -> Group<T> {
    let (halves, mut turned) = (group.as_chunks::<{ LANES / 2 }>().0, *group);
    for (half, turned) in turned.as_chunks_mut().0.iter_mut().enumerate() {
        *turned = halves[half ^ side as usize];
    }
    turned
}
