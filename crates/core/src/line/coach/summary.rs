//! What a whole review comes to for one side, at its player's strength.

use itertools::Itertools;

use super::grade::leader;
use super::{Difference, Grade, Miss, Topic, Value};
use crate::line::Side;
use crate::line::ai::Strength;

/// An error counts for at least this share of a win, even where it leaves the result as it was.
const LEAST_ERROR: f32 = 0.1;
/// Nobody takes in more at a time.
const MOST_LAPSES: usize = 3;

/// How one side played. Moves are given by their index among the grades.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Performance {
    /// From 0 to 100; none if the side made no move that mattered.
    pub accuracy: Option<u8>,
    /// The moves that let go a proven win which the player could have found.
    pub missed_wins: Vec<usize>,
    /// The few kinds of error that cost most, of those that suit the player. The simplest is first.
    pub lapses: Vec<Lapse>,
    /// The errors that lie far above the player.
    pub deeper: Vec<usize>,
    /// None if the side neither came off worse nor made an error that suits the player.
    pub practice: Option<Practice>,
}

/// One kind of error.
#[derive(Clone, Debug, PartialEq)]
pub struct Lapse {
    /// The skill that it lacks.
    pub topic: Topic,
    /// Whether it missed a win of the player's own.
    pub is_missed_win: bool,
    /// That of the simplest of the moves.
    pub difficulty: Strength,
    /// Never empty.
    pub moves: Vec<usize>,
}

/// The one thing to practise.
#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    /// What it is.
    pub topic: Topic,
    /// Whether it is to find a win of the player's own, and not to stop the opponent's.
    pub is_attack: bool,
    /// The moves that show the need. A game that was lost slowly may have none.
    pub moves: Vec<usize>,
}

impl Performance {
    /// As far as the game has been graded.
    pub fn of(side: Side, grades: &[Grade], strength: Strength) -> Self {
        let own = grades
            .iter()
            .enumerate()
            .filter(|(_, it)| it.side == side && !it.is_pass())
            .collect_vec();
        let moves =
            |is: &dyn Fn(&Grade) -> bool| own.iter().filter(|it| is(it.1)).map(|it| it.0).collect();
        let scores = own.iter().filter_map(|(_, grade)| score(grade)).collect_vec();
        let mean = scores.iter().sum::<f32>() / scores.len().max(1) as f32;
        let lapses = lapses(&own, strength);
        let first = lapses.first().map(|it| Practice {
            topic: it.topic,
            is_attack: it.is_missed_win,
            moves: it.moves.clone(),
        });
        Self {
            accuracy: (!scores.is_empty()).then_some((100.0 * mean).round() as u8),
            missed_wins: moves(&|it| it.miss() == Some(Miss::Win) && !it.is_above(strength)),
            deeper: moves(&|it| it.is_above(strength)),
            practice: first
                .or_else(|| (leader(grades) == Some(!side)).then(|| slow_loss(side, &own))),
            lapses,
        }
    }
}

/// From 1 for the best move down to 0. None for a move in a lost position, which would only flatter its player.
fn score(grade: &Grade) -> Option<f32> {
    let best = grade.better.as_ref().unwrap_or(&grade.played).value.chance();
    (best > Value::HOPELESS).then(|| (1.0 - weight(grade)).powi(3))
}

fn weight(grade: &Grade) -> f32 {
    grade.cost().max(if grade.verdict.is_error() { LEAST_ERROR } else { 0.0 })
}

/// The basics come before all else, however little they cost in theory.
fn lapses(own: &[(usize, &Grade)], strength: Strength) -> Vec<Lapse> {
    let mut found: Vec<(Lapse, f32)> = Vec::new();
    for &(index, grade) in own {
        for fault in grade.faults.iter().filter(|fault| fault.suits(strength)) {
            let (topic, difficulty) = (fault.topic, fault.difficulty);
            let is_missed_win = fault.miss == Some(Miss::Win);
            match found
                .iter_mut()
                .find(|(it, _)| (it.topic, it.is_missed_win) == (topic, is_missed_win))
            {
                Some((lapse, cost)) => {
                    lapse.difficulty = lapse.difficulty.min(difficulty);
                    lapse.moves.push(index);
                    *cost += weight(grade);
                }
                None => found.push((
                    Lapse { topic, is_missed_win, difficulty, moves: vec![index] },
                    weight(grade),
                )),
            }
        }
    }
    found.sort_by(|a, b| b.0.topic.is_basic().cmp(&a.0.topic.is_basic()).then(b.1.total_cmp(&a.1)));
    let costliest = found.into_iter().take(MOST_LAPSES).map(|(lapse, _)| lapse);
    costliest
        .sorted_by_key(|it| (!it.topic.is_basic(), it.difficulty, it.topic, it.is_missed_win))
        .collect()
}

/// With no error to learn from, there may still be sound moves that did less than they could.
fn slow_loss(side: Side, own: &[(usize, &Grade)]) -> Practice {
    let is_thin =
        |it: &Difference| matches!(it, Difference::Building { .. } | Difference::Spoiling { .. });
    let slips =
        own.iter().filter(|(_, it)| !it.verdict.is_error() && it.differences.iter().any(is_thin));
    let moves = slips.map(|&(index, _)| index).collect_vec();
    let topic =
        if moves.is_empty() && side == Side::O { Topic::PlayingWhite } else { Topic::Building };
    Practice { topic, is_attack: false, moves }
}
