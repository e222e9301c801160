//! What the better move does and the played one does not. All but the proofs is read off the board.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::shapes::{
    Combination, Effect, Neglect, Pattern, PatternKind, Place, by_fours, patterns,
};
use super::{Advice, Grade, Value};
use crate::Cell;
use crate::line::tactics::with_turn;
use crate::line::{Position, Side};

/// One thing that tells two moves apart, the weightiest first. A number named `played` or `better` is that move's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Difference {
    /// The better move wins at once, or is the only one of the two that is proven to win.
    Win,
    /// The better move blocks `shape`, a four or an open three that the played one leaves.
    Block { shape: Pattern },
    /// The played move is proven to lose, and no loss was found after the better one.
    Defence,
    /// The played move makes `shape`, a four or an open three, and neither makes nor blocks anything else.
    Wasted { shape: Pattern },
    /// The played move is further from the nearest stone.
    Distance { played: u8, better: u8 },
    /// The better move takes away a double threat that the opponent could make after the played one.
    Guard(Crossing),
    /// The better move sets up a double threat.
    Crossing(Crossing),
    /// The better move makes `shape`, a four or an open three, and the played one makes neither.
    Initiative { shape: Pattern },
    /// The expected reply at `point` makes `shape`, a four or an open three, and the better move prevents that.
    Attack { point: Cell, shape: Pattern },
    /// The better move makes `shapes`, each on a line of its own, and the played one builds on fewer lines.
    Building { shapes: Vec<Pattern>, played: usize },
    /// The same for the opponent's `shapes` that they block.
    Spoiling { shapes: Vec<Pattern>, played: usize },
    /// The played move makes `shape`, a four or an open three, and the better one makes neither yet.
    Reserve { shape: Pattern },
    /// The played move lies in far fewer of the winning lines that are still possible.
    Room { played: usize, better: usize },
}

/// An empty point where one stone would make two threats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crossing {
    /// Where.
    pub point: Cell,
    /// What the two are.
    pub combination: Combination,
    /// The stones of each, with the one on `point`.
    pub lines: [Vec<Cell>; 2],
}

/// One of the two moves.
struct Move<'a> {
    advice: &'a Advice,
    after: Position,
    effect: Effect,
    place: Place,
}

impl Difference {
    /// No strength on the ladder plays so far from every stone.
    pub const FAR: u8 = 3;

    /// Between the two moves of a grade in `position`; none if it has no better one.
    pub(super) fn all(position: &Position, grade: &Grade) -> Option<Vec<Self>> {
        let (played, better) =
            (Move::of(position, &grade.played)?, Move::of(position, grade.better.as_ref()?)?);
        let is_wasted = grade.verdict.is_error() && idle_threat(position, better.advice).is_none();
        let wasted = idle_threat(position, played.advice).filter(|_| is_wasted);
        let more =
            |of: fn(&Effect) -> &[Pattern]| on_more_lines(of(&better.effect), of(&played.effect));
        let all = [
            win(played.advice.value, better.advice.value),
            block(position, played.advice.cell, better.advice.cell),
            (played.advice.value.is_loss() && !better.advice.value.is_loss())
                .then_some(Self::Defence),
            wasted.map(|shape| Self::Wasted { shape }),
            distance(&played, &better),
            only_crossing(&played, &better, !grade.side).map(Self::Guard),
            only_crossing(&better, &played, grade.side).map(Self::Crossing),
            only_threat(&better, &played).map(|shape| Self::Initiative { shape }),
            attack(&played, &better),
            more(|effect| &effect.makes).map(|(shapes, played)| Self::Building { shapes, played }),
            more(|effect| &effect.blocks).map(|(shapes, played)| Self::Spoiling { shapes, played }),
            only_threat(&played, &better).map(|shape| Self::Reserve { shape }),
            room(played.place.room, better.place.room),
        ];
        Some(all.into_iter().flatten().collect())
    }
}

impl<'a> Move<'a> {
    fn of(position: &Position, advice: &'a Advice) -> Option<Self> {
        let (after, effect) =
            (position.with_move(advice.cell).ok()?, Effect::by_line(position, advice.cell)?);
        Some(Self { advice, after, effect, place: Place::of(position, advice.cell) })
    }

