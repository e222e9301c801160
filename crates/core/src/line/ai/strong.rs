//! Hard, Expert and Master beyond tic-tac-toe: one engine, held back by different amounts.

use super::network::Network;
use super::search::params::Params;
use super::solver::{self, Solution};
use super::{Engine, Level};
use crate::line::{Ending, Position, Side};
use crate::{Budget, Cell, Random};

/// About a second of one thread's search: Master's budget when its moves must repeat under a seed, and when it is
/// given no limit at all.
pub const SEEDED_NODES: u64 = 750_000;

struct Skill {
    params: Params,
    depth: Option<u32>,
    nodes: Option<u64>,
}

/// Answers every four and open three, but sees no combination, may overlook a fork, and misjudges positions.
const HARD: Skill = Skill {
    params: Params { foresight: 3, longest_fours: 0, noise: 400, ..Params::FULL_STRENGTH },
    depth: Some(1),
    nodes: Some(1_000),
};

const EXPERT: Skill = Skill {
    params: Params { noise: 40, ..Params::FULL_STRENGTH },
    depth: None,
    nodes: Some(2_500),
};

const MASTER: Skill = Skill { params: Params::FULL_STRENGTH, depth: None, nodes: None };

/// With more empty cells than this the solver seldom gets anywhere, and the engine needs the time.
const SOLVABLE_CELLS: usize = 81;

pub(super) fn choose(
    position: &Position,
    level: Level,
    budget: &Budget,
    random: &mut Random,
) -> Option<Cell> {
    let skill = match level {
        Level::Master => MASTER,
        Level::Expert => EXPERT,
        _ => HARD,
    };
    let unlimited = budget.time.is_none() && budget.nodes.is_none();
    let budget =
        Budget { nodes: budget.nodes.or(unlimited.then_some(SEEDED_NODES)), ..budget.clone() };
    if level < Level::Expert || position.empty_cells().count() > SOLVABLE_CELLS {
        return skill.best_move(position, &budget, random);
    }
    let solution = solver::solve(position, &quarters(&budget, 1));
    let (me, promised) = (position.turn(), assured(&solution, position.turn()));
    let Some(proven) = solution.best.filter(|_| promised > Assured::Nothing) else {
        return skill.best_move(position, &quarters(&budget, 3), random);
    };
    // The engine's move varies and sets problems, so it is preferred wherever it is proven to be as good.
    let preferred = skill.best_move(position, &quarters(&budget, 1), random)?;
    let check =
        |position: &mut Position| assured(&solver::solve(position, &quarters(&budget, 2)), me);
    let as_good = preferred == proven || position.clone().after(preferred, check) >= promised;
    Some(if as_good { preferred } else { proven })
}

impl Skill {
    fn best_move(&self, position: &Position, budget: &Budget, random: &mut Random) -> Option<Cell> {
        let nodes = budget.nodes.into_iter().chain(self.nodes).min();
        let threads = if self.nodes.is_none() { budget.threads } else { 1 };
        let budget = Budget { nodes, threads, ..budget.clone() };
        Engine::with(Network::shipped(), self.params)
            .best_move(position, self.depth, &budget, random)
    }
}

/// The least that a side is proven to get.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Assured {
    Nothing,
    Draw,
    Win,
}

fn assured(solution: &Solution, side: Side) -> Assured {
    match solution.ending {
        Some(Ending::Win(winner)) if winner == side => Assured::Win,
        Some(Ending::Draw) => Assured::Draw,
        None if solution.cannot_lose == Some(side) => Assured::Draw,
        _ => Assured::Nothing,
    }
}

fn quarters(budget: &Budget, quarters: u32) -> Budget {
    let time = budget.time.map(|time| time / 4 * quarters);
    Budget {
        time,
        nodes: budget.nodes.map(|nodes| nodes / 4 * u64::from(quarters)),
        ..budget.clone()
    }
}
