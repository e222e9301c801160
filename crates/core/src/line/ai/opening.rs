//! Even openings. From the empty board the first player wins gomoku by force; from these, either side may.

use super::engine::centre;
use super::{Engine, Estimate, Query};
use crate::line::{Position, Rules};
use crate::{Budget, Cell, Game, Random};

/// All the work, unless the budget has a smaller node limit: about a fifth of a second.
const NODES: u64 = 200_000;
/// Each try searches this share of the nodes.
const TRIES: u64 = 100;
/// So many of the most even tries are searched again, with this share each.
const FINALISTS: usize = 5;
const FINAL_SHARE: u64 = 10;

/// A few random stones, X's first, after which the engine finds the chances most nearly equal among those that it
/// has tried. The game is not over after them. None on a board with no room for an opening.
pub fn even_opening(rules: Rules, budget: &Budget, random: &mut Random) -> Vec<Cell> {
    let nodes = budget.nodes.map_or(NODES, |nodes| nodes.min(NODES));
    let started = std::time::Instant::now();
    let mut engine = Engine::default();
    let mut imbalance = |position: &Position, nodes| {
        let time = budget.time.map(|time| time.saturating_sub(started.elapsed()));
        let budget = Budget { time, nodes: Some(nodes), threads: 1, ..budget.clone() };
        match engine.analyse(position, &Query::default(), &budget).estimate()? {
            Estimate::Open { log_odds } => Some(log_odds.abs()),
            _ => Some(f32::INFINITY),
        }
    };
    let mut rank = |positions: &mut Vec<Position>, nodes| {
        let judged = positions.drain(..).map(|position| (imbalance(&position, nodes), position));
        let mut judged: Vec<_> =
            judged.map(|(by, position)| (by.unwrap_or(f32::MAX), position)).collect();
        judged.sort_by(|a, b| a.0.total_cmp(&b.0));
        positions.extend(judged.into_iter().map(|(_, position)| position));
    };
    let mut positions = (0..TRIES / 2).map(|_| scattered(rules, random)).collect();
    rank(&mut positions, nodes / TRIES);
    positions.truncate(FINALISTS);
    rank(&mut positions, nodes / FINAL_SHARE);
    positions.first().map_or(Vec::new(), |position| position.moves().to_vec())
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
