//! Even openings. From the empty board the first player wins gomoku by force; from these, either side may.
//!
//! The computer scatters stones at random many times, and keeps the try that the engine finds most even. So it makes
//! a whole [`even_opening`], and so a [`Strength`](super::Strength) plays its `part` under an opening rule.

mod fifths;
mod part;

use std::iter::repeat_with;
use std::sync::{Mutex, PoisonError};

use super::engine::centre;
use super::{Analysis, Engine, Estimate, Query};
use crate::deadline::Deadline;
use crate::line::{Position, Rules};
use crate::{Budget, Cell, Game, Random};

/// All the work, unless the budget has a smaller node limit: about a fifth of a second.
const NODES: u64 = 150_000;
/// How many tries are searched in each round.
const ROUNDS: [usize; 2] = [50, 5];

/// A few random stones, X's first, after which the engine finds the chances most nearly equal among those that it
/// has tried. The game is not over after them.
pub fn even_opening(rules: Rules, budget: &Budget, random: &mut Random) -> Vec<Cell> {
    let tries = repeat_with(|| around_the_middle(rules, random)).take(ROUNDS[0]).collect();
    let budget = Budget { nodes: Some(budget.nodes.unwrap_or(NODES).min(NODES)), ..budget.clone() };
    most_even(tries, &ROUNDS, &budget).map_or_else(Vec::new, |even| even.moves().to_vec())
}

/// The last complete pass. In a lost position, one that is cut short ends on a move that it has not yet refuted.
fn look(position: &Position, query: &Query, budget: &Budget) -> Analysis {
    let latest = Mutex::new(None);
    let unfinished = Engine::default().think_aloud(position, query, budget, &|pass| {
        *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(pass.clone());
    });
    latest.into_inner().unwrap_or_else(PoisonError::into_inner).unwrap_or(unfinished)
}

fn most_even(tries: Vec<Position>, rounds: &[usize], budget: &Budget) -> Option<Position> {
    let mut engine = Engine::default();
    least(tries, rounds, budget, |position, budget| {
        imbalance(engine.analyse(position, &Query::default(), budget).estimate())
    })
}

/// The try with the least `fault`. The rounds share the nodes equally, and each searches so many of the best tries
/// from the round before.
fn least(
    mut tries: Vec<Position>,
    rounds: &[usize],
    budget: &Budget,
    mut fault: impl FnMut(&Position, &Budget) -> u32,
) -> Option<Position> {
    let deadline = Deadline::start(budget);
    let nodes_a_round = budget.nodes.unwrap_or(NODES) / rounds.len() as u64;
    for &count in rounds {
        tries.truncate(count);
        let nodes = nodes_a_round / tries.len().max(1) as u64;
        tries.sort_by_cached_key(|it| {
            fault(it, &Budget { threads: 1, ..deadline.remaining(nodes) })
        });
    }
    tries.into_iter().next()
}

/// In thousandths of the log-odds. An unknown outcome is worse than any open one, and a decided one worst.
fn imbalance(estimate: Option<Estimate>) -> u32 {
    match estimate {
        Some(Estimate::Open { log_odds }) => (log_odds.abs() * 1000.0) as u32,
        None => u32::MAX - 1,
        Some(Estimate::Win { .. } | Estimate::Loss { .. }) => u32::MAX,
    }
}

/// Up to six stones around the middle, too few of either side to threaten a win.
fn around_the_middle(rules: Rules, random: &mut Random) -> Position {
    let position = Position::new(rules);
    let (k, area) = (usize::from(rules.shape().k()), rules.shape().area());
    let stones = (4 + random.below(3)).min(2 * (k - 2)).min(area / 4);
    let Some(&middle) = random.pick(&centre(&position)) else { return position };
    let mut cells: Vec<_> =
        position.empty_cells().filter(|cell| cell.distance(middle) <= 3).collect();
    random.shuffle(&mut cells);
    with_stones(&position, cells, stones)
}

/// After moves on the first of `cells`, until there are so many stones or one is refused.
fn with_stones(position: &Position, cells: Vec<Cell>, stones: usize) -> Position {
    let (mut position, missing) = (position.clone(), stones.saturating_sub(position.moves().len()));
    cells.iter().take(missing).try_for_each(|cell| position.play(cell)).ok();
    position
}
