//! The small neural network that judges positions (the value) and suggests moves (the policy). Its first layer is
//! updated move by move, which makes it an NNUE.
//!
//! Each empty cell adds up one vector for each of its eight views (four lines, as each side sees them) and clips
//! the sum. The clipped sums of all cells are pooled, and one hidden layer turns the pool into the position's value
//! and into the weights that rate each cell as a move.

mod evaluator;

use std::sync::{Arc, LazyLock};

pub use evaluator::Evaluator;

use super::board::FEATURES;

/// A move's rating is the binary logarithm of its odds, in these units.
pub(super) const BIT: i32 = 256;

/// The length of a cell's vector, for one side.
pub const CHANNELS: usize = 32;
/// Both sides' channels: those of the side to move, then the other's.
pub const INPUTS: usize = 2 * CHANNELS;
/// The number of units in the hidden layer.
pub const HIDDEN: usize = 32;
/// A hidden unit passes on this much of a negative sum. Without it, half of the units fall silent for good in training.
pub const LEAK: f32 = 0.0625;
/// The whole number that stands for 1 in a cell's vector, which is also where it is clipped.
pub const ONE: i16 = 64;

/// A vector for each of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Channels(pub [[i16; CHANNELS]; 2]);

/// All the weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// What a view adds for the side that sees it, and for the other. The blank feature's is zero.
    pub embeddings: [Channels; FEATURES],
    /// Never above zero, so that cells far from the stones count for nothing and the board's size does not matter.
    pub cell_bias: [i16; CHANNELS],
    /// From each channel of the pool to each hidden unit.
    pub hidden: [[f32; HIDDEN]; INPUTS],
    /// What each hidden unit starts from.
    pub hidden_bias: [f32; HIDDEN],
    /// Gives the log-odds that the side to move wins.
    pub value: [f32; HIDDEN],
    /// Gives the weights that turn a cell's channels into the logarithm of its odds of being the best move.
    pub policy: [[f32; INPUTS]; HIDDEN],
    /// What each of those weights starts from.
    pub policy_bias: [f32; INPUTS],
}

impl Network {
    /// Every weight zero.
    pub const ZERO: Self = Self {
        embeddings: [Channels([[0; CHANNELS]; 2]); FEATURES],
        cell_bias: [0; CHANNELS],
        hidden: [[0.0; HIDDEN]; INPUTS],
        hidden_bias: [0.0; HIDDEN],
        value: [0.0; HIDDEN],
        policy: [[0.0; INPUTS]; HIDDEN],
        policy_bias: [0.0; INPUTS],
    };

    /// The weights that come with the program.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(gridwise_assets::engine::NETWORK);
            Arc::new(network.expect("the shipped weights fit the network"))
        });
        Arc::clone(&SHIPPED)
    }

    /// Reads the fields in order, each number little-endian. None if the length is wrong.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
            bytes.split_off(..N)?.try_into().ok()
        }
        let mut network = Self::ZERO;
        for number in network.whole_numbers() {
            *number = i16::from_le_bytes(take(&mut bytes)?);
        }
        for number in network.real_numbers() {
            *number = f32::from_le_bytes(take(&mut bytes)?);
        }
        bytes.is_empty().then_some(network)
    }

    /// What [`Network::from_bytes`] reads.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.whole_numbers().flat_map(|n| n.to_le_bytes()).collect();
        bytes.extend(self.real_numbers().flat_map(|n| n.to_le_bytes()));
        bytes
    }

    /// The weights of the cells' layer, in the order of the fields.
    pub fn whole_numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        let embeddings = self.embeddings.iter_mut().flat_map(|each| each.0.as_flattened_mut());
        embeddings.chain(&mut self.cell_bias)
    }

    /// The weights of the later layers, in the order of the fields.
    pub fn real_numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { hidden, hidden_bias, value, policy, policy_bias, .. } = self;
        [hidden.as_flattened_mut(), hidden_bias, value, policy.as_flattened_mut(), policy_bias]
            .into_iter()
            .flatten()
    }
}
