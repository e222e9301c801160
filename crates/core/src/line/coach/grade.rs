//! How a move that was played compares with the best one.

use serde::{Deserialize, Serialize};

use super::{Advice, Reason, Value};
use crate::line::Side;

/// The share of a win that a move may give away and still earn each verdict.
const MOST_COSTS: [(f32, Verdict); 4] = [
    (0.02, Verdict::Best),
    (0.10, Verdict::Good),
    (0.20, Verdict::Inaccuracy),
    (0.35, Verdict::Mistake),
];
/// A chance this near to 0 or 1 means that the engine sees the end.
const DECIDED: f32 = 0.015;
/// With less, a side is in deep trouble.
pub(super) const FIGHTING_CHANCE: f32 = 0.1;
/// With at least this advantage, a side is on top.
const CLEAR_ADVANTAGE: f32 = 0.5;
/// With less than this, the game is level.
const LEVEL: f32 = 0.2;

/// How good a move was, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Nothing was clearly better.
    Best,
    /// It gave little away.
    Good,
    /// The least of the errors.
    Inaccuracy,
    /// It gave away a good part of a win, or overlooked something forced.
    Mistake,
    /// It gave away more, or is proven to worsen the result.
    Blunder,
}

impl Verdict {
    /// An inaccuracy or worse.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }
}

/// A move that was played, beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    /// Who made the move.
    pub side: Side,
    /// How the two compare.
    pub verdict: Verdict,
    /// After a bad move, its line is the refutation.
    pub played: Advice,
    /// None exactly if the verdict is best.
    pub better: Option<Advice>,
    /// After the move: from -1, O wins, to 1, X wins.
    pub advantage: f32,
}

/// What an error overlooked. The grade's `better` move is the one that was there to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Miss {
    /// The better move is proven to win.
    Win,
    /// The played move is proven to lose, and the better one is not.
    Defence,
}

impl Grade {
    /// `is_worse` says that the move is proven to lead to a worse result than the best one does.
    pub(super) fn new(side: Side, mut played: Advice, best: Advice, is_worse: bool) -> Self {
        let verdict = if is_worse { Verdict::Blunder } else { verdict(played.value, best.value) };
        if (verdict, &played.reason) == (Verdict::Best, &Reason::Ordinary) {
            played.reason = Reason::Preference;
        }
        let advantage = (2.0 * played.value.chance() - 1.0) * sign(side);
        let better = (verdict != Verdict::Best).then_some(best);
        Self { side, verdict, played, better, advantage }
    }

    /// The proven win or the defence that the move missed, if it is an error of that kind.
    pub fn miss(&self) -> Option<Miss> {
        match (self.better.as_ref()?.value, self.played.value) {
            _ if !self.verdict.is_error() => None,
            (Value::Win { .. }, _) => Some(Miss::Win),
            (Value::Loss { .. }, _) => None,
            (_, Value::Loss { .. }) => Some(Miss::Defence),
            _ => None,
        }
    }

    /// The share of a win that the move gave away.
    pub fn cost(&self) -> f32 {
        self.better
            .as_ref()
            .map_or(0.0, |better| better.value.chance() - self.played.value.chance())
    }
}

fn verdict(played: Value, best: Value) -> Verdict {
    let cost = best.chance() - played.chance();
    let by_cost = MOST_COSTS.into_iter().find(|&(most, _)| cost <= most);
    let by_cost = by_cost.map_or(Verdict::Blunder, |(_, verdict)| verdict);
    match (played, best) {
        _ if played == best => Verdict::Best,
        // Both lose, and the other is not known to last longer.
        (Value::Loss { moves: Some(2..) }, Value::Loss { moves: None }) => Verdict::Best,
        // The result stands, but a win in one move was overlooked.
        (Value::Win { .. }, Value::Win { moves: Some(1) })
        | (Value::Loss { moves: Some(1) }, Value::Loss { .. }) => Verdict::Inaccuracy,
        // A four or an open three left standing is a mistake, however bad the game looked.
        (Value::Loss { moves: Some(..=2) }, Value::Estimate(_)) => by_cost.max(Verdict::Mistake),
        // A short win is worth finding, however good the game looks without it.
        (Value::Estimate(_), Value::Win { moves: Some(..=3) }) => {
            by_cost.clamp(Verdict::Inaccuracy, Verdict::Mistake)
        }
        // The percentages understate what it is to lose by force.
        (Value::Loss { .. }, _) if best.chance() >= FIGHTING_CHANCE => {
            by_cost.max(Verdict::Mistake)
        }
        // The last step into a lost game, or out of a won one, may be short and still matters.
        _ if played.chance() <= DECIDED && best.chance() > Value::HOPELESS => {
            by_cost.max(Verdict::Inaccuracy)
        }
        _ if best.chance() >= 1.0 - DECIDED && played.chance() < 1.0 - Value::HOPELESS => {
            by_cost.max(Verdict::Inaccuracy)
        }
        // For all that is known the move keeps the proven result, and then it is no blunder.
        _ if best.is_proven() => by_cost.clamp(Verdict::Good, Verdict::Mistake),
        _ => by_cost,
    }
}

/// The index of the move where the game turned: the costliest error of the side that came off worse since the game
/// was last level for it or, if it slid without one, before that. In an even game, the costliest of either side. Of
/// equal ones, the last. None if there is no such error.
pub fn turning_point(grades: &[Grade]) -> Option<usize> {
    let lead = |grade: &Grade, side| grade.advantage * sign(side);
    let last = grades.last()?;
    let winner = Side::BOTH.into_iter().find(|&side| lead(last, side) >= CLEAR_ADVANTAGE);
    let last_level =
        winner.and_then(|winner| grades.iter().rposition(|grade| lead(grade, winner) < LEVEL));
    let costliest_from = |first: usize| {
        let errors = grades.iter().enumerate().skip(first).filter(|(_, grade)| {
            Some(grade.side) != winner && grade.verdict.is_error() && grade.cost() > 0.0
        });
        errors.max_by(|(_, a), (_, b)| a.cost().total_cmp(&b.cost())).map(|(index, _)| index)
    };
    last_level.and_then(|index| costliest_from(index + 1)).or_else(|| costliest_from(0))
}

fn sign(side: Side) -> f32 {
    if side == Side::X { 1.0 } else { -1.0 }
}
