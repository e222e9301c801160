//! What a whole review comes to for one side.

use serde::Serialize;

use super::grade::FIGHTING_CHANCE;
use super::shapes::{Effect, Finish, ForcedWin, Method};
use super::{Grade, Miss, Reason, Value};
use crate::Game;
use crate::line::{Position, Side};

/// An error counts for at least this share of a win, even where it leaves the result as it was.
const LEAST_ERROR: f32 = 0.1;

/// How one side played. Moves are given by their index among the grades.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Performance {
    /// From 0 to 100; none if the side made no move that mattered.
    pub accuracy: Option<u8>,
    /// The moves that let a proven win go.
    pub missed_wins: Vec<usize>,
    /// The kind of error that cost the side most; none if it made no error.
    pub practice: Option<Practice>,
}

/// The one thing to practise.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    /// What it is.
    pub topic: Topic,
    /// The errors that show the need; never empty.
    pub moves: Vec<usize>,
}

/// A skill that an error shows to be lacking, the most basic first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Completing a line when that is possible.
    TakingWins,
    /// Blocking a line that is one stone short.
    Blocking,
    /// Making and stopping forks, where three in a row wins.
    Forks,
    /// Answering an open three, and making an open four of one's own.
    OpenThrees,
    /// Making two threats with one stone, such as a four-three.
    Combinations,
    /// Finding a win by fours.
    WinsByFours,
    /// Finding a win by threats.
    WinsByThreats,
    /// Seeing the opponent's forced win in time.
    Defence,
    /// Renju's forbidden points, as trap and as trouble.
    ForbiddenPoints,
    /// Quiet play: making twos and threes that work together, and keeping threats until they achieve something.
    Building,
}

impl Performance {
    /// In the game that begins at `start`, as far as it has been graded.
    pub fn of(side: Side, start: &Position, grades: &[Grade]) -> Self {
        let mut position = start.clone();
        let (mut scores, mut missed_wins, mut errors) = (Vec::new(), Vec::new(), Vec::new());
        for (index, grade) in grades.iter().enumerate() {
            if grade.side == side {
                scores.extend(score(grade));
                if grade.miss() == Some(Miss::Win) {
                    missed_wins.push(index);
                }
                errors.extend(Topic::of(&position, grade).map(|topic| (index, topic)));
            }
            if position.play(&grade.played.cell).is_err() {
                break;
            }
        }
        let mean = scores.iter().sum::<f32>() / scores.len().max(1) as f32;
        let accuracy = (!scores.is_empty()).then_some((100.0 * mean).round() as u8);
        Self { accuracy, missed_wins, practice: practice(&errors, grades) }
    }
}

/// From 1 for the best move down to 0. None for a move in a lost position, which would only flatter its player.
fn score(grade: &Grade) -> Option<f32> {
    let best = grade.better.as_ref().unwrap_or(&grade.played).value.chance();
    (best > Value::HOPELESS || grade.verdict.is_error()).then(|| (1.0 - weight(grade)).powi(3))
}

fn weight(grade: &Grade) -> f32 {
    grade.cost().max(if grade.verdict.is_error() { LEAST_ERROR } else { 0.0 })
}

/// The basics come before all else. Then an error that is proven teaches more than any that the engine merely
/// dislikes, and quiet play comes last.
fn practice(errors: &[(usize, Topic)], grades: &[Grade]) -> Option<Practice> {
    let moves = |topic| errors.iter().filter(move |error| error.1 == topic).map(|error| error.0);
    let cost = |topic| match topic {
        Topic::Building => 0.0,
        _ => moves(topic).map(|index| weight(&grades[index])).sum::<f32>(),
    };
    let is_proven = |topic| moves(topic).any(|index| grades[index].miss().is_some());
    let rank = |topic| if topic <= Topic::OpenThrees { 2 } else { u8::from(is_proven(topic)) };
    let topic = errors
        .iter()
        .map(|&(_, topic)| topic)
        .max_by(|&a, &b| rank(a).cmp(&rank(b)).then(cost(a).total_cmp(&cost(b))).then(b.cmp(&a)))?;
    Some(Practice { topic, moves: moves(topic).collect() })
}

impl Topic {
    /// What the move that was played in `position` shows to be lacking; none if it is no error.
    fn of(position: &Position, grade: &Grade) -> Option<Self> {
        let better = if grade.verdict.is_error() { grade.better.as_ref()? } else { return None };
        let played = &grade.played;
        let leaves = Effect::of(position, played.cell)?.leaves;
        Some(match (better.value, played.value) {
            _ if matches!(better.reason, Reason::WinsNow { .. }) => Self::TakingWins,
            _ if leaves.iter().any(|left| left.kind.is_four()) => Self::Blocking,
            _ if position.rules().shape().k() == 3 => Self::Forks,
            (Value::Win { .. }, _) => Self::of_attack(&better.forced_win(position)?),
            (_, Value::Loss { .. }) => {
                match played.forced_win(position).as_ref().map(Self::of_attack) {
                    Some(topic @ (Self::ForbiddenPoints | Self::OpenThrees)) => topic,
                    _ => Self::Defence,
                }
            }
            _ if played.value.chance() < FIGHTING_CHANCE => Self::Defence,
            _ => Self::Building,
        })
    }

    fn of_attack(win: &ForcedWin) -> Self {
        let is_at_once = win.up_to_finish().len() == 1;
        match win.finish {
            Some((_, Finish::ForbiddenBlock(_))) => Self::ForbiddenPoints,
            Some((_, Finish::OpenFour)) if is_at_once => Self::OpenThrees,
            Some((_, Finish::Combination(_))) if is_at_once => Self::Combinations,
            _ if win.method == Method::Fours => Self::WinsByFours,
            _ => Self::WinsByThreats,
        }
    }
}
