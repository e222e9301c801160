//! What the engine is asked, and what it answers.

use serde::{Deserialize, Serialize};

use super::search::score::{self, Score};
use crate::Cell;

/// The default asks for the one best variation among all moves.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// Consider only these moves, or those of them that are legal.
    pub only: Option<Vec<Cell>>,
    /// How many further variations to give after the best. Each takes about as much work as the first.
    pub alternatives: usize,
    /// Stop at this depth, if the budget lasts so long.
    pub depth: Option<u32>,
    /// Decides between moves that are equally good.
    pub seed: u64,
}

/// The engine's answer to a [`Query`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Best first. Empty only if there is no move to consider.
    pub lines: Vec<Line>,
    /// The depth of the last complete pass, in typical plies: forcing lines were followed much further.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
}

/// A principal variation: a move, and the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Legal in this order, and never empty.
    pub moves: Vec<Cell>,
    /// None if the budget ended before the move was looked at.
    pub estimate: Option<Estimate>,
}

/// The engine's opinion, for the side to move. It skips moves that look pointless, so even a win or a loss is an
/// opinion; proof comes from [`win_by_fours`](super::win_by_fours) and the solver.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Estimate {
    /// It seems to win by force, in so many moves of both sides, the first and the winning one included.
    Win { plies: u32 },
    /// It seems to lose by force, in so many.
    Loss { plies: u32 },
    /// Nothing decisive is in sight. This is the natural logarithm of the odds of winning: 0 is an even game.
    Open { log_odds: f32 },
}

impl Analysis {
    /// The first move of the best variation.
    pub fn best_move(&self) -> Option<Cell> {
        self.lines.first()?.moves.first().copied()
    }

    /// For the best move.
    pub fn estimate(&self) -> Option<Estimate> {
        self.lines.first()?.estimate
    }
}

impl Estimate {
    pub(super) fn new(score: Score) -> Self {
        let plies = score::WIN.abs_diff(score.abs());
        match score {
            _ if score::is_win(score) => Self::Win { plies },
            _ if score::is_loss(score) => Self::Loss { plies },
            _ => Self::Open { log_odds: score as f32 / score::PER_LOG_ODDS },
        }
    }

    /// From 0 to 1, a draw counting half.
    pub fn winning_chance(self) -> f32 {
        match self {
            Self::Win { .. } => 1.0,
            Self::Loss { .. } => 0.0,
            // The systems' own functions differ in the last digit, and a review is to be the same everywhere.
            Self::Open { log_odds } => 1.0 / (1.0 + libm::expf(-log_odds)),
        }
    }
}
