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

/// Steps through a game and shows each position as the network sees it.
#[derive(Debug)]
pub struct Replay(Board);

impl Replay {
    /// Starts at this position.
    pub fn new(start: &Position) -> Self {
        Self(Board::new(start))
    }

    /// Steps on by one move, which must be legal.
    pub fn play(&mut self, cell: Cell) {
        self.0.play(cell.into());
    }

    /// Every empty cell, or none if the threats on the board leave the network nothing to judge.
    pub fn inputs(&mut self) -> Option<Vec<Input>> {
        let board = &mut self.0;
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
}
