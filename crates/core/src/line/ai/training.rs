//! The engine's insides, as far as the tools that train and tune it need them.

pub use super::board::{BLANK, FEATURES, Feature};
use super::board::{Board, Outlook, Threat};
pub use super::network::*;
pub use super::search::params::Params;
use crate::Cell;
use crate::line::{Position, Side};

/// An empty cell as the network sees it.
#[derive(Clone, Copy, Debug)]
pub struct Input {
    /// Where it is.
    pub cell: Cell,
    /// X's four, then O's.
    pub features: [[Feature; 4]; 2],
    /// Whether it is read together with its lines.
    pub is_lively: bool,
    /// Whether the search would consider it as a move.
    pub is_candidate: bool,
}

/// A game as the network sees it, move by move.
#[derive(Debug)]
pub struct Replay(Board);

impl Replay {
    /// From this position on.
    pub fn new(position: &Position) -> Self {
        Self(Board::new(position))
    }

    /// The move must be legal.
    pub fn play(&mut self, cell: Cell) {
        self.0.play(cell.into());
    }

    /// What the shipped network says of the side to move.
    pub fn log_odds(&self) -> f32 {
        Evaluator::new(Network::shipped(), &self.0).value(&self.0).log_odds
    }

    /// [`Replay::inputs`] as they would be after a legal move.
    pub fn inputs_after(&mut self, cell: Cell) -> Option<Vec<Input>> {
        let wins = self.0.threat(cell.into(), self.0.turn()) == Threat::Five;
        self.play(cell);
        let inputs = self.inputs().filter(|_| !wins);
        self.0.undo();
        inputs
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
            features: Side::BOTH.map(|side| board.features(spot, side)),
            is_lively: board.is_lively(spot),
            is_candidate: candidates.contains(spot),
        });
        Some(inputs.collect())
    }
}
