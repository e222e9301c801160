//! One move of a ranking: what the solver has proven about it, and what the engine thinks.

use super::reason::Evidence;
use super::{Advice, Value};
use crate::Cell;
use crate::line::Ending;
use crate::line::ai::solver::{Inquiry, Prover};
use crate::line::ai::{Estimate, Line};

/// An estimate keeps this far from certainty.
const DOUBT: f32 = 0.01;
/// The far end of the engine's line is little more than a guess.
const LONGEST_ESTIMATED_LINE: usize = 10;

pub(super) struct Candidate {
    pub cell: Cell,
    /// Into the position after the move.
    pub inquiry: Inquiry,
    pub opinion: Option<Line>,
}

/// The result of a move for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Candidate {
    /// The worst and the best that the move can still turn out to be. `root` is the position before it.
    pub fn bounds(&self, root: &Inquiry) -> (Outcome, Outcome) {
        let mover = root.position().turn();
        let is_won_by = |side| self.inquiry.ending() == Some(Ending::Win(side));
        let is_safe = self.inquiry.cannot_win(!mover)
            || (root.cannot_win(!mover) && root.best() == Some(self.cell));
        let is_winless = self.inquiry.cannot_win(mover) || root.cannot_win(mover);
        if is_won_by(mover) {
            (Outcome::Win, Outcome::Win)
        } else if is_won_by(!mover) || root.ending() == Some(Ending::Win(!mover)) {
            (Outcome::Loss, Outcome::Loss)
        } else {
            let worst = if is_safe { Outcome::Draw } else { Outcome::Loss };
            (worst, if is_winless { Outcome::Draw } else { Outcome::Win })
        }
    }

    /// Whether anything is known of the move's value.
    pub fn is_searched(&self, root: &Inquiry) -> bool {
        self.estimate().is_some() || self.value(root).is_proven()
    }

    /// It means nothing for a move that was not searched.
    pub fn value(&self, root: &Inquiry) -> Value {
        let moves = self.inquiry.distance();
        match self.bounds(root) {
            (Outcome::Win, _) => Value::Win { moves: moves.map(|moves| moves + 1) },
            (_, Outcome::Loss) => Value::Loss { moves },
            (Outcome::Draw, Outcome::Draw) => Value::Draw,
            (worst, best) => {
                let chance = self.estimate().map_or(0.5, Estimate::winning_chance);
                let limit = |bound, far| if bound == Outcome::Draw { 0.5 } else { far };
                Value::Estimate(chance.clamp(limit(worst, DOUBT), limit(best, 1.0 - DOUBT)))
            }
        }
    }

    /// Higher is better. Between moves of one value, the engine's opinion decides.
    pub fn rank(&self, root: &Inquiry) -> (f32, f32) {
        let opinion = match self.estimate() {
            Some(Estimate::Win { plies }) => 1.0 + 1.0 / plies as f32,
            Some(Estimate::Loss { plies }) => -1.0 / plies as f32,
            Some(open) => open.winning_chance(),
            None => f32::NEG_INFINITY,
        };
        // A move that nothing is known about yet must not be recommended over one that has been looked at.
        let is_unknown = !self.is_searched(root) && self.bounds(root).0 == Outcome::Loss;
        (if is_unknown { DOUBT / 2.0 } else { self.value(root).rank() }, opinion)
    }

    pub fn advice(&self, root: &Inquiry, is_best: bool, prover: &mut Prover) -> Advice {
        let value = self.value(root);
        let mut line = vec![self.cell];
        match (value, &self.opinion) {
            (Value::Estimate(_), Some(opinion)) => {
                line.extend(opinion.moves.iter().take(LONGEST_ESTIMATED_LINE).skip(1));
            }
            _ => line.extend(self.inquiry.winning_line(prover)),
        }
        let (before, after, reply) =
            (root.position(), self.inquiry.position(), line.get(1).copied());
        let reason = Evidence { before, after, cell: self.cell, value, reply, is_best }.reason();
        if let Some(cited) = reason.reply().filter(|&cited| Some(cited) != reply) {
            line = vec![self.cell, cited];
        }
        Advice { cell: self.cell, value, reason, line }
    }

    /// What this move, as the best reply to `played`, makes of that one.
    pub fn seen_from_before(&self, played: Cell, root: &Inquiry) -> Line {
        let chance = self.value(root).chance().clamp(DOUBT / 2.0, 1.0 - DOUBT / 2.0);
        let estimate = Estimate::Open { log_odds: libm::logf((1.0 - chance) / chance) };
        let rest = self.opinion.iter().flat_map(|opinion| opinion.moves.iter().skip(1).copied());
        Line {
            moves: [played, self.cell].into_iter().chain(rest).collect(),
            estimate: self.is_searched(root).then_some(estimate),
        }
    }

    fn estimate(&self) -> Option<Estimate> {
        self.opinion.as_ref()?.estimate
    }
}