    fn distance(&self) -> Option<u8> {
        Some(self.place.nearest?.distance(self.advice.cell))
    }
}

/// The four or open three that is all that the move makes, unless it belongs to a win or a defence.
pub(super) fn idle_threat(position: &Position, advice: &Advice) -> Option<Pattern> {
    let Effect { makes, blocks, leaves } = Effect::by_line(position, advice.cell)?;
    let made = makes.into_iter().exactly_one().ok()?;
    let is_idle = position.rules().shape().k() > 3
        && !matches!(advice.value, Value::Win { .. })
        && made.kind.is_threat()
        && !made.answers.is_empty()
        && blocks.is_empty()
        && leaves.is_empty()
        && by_fours(position, !position.turn()).is_none();
    is_idle.then_some(made)
}

fn win(played: Value, better: Value) -> Option<Difference> {
    match (played, better) {
        (_, Value::Win { moves: Some(1) }) => Some(Difference::Win),
        (Value::Win { .. }, _) => None,
        _ => matches!(better, Value::Win { .. }).then_some(Difference::Win),
    }
}

fn block(position: &Position, played: Cell, better: Cell) -> Option<Difference> {
    let shape = Neglect::of(position, played)?.threat;
    shape.answers.contains(&better).then_some(Difference::Block { shape })
}

/// One point's gap is worth naming only of a move that does nothing else.
fn distance(played: &Move, better: &Move) -> Option<Difference> {
    let is_idle = played.effect.makes.is_empty() && played.effect.blocks.is_empty();
    let (played, better) = (played.distance()?, better.distance()?);
    (is_idle && better < played.min(Difference::FAR))
        .then_some(Difference::Distance { played, better })
}

fn only_threat(one: &Move, other: &Move) -> Option<Pattern> {
    one.effect
        .makes
        .first()
        .filter(|it| it.kind.is_threat() && !other.effect.makes_threat())
        .cloned()
}

fn room(played: usize, better: usize) -> Option<Difference> {
    (4 * played < 3 * better).then_some(Difference::Room { played, better })
}

/// The better move's shapes and the number of the played one's, if those are fewer.
fn on_more_lines(better: &[Pattern], played: &[Pattern]) -> Option<(Vec<Pattern>, usize)> {
    (better.len() > played.len()).then(|| (better.into(), played.len()))
}

/// The threat in the reply that the engine expects, if the better move prevents it.
fn attack(played: &Move, better: &Move) -> Option<Difference> {
    let point = *played.advice.line.get(1)?;
    let threat = |after| Effect::of(after, point)?.makes.into_iter().find(|it| it.kind.is_threat());
    let shape = threat(&played.after)?;
    (better.after.ending().is_none() && threat(&better.after).is_none())
        .then_some(Difference::Attack { point, shape })
}

/// A double threat that `side` could make after one move, and not after the other, which gives it fewer.
fn only_crossing(one: &Move, other: &Move, side: Side) -> Option<Crossing> {
    let (here, there) = (with_turn(&one.after, side)?, with_turn(&other.after, side)?);
    let found = crossings(&here).collect_vec();
    if found.len() <= crossings(&there).count() {
        return None;
    }
    let is_as_strong = |it: Effect| {
        it.combination().is_some() || it.makes.iter().any(|it| it.kind >= PatternKind::OpenFour)
    };
    found.into_iter().find(|it| !Effect::of(&there, it.point).is_some_and(is_as_strong))
}

/// Of the side to move.
fn crossings(position: &Position) -> impl Iterator<Item = Crossing> {
    let shapes = patterns(position, position.turn()).into_iter().filter(|it| !it.kind.is_threat());
    shapes.flat_map(|shape| shape.gains).duplicates().filter_map(|point| {
        let effect = Effect::of(position, point)?;
        let (combination, parts) = effect.combination()?;
        Some(Crossing { point, combination, lines: parts.map(|part| part.stones.clone()) })
    })
}
