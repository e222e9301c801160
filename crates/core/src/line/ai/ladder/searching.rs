//! The upper rungs: one engine, held back by fewer nodes and a blurred judgement.

use crate::line::ai::network::Network;
use crate::line::ai::search::params::Params;
use crate::line::ai::search::score::Score;
use crate::line::ai::solver::{self, Solution};
use crate::line::ai::{Analysis, Engine, Query};
use crate::line::{Ending, Position, Side};
use crate::{Budget, Cell, Random, Stop};

/// About a second of one thread's search: Master's budget when its moves must repeat under a seed, and when it is
/// given no limit at all.
pub const SEEDED_NODES: u64 = 600_000;

/// With more empty cells than this the solver seldom gets anywhere, and the engine needs the time.
const SOLVABLE_CELLS: usize = 81;

#[derive(Clone, Copy, Debug)]
pub(super) struct Searching {
    /// None for the whole budget, on all its threads.
    pub nodes: Option<u64>,
    /// As in [`Params::noise`].
    pub noise: Score,
    /// Whether it asks the solver first, on a board with few empty cells.
    pub solves: bool,
}

impl Searching {
    pub fn choose(self, position: &Position, budget: &Budget, random: &mut Random) -> Option<Cell> {
        let threads = if self.nodes.is_none() { budget.threads } else { 1 };
        let budget = Budget { threads, ..budget.or_nodes(SEEDED_NODES) };
        if !self.solves || position.empty_cells().count() > SOLVABLE_CELLS {
            return self.search(position, &budget, random);
        }
        let solution = solver::solve(position, &budget.percent(25));
        let (me, promised) = (position.turn(), assured(&solution, position.turn()));
        let proven = match solution.best {
            Some(best) if promised > 0 => best,
            _ => return self.search(position, &budget.percent(75), random),
        };
        // The engine's move varies and sets problems, so it is preferred wherever it is proven to be as good.
        let preferred = self.search(position, &budget.percent(25), random)?;
        let check =
            |position: &mut Position| assured(&solver::solve(position, &budget.percent(50)), me);
        let as_good = preferred == proven || position.clone().after(preferred, check) >= promised;
        Some(if as_good { preferred } else { proven })
    }

    fn search(self, position: &Position, budget: &Budget, random: &mut Random) -> Option<Cell> {
        let nodes = budget.nodes.into_iter().chain(self.nodes).min();
        let budget = Budget { nodes, ..budget.clone() };
        self.engine().best_move(position, None, &budget, random)
    }

    /// What its search makes of a position. None for the rung that has no limit of its own.
    pub fn analyse(self, position: &Position, query: &Query, stop: &Stop) -> Option<Analysis> {
        let budget = Budget { stop: stop.clone(), ..Budget::nodes(self.nodes?) };
        Some(self.engine().analyse(position, query, &budget))
    }

    fn engine(self) -> Engine {
        Engine::with(Network::shipped(), Params { noise: self.noise, ..Params::FULL_STRENGTH })
    }
}

/// The least that a side is proven to get, in half points.
fn assured(solution: &Solution, side: Side) -> u8 {
    match solution.ending {
        Some(Ending::Win(winner)) if winner == side => 2,
        Some(Ending::Draw) => 1,
        None if solution.cannot_lose == Some(side) => 1,
        _ => 0,
    }
}
