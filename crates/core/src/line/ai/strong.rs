//! Hard, Expert and Master beyond tic-tac-toe: one engine, held back by different amounts.

use super::network::Network;
use super::search::params::Params;
use super::{Engine, Level};
use crate::line::Position;
use crate::{Budget, Cell, Random};

/// About a second of one thread's search: Master's budget when its moves must repeat under a seed, and when it is
/// given no limit at all.
pub const SEEDED_NODES: u64 = 1_000_000;

struct Skill {
    params: Params,
    depth: Option<u32>,
    nodes: Option<u64>,
}

/// Sees what each move threatens at once, but no combination, and misjudges positions.
const HARD: Skill = Skill {
    params: Params { longest_fours: 0, noise: 500, ..Params::FULL_STRENGTH },
    depth: Some(1),
    nodes: None,
};

const EXPERT: Skill = Skill {
    params: Params { noise: 40, ..Params::FULL_STRENGTH },
    depth: None,
    nodes: Some(8_000),
};

const MASTER: Skill = Skill { params: Params::FULL_STRENGTH, depth: None, nodes: None };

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
    let nodes =
        [budget.nodes, skill.nodes, unlimited.then_some(SEEDED_NODES)].into_iter().flatten().min();
    let threads = if level == Level::Master { budget.threads } else { 1 };
    let budget = Budget { nodes, threads, ..budget.clone() };
    Engine::with(Network::shipped(), skill.params).best_move(position, skill.depth, &budget, random)
}
