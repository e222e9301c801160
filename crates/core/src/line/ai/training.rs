//! The engine's insides, as far as the tools that train and tune it need them.

pub use super::board::{BLANK, FEATURES, PLAIN_FEATURES};
use super::board::{Board, Outlook};
pub use super::network::{CHANNELS, HIDDEN, INPUTS, LEAK, Network, ONE};
pub use super::search::params::Params;
use crate::Cell;
use crate::line::Position;

/// An empty cell as the network sees it.
#[derive(Clone, Copy, Debug)]
pub struct Input {
    /// Where it is.
    pub cell: Cell,
    /// The side to move's four, then the other side's.
    pub features: [[usize; 4]; 2],
    /// Whether the search would consider it as a move.
    pub is_candidate: bool,
}

/// Every empty cell, or none if the threats on the board leave the network nothing to judge.
pub fn inputs(position: &Position) -> Option<Vec<Input>> {
    let mut board = Board::new(position);
    if board.outlook() != Outlook::Open {
        return None;
    }
    let candidates = board.defences().unwrap_or_else(|| board.neighbourhood());
    let inputs = board.empty().iter().map(|spot| Input {
        cell: spot.into(),
        features: [board.turn(), !board.turn()].map(|side| board.features(spot, side)),
        is_candidate: candidates.contains(spot),
    });
    Some(inputs.collect())
}
