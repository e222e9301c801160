//! Finds the positions that make good puzzles to hold.

use gridwise_core::line::ai::mate::MateSearch;
use gridwise_core::line::ai::solver;
use gridwise_core::line::puzzle::{Aim, Goal, Puzzle, Theme, keeps_goal, solution};
use gridwise_core::line::{Ending, Position, Rules, Setup};
use gridwise_core::{Budget, Cell, Game};

use crate::mine::{Stock, right_moves, sample};

const LONGEST_THREAT: u8 = 4;
/// How many moves a wrong defence may put the loss off by.
const MOST_DELAY: u8 = 3;
const THREAT_NODES: u64 = 1_000;
const SIFTING_NODES: u64 = 6_000;
const CHECKING_NODES: u64 = 60_000;
/// For the solver to look beyond the goal's limit.
const SOLVER_NODES: u64 = 1_500;

/// The limit is the longest that a wrong move lasts, so that no move holds merely by putting the loss off.
pub fn find(position: &Position, stock: &Stock) -> Option<(Puzzle, Theme)> {
    let (rules, opponent) = (position.rules(), !position.turn());
    let passed = Position::from_setup(&Setup { to_move: opponent, ..position.to_setup() }).ok()?;
    let threat =
        MateSearch::new(opponent, THREAT_NODES).distance(&passed, LONGEST_THREAT).ok()??;
    let is_trap = threatens_trap(passed, threat);
    let themes: &[Theme] = match threat {
        _ if is_trap => &[Theme::Forbidden],
        1 => &[Theme::Block],
        2 => &[Theme::Block, Theme::Defence],
        _ => &[Theme::Defence],
    };
    if !stock.wants_any(rules, themes, threat) {
        return None;
    }
    let (right, limit) = sift(position, threat)?;
    let solution = vec![*right.first()?];
    let puzzle = Puzzle { start: position.clone(), goal: Goal::hold(limit), solution };
    let theme = if is_trap { Theme::Forbidden } else { Theme::of(&puzzle) };
    let most = match theme {
        // Its symmetry leaves tic-tac-toe hardly any position with a single defence.
        Theme::Defence if rules == Rules::TIC_TAC_TOE => 4,
        Theme::Defence => 1,
        _ => 3,
    };
    let is_good = right.len() <= most
        && stock.wants(rules, theme, limit)
        && right.iter().all(|&cell| leaves_game_open(position, cell))
        && right_moves(position, (Aim::Hold, limit), most).is_some_and(|sure| sure == right)
        && is_every_defence(position, limit, &right);
    is_good.then_some((puzzle, theme))
}

/// Whether no move outside the sample holds too.
fn is_every_defence(position: &Position, limit: u8, right: &[Cell]) -> bool {
    let mut search = MateSearch::new(!position.turn(), CHECKING_NODES);
    let mut others = position.legal_moves().into_iter().filter(|cell| !right.contains(cell));
    others.all(|cell| keeps_goal(&mut search, position, (Aim::Hold, limit), cell) == Ok(false))
}

fn threatens_trap(passed: Position, moves: u8) -> bool {
    let goal = Goal::win(moves);
    solution(&passed, goal, SIFTING_NODES)
        .is_some_and(|solution| Theme::of(&Puzzle { start: passed, goal, solution }) == Theme::Trap)
}

/// Drops the sampled moves that lose, at ever longer range. Gives the rest, and the range at which the last was dropped.
fn sift(position: &Position, threat: u8) -> Option<(Vec<Cell>, u8)> {
    let mut search = MateSearch::new(!position.turn(), SIFTING_NODES);
    let mut right: Vec<_> = sample(position);
    let mut limit = None;
    for moves in threat..=threat + MOST_DELAY {
        let before = right.len();
        right.retain(|&cell| {
            keeps_goal(&mut search, position, (Aim::Hold, moves), cell) != Ok(false)
        });
        if right.len() < before {
            limit = Some(moves);
        }
        if right.len() <= 1 || search.nodes_left() == 0 {
            break;
        }
    }
    Some((right, limit?))
}

/// A defence must not lose later, nor be an attack in disguise.
fn leaves_game_open(position: &Position, cell: Cell) -> bool {
    let mut after = position.clone();
    after.play(&cell).is_ok()
        && !matches!(
            solver::solve(&after, &Budget::nodes(SOLVER_NODES)).ending,
            Some(Ending::Win(_))
        )
}
