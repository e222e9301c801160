//! Even openings. From the empty board the first player wins gomoku by force; from these, either side may.
//!
//! The computer scatters stones at random many times, and keeps the try that the engine finds most even. So it makes
//! a whole [`even_opening`], and so a [`Strength`] plays its part under an opening rule.

use std::iter::repeat_with;
use std::sync::{Mutex, PoisonError};

use super::engine::centre;
use super::{Engine, Estimate, Query, Strength};
use crate::deadline::Deadline;
use crate::line::opening::{Choice, Stage};
use crate::line::{Position, Rules, Side};
use crate::{Budget, Cell, Game, Random};

/// All the work, unless the budget has a smaller node limit: about a fifth of a second.
const NODES: u64 = 150_000;
/// Enough for every try to be looked at.
const FEWEST_NODES: u64 = 6_000;
/// How many tries are searched in each round, for a whole opening and for one stage of a rule.
const ROUNDS: [usize; 2] = [50, 5];
const STAGE_ROUNDS: [usize; 3] = [60, 12, 3];
/// How far from the first stone of a stage the others may lie.
const REACH: u8 = 4;
/// With chances this close to even, neither colour is worth taking, and the opponent is given the problem instead.
const MARGIN: f32 = 0.03;

/// A few random stones, X's first, after which the engine finds the chances most nearly equal among those that it
/// has tried. The game is not over after them.
pub fn even_opening(rules: Rules, budget: &Budget, random: &mut Random) -> Vec<Cell> {
    most_even(|| around_the_middle(rules, random), &ROUNDS, budget).moves().to_vec()
}

impl Strength {
    /// The stones that complete `stage`, as even as this strength can find them, or with no stage its move.
    pub fn place(
        self,
        position: &Position,
        stage: Option<Stage>,
        budget: &Budget,
        random: &mut Random,
    ) -> Vec<Cell> {
        let Some(stage) = stage else {
            return Vec::from_iter(self.choose(position, budget, random));
        };
        let attempt = || with_stones(position, anywhere(position, random), stage.stones);
        let even = most_even(attempt, &STAGE_ROUNDS, &self.for_opening(budget));
        even.moves()[position.moves().len()..].to_vec()
    }

    /// The choice that it makes at `stage`.
    pub fn pick(self, position: &Position, stage: Stage, budget: &Budget) -> Choice {
        let chance =
            estimate(position, &self.for_opening(budget)).map_or(0.5, Estimate::winning_chance);
        let better = if chance >= 0.5 { position.turn() } else { !position.turn() };
        match stage.choices.iter().find(|choice| choice.side().is_none()) {
            Some(&neither) if (chance - 0.5).abs() < MARGIN => neither,
            _ if better == Side::X => Choice::Black,
            _ => Choice::White,
        }
    }

    /// Each rung looks half as far as the one above.
    fn for_opening(self, budget: &Budget) -> Budget {
        let own = (NODES >> (Self::STRONGEST.number() - self.number())).max(FEWEST_NODES);
        let nodes = Some(budget.nodes.map_or(own, |nodes| nodes.min(own)));
        Budget { nodes, threads: 1, ..budget.clone() }
    }
}

/// Of the last complete pass. In a lost position, one that is cut short ends on a move that it has not yet refuted.
fn estimate(position: &Position, budget: &Budget) -> Option<Estimate> {
    let latest = Mutex::new(None);
    Engine::default().think_aloud(position, &Query::default(), budget, &|pass| {
        *latest.lock().unwrap_or_else(PoisonError::into_inner) = pass.estimate();
    });
    latest.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// The rounds share the nodes equally, and each searches so many of the most even tries from the round before.
fn most_even(attempt: impl FnMut() -> Position, rounds: &[usize], budget: &Budget) -> Position {
    let mut tries: Vec<_> = repeat_with(attempt).take(rounds[0]).collect();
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

/// The empty cells in a random order, those near the first stone first. That one may be anywhere, since an edge is
/// what holds Black back.
fn anywhere(position: &Position, random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<_> = position.empty_cells().collect();
    random.shuffle(&mut cells);
    if let Some(&first) = position.moves().first().or(cells.first()) {
        cells.sort_by_key(|cell| cell.distance(first) > REACH);
    }
    cells
}

/// After moves on the first of `cells`, until there are so many stones or one is refused.
fn with_stones(position: &Position, cells: Vec<Cell>, stones: usize) -> Position {
    let (mut position, missing) = (position.clone(), stones.saturating_sub(position.moves().len()));
    cells.iter().take(missing).try_for_each(|cell| position.play(cell)).ok();
    position
}
