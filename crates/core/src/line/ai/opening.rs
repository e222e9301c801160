//! Even openings. From the empty board the first player wins gomoku by force; from these, either side may.

use super::engine::centre;
use super::{Engine, Estimate, Query};
use crate::deadline::Deadline;
use crate::line::{Position, Rules};
use crate::{Budget, Cell, Game, Random};

/// All the work, unless the budget has a smaller node limit: about a fifth of a second.
pub(super) const NODES: u64 = 150_000;
/// How many tries are searched in each round.
const ROUNDS: [usize; 2] = [50, 5];

/// A few random stones, X's first, after which the engine finds the chances most nearly equal among those that it
/// has tried. The game is not over after them.
pub fn even_opening(rules: Rules, budget: &Budget, random: &mut Random) -> Vec<Cell> {
    let tries = (0..ROUNDS[0]).map(|_| scattered(rules, random)).collect();
    most_even(tries, &ROUNDS, budget).moves().to_vec()
}

/// The rounds share the nodes equally, and each searches so many of the most even tries from the round before.
pub(super) fn most_even(mut tries: Vec<Position>, rounds: &[usize], budget: &Budget) -> Position {
    let (deadline, mut engine) = (Deadline::start(budget), Engine::default());
    let nodes_a_round = budget.nodes.map_or(NODES, |nodes| nodes.min(NODES)) / rounds.len() as u64;
    for &count in rounds {
        tries.truncate(count);
        tries.sort_by_cached_key(|position| {
            let budget = Budget { threads: 1, ..deadline.remaining(nodes_a_round / count as u64) };
            imbalance(engine.analyse(position, &Query::default(), &budget).estimate())
        });
    }
    tries.swap_remove(0)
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
fn scattered(rules: Rules, random: &mut Random) -> Position {
    let mut position = Position::new(rules);
    let (k, area) = (usize::from(rules.shape().k()), rules.shape().area());
    let stones = (4 + random.below(3)).min(2 * (k - 2)).min(area / 4);
    let Some(&middle) = random.pick(&centre(&position)) else { return position };
    let mut cells: Vec<_> =
        position.empty_cells().filter(|cell| cell.distance(middle) <= 3).collect();
    random.shuffle(&mut cells);
    for cell in cells {
        if position.moves().len() == stones || position.play(&cell).is_err() {
            break;
        }
    }
    position
}
