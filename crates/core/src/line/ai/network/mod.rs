//! The small neural network that judges positions (the value) and suggests moves (the policy).
//!
//! Each empty cell adds up one vector for each of its eight views (four lines, as each side sees them) and clips the
//! sum: these are its *traits*. A move changes those of few cells, and only they are worked out again, which makes this
//! an NNUE. The `plane` also reads a cell together with its neighbours. All cells are pooled, and a hidden layer turns
//! the pool into the position's value and into the weights that rate each cell as a move.

mod evaluator;
mod layer;
mod plane;

use std::sync::{Arc, LazyLock};

pub(super) use evaluator::Evaluator;
pub use layer::{LEAK, Layer, UNIT, WEIGHT_UNIT};
pub use plane::{AROUND, CENTRE_WEIGHT, LINES, REACH, SLOTS, slot};

use super::board::FEATURES;
use crate::line::Side;

/// A move's rating is the binary logarithm of its odds, in these units.
pub(super) const BIT: i32 = 256;

/// How many numbers make a [`Group`].
pub const LANES: usize = 32;
/// How many groups a cell's traits have.
pub const GROUPS: usize = 2;
/// The groups of the pool: the sums of the traits, and of what lies around each cell both the sum and the peak.
pub const POOLED: usize = GROUPS + 2;
/// The groups that rate a move: its traits, what lies around it, and what lies along its lines.
pub const RATED: usize = GROUPS + 2;
/// The number of units in the hidden layer.
pub const HIDDEN: usize = 64;
/// The number of units in the value's own layer.
pub const JUDGES: usize = LANES;
/// A peak counts so many times, which makes it about as large as a sum.
pub const PEAK_WEIGHT: i16 = 4;
/// The trait that stands for 1, which is also where it is clipped. Eight of them fit in a byte.
pub const ONE: u8 = 31;
/// A view's vector is this many times finer than a trait.
pub const FINE: i16 = 8;
/// The gate that stands for 1. None is further from 0.
pub const OPEN_GATE: i16 = 64;

/// Half for one side, and half for the other. In bytes it fills one of AVX2's registers.
pub type Group<T> = [T; LANES];

/// What a view gives to its cell. The first half of each group is for the side that sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Embedding {
    /// Added to the cell's traits.
    pub traits: [Group<i16>; GROUPS],
    /// Multiplies the traits of the other cells on the view's line.
    pub gate: Group<i16>,
}

/// The layers above the pool. For them the first half of each group is that of the side to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Heads {
    /// Shared by the value and the policy.
    pub hidden: Layer<{ POOLED * LANES / 2 }, HIDDEN>,
    /// The value's own layer.
    pub judges: Layer<{ HIDDEN / 2 }, JUDGES>,
    /// The weights that give the log-odds that the side to move wins.
    pub value: Group<i16>,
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
    /// The same for what lies around a cell, and at most 255.
    pub around_threshold: Group<i16>,
    /// The later layers.
    pub heads: Heads,
}

impl Default for Network {
    /// Every weight zero.
    fn default() -> Self {
        let (traits, gate) = ([[0; LANES]; GROUPS], [0; LANES]);
        let embeddings = Box::new([Embedding { traits, gate }; FEATURES]);
        let heads =
            Heads { hidden: Layer::ZERO, judges: Layer::ZERO, value: gate, policy: Layer::ZERO };
        Self { embeddings, threshold: traits, around_threshold: gate, heads }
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

    /// Reads the fields in order, each number little-endian. None if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut network, (pairs, rest)) = (Self::default(), bytes.as_chunks());
        let mut pairs = pairs.iter();
        for number in network.numbers() {
            *number = i16::from_le_bytes(*pairs.next()?);
        }
        (pairs.next().is_none() && rest.is_empty()).then_some(network)
    }

    /// What [`Network::from_bytes`] reads.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.numbers().flat_map(|number| number.to_le_bytes()).collect()
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        let Self { embeddings, threshold, around_threshold, heads } = self;
        let Heads { hidden, judges, value, policy } = heads;
        let cells = embeddings.iter_mut().flat_map(|it| it.traits.iter_mut().chain([&mut it.gate]));
        let cells = cells.chain(threshold).chain([around_threshold]).flatten();
        cells.chain(hidden.numbers()).chain(judges.numbers()).chain(value).chain(policy.numbers())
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
