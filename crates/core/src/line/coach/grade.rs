//! How a move that was played compares with the best one.

use serde::{Deserialize, Serialize};

use super::difference::idle_threat;
use super::shapes::{Effect, Neglect};
use super::{Advice, Difference, Fault, Reason, Value};
use crate::Stop;
use crate::line::ai::Strength;
use crate::line::{PASS, Position, Side};

/// Moves that differ by no more than this share of a win are as good as each other.
const NEGLIGIBLE: f32 = 0.02;
/// The share of a win that a move may give away and still earn each verdict.
const MOST_COSTS: [(f32, Verdict); 4] = [
    (NEGLIGIBLE, Verdict::Best),
    (0.10, Verdict::Good),
    (0.20, Verdict::Inaccuracy),
    (0.35, Verdict::Mistake),
];
/// A chance this near to 0 or 1 means that the engine sees the end.
const DECIDED: f32 = 0.015;
/// With less, a side is in deep trouble.
const FIGHTING_CHANCE: f32 = 0.1;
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
    /// None exactly if the verdict is best, or the move is a pass.
    pub better: Option<Advice>,
    /// After the move: from -1, O wins, to 1, X wins.
    pub advantage: f32,
    /// What the better move does and this one does not. Like the faults, they are found at the end of a review.
    pub differences: Vec<Difference>,
    /// What is wrong with an error, the simplest first.
    pub faults: Vec<Fault>,
}

/// What an error overlooked. The grade's `better` move is the one that was there to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Miss {
    /// The better move is proven to win.
    Win,
    /// The played move is proven to lose, and the better one is not.
    Defence,
}

impl Grade {
    /// `is_worse` says that the move is proven to lead to a worse result than the best one does.
    pub(super) fn new(
        position: &Position,
        mut played: Advice,
        mut best: Advice,
        is_worse: bool,
    ) -> Self {
        let side = position.turn();
        let mut verdict =
            if is_worse { Verdict::Blunder } else { verdict(played.value, best.value) };
        // The opponent may never have seen the win that makes a block pointless in theory.
        if let Some(neglect) = Neglect::of(position, played.cell)
            && !matches!(played.value, Value::Win { .. })
            && (best.value.is_loss() || best.cell != played.cell)
        {
            verdict = verdict.max(Verdict::Inaccuracy);
            best = block_if_lost(position, &neglect, &best).unwrap_or(best);
        }
        if (verdict, &played.reason) == (Verdict::Best, &Reason::Ordinary) {
            played.reason = Reason::Preference;
        }
        let advantage = (2.0 * played.value.chance() - 1.0) * sign(side);
        let better = (verdict != Verdict::Best).then_some(best);
        Self {
            side,
            verdict,
            played,
            better,
            advantage,
            differences: Vec::new(),
            faults: Vec::new(),
        }
    }

    /// A study passes to show a threat, so a pass is not judged, and leaves the advantage as it was.
    pub(super) fn of_pass(side: Side, advantage: f32) -> Self {
        let (value, reason) = (Value::Estimate(0.5), Reason::Ordinary);
        let played = Advice { cell: PASS, value, reason, line: Vec::new() };
        let (differences, faults) = (Vec::new(), Vec::new());
        Self { side, verdict: Verdict::Good, played, better: None, advantage, differences, faults }
    }

    /// Whether it stands for a pass, and so says nothing.
    pub fn is_pass(&self) -> bool {
        self.played.cell == PASS
    }

    /// Whether the move passes for sound, though it is a four that does nothing.
    pub(super) fn may_waste_a_four(&self, position: &Position) -> bool {
        !self.verdict.is_error()
            && !self.played.value.is_proven()
            && is_idle_four(position, &self.played)
    }

    /// Makes such a four an error, if `other` keeps it in hand and is as good.
    pub(super) fn prefer(&mut self, position: &Position, other: Advice) {
        let is_as_good = other.value.chance() >= self.played.value.chance() - NEGLIGIBLE;
        if is_as_good && idle_threat(position, &other).is_none() {
            (self.verdict, self.better) = (Verdict::Inaccuracy, Some(other));
        }
    }

    /// Finds the differences and the faults of the move, which was made in `position`.
    pub fn explain(&mut self, position: &Position, stop: &Stop) {
        self.differences = Difference::all(position, self).unwrap_or_default();
        if self.verdict.is_error() {
            self.faults = Fault::all(position, self, stop).unwrap_or_default();
        }
    }

    /// The lowest strength that sees an error.
    pub fn difficulty(&self) -> Option<Strength> {
        Some(self.faults.first()?.difficulty)
    }

    /// Whether it is an error whose better move lies far above a player of this strength. It may still have a fault
    /// that they can see.
    pub fn is_above(&self, strength: Strength) -> bool {
        let mut main = self.faults.iter().filter(|fault| fault.miss == self.miss()).peekable();
        main.peek().is_some() && !main.any(|fault| fault.suits(strength))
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
        let better = self.better.as_ref().unwrap_or(&self.played);
        (better.value.chance() - self.played.value.chance()).max(0.0)
    }
}

fn is_idle_four(position: &Position, advice: &Advice) -> bool {
    idle_threat(position, advice).is_some_and(|made| made.kind.is_four())
}

/// Where every move loses, the one to make is the block that builds most.
fn block_if_lost(position: &Position, neglect: &Neglect, best: &Advice) -> Option<Advice> {
    if !best.value.is_loss() || neglect.answers.contains(&best.cell) {
        return None;
    }
    let builds = |&&cell: &&_| Effect::of(position, cell).map(|effect| effect.makes.len());
    Advice::of_line(
        position,
        Value::Loss { moves: None },
        &[*neglect.answers.iter().max_by_key(builds)?],
    )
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
        // A win is worth finding, however good the game looks without it, unless both lie beyond counting.
        (Value::Estimate(chance), Value::Win { moves })
            if moves.is_some() || chance < 1.0 - DECIDED =>
        {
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
    let winner = leader(grades);
    let last_level =
        winner.and_then(|winner| grades.iter().rposition(|grade| lead(grade, winner) < LEVEL));
    let costliest_from = |first: usize| {
        let errors = grades.iter().enumerate().skip(first).filter(|(_, grade)| {
            let matters = grade.cost() > if grade.miss().is_some() { 0.0 } else { NEGLIGIBLE };
            Some(grade.side) != winner && grade.verdict.is_error() && matters
        });
        errors.max_by(|(_, a), (_, b)| a.cost().total_cmp(&b.cost())).map(|(index, _)| index)
    };
    last_level.and_then(|index| costliest_from(index + 1)).or_else(|| costliest_from(0))
}

/// The side that is on top at the end, if one is.
pub(super) fn leader(grades: &[Grade]) -> Option<Side> {
    let last = grades.last()?;
    Side::BOTH.into_iter().find(|&side| lead(last, side) >= CLEAR_ADVANTAGE)
}

fn lead(grade: &Grade, side: Side) -> f32 {
    grade.advantage * sign(side)
}

fn sign(side: Side) -> f32 {
    if side == Side::X { 1.0 } else { -1.0 }
}
