//! The true result of a position, by sound methods only.
//!
//! Everything comes down to one question: can this side, the attacker, force a win, perhaps within so many moves?
//! `search` answers it over the `node`s of the game, cut short by `blocking`, `zone` and `moves`, as far as the
//! rule allows. The `prover` puts it on any board, and an `inquiry` asks it of both sides in several forms, with ever
//! more nodes. Two noes are a draw.
//!
//! A position is the list of *lines* that each side can still complete, each a set of empty cells as bits.
//!
//! | Method | What it saves |
//! |---|---|
//! | Forced replies | Against a threat to win, only the block is tried. |
//! | Pairing | If each of the attacker's lines holds a pair of cells, and no cell is in two pairs, the defender answers each with its partner. |
//! | Potential | The Erdős–Selfridge bound ends the search when the lines are too few and too empty. |
//! | Relevancy zones | A proof records the cells that it depends on. Once one move is refuted, so is every move outside that zone. |
//! | Passing | If a pass would lose by fours, only the cells of that threat can be defences. |
//! | Domination | A cell is skipped if another lies in all its lines. Dead cells are never tried. |
//! | Counter-threats | The defender tries its own threats first. They leave the attacker one reply, which makes for short proofs. |
//! | Symmetry | Early on, one of each set of mirror images is tried. |
//! | Threats first | On a large board the attacker tries only its three best threats in each position. The defender tries every defence, so a win found this way is a proof. |
//!
//! All threads walk the same tree with the same table, and draw their nodes from one deadline. In each position they work
//! together on the first two moves. Once those have failed, the others will probably all be needed, so each thread puts
//! off a move that another has begun.
//!
//! # The exact and renju rules
//!
//! Here a stone can hurt its owner, and having to move can lose. So every empty cell is tried, nothing is dominated, and
//! only the zone of a pass is used.
//!
//! - To show that a side cannot win, the solver first lets its overlines count and allows the defender only to block.
//!   That game is freestyle, with all its shortcuts.
//! - Pairing and potential are not used when renju's X defends, since a block may be forbidden.
//! - A proof that rests on a forbidden point, or on a three being false, depends on the whole board.
//! - X draws if it has no allowed move, so X's defences are narrowed only where it is sure to have a move to spare.

mod blocking;
mod board;
mod cells;
mod inquiry;
mod moves;
mod node;
mod prover;
mod queue;
mod retrace;
mod search;
mod table;
mod workspace;
mod zone;

pub(crate) use inquiry::Inquiry;
pub(crate) use prover::Prover;

use node::Means;
use prover::Question;
use serde::{Deserialize, Serialize};

use crate::line::{Ending, Position, Side};
use crate::{Budget, Cell};

/// What the solver has proven about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The result with best play; none if the budget ended first.
    pub ending: Option<Ending>,
    /// A move that keeps that result. While that is unknown, one that does not lose, if the mover `cannot_lose`.
    pub best: Option<Cell>,
    /// While the result is unknown: a side that is proven to have at least a draw.
    pub cannot_lose: Option<Side>,
    /// How many positions were visited.
    pub nodes: u64,
}

/// Searches until the result is proven or the budget ends.
pub fn solve(position: &Position, budget: &Budget) -> Solution {
    solve_reporting(position, budget, |_| {})
}

/// The same, and reports what is known after each round: on most boards, at least once a second.
pub fn solve_reporting(
    position: &Position,
    budget: &Budget,
    report: impl FnMut(&Solution),
) -> Solution {
    let mut prover = Prover::new(position.rules().shape(), budget);
    prover.threads = budget.threads;
    inquire(position, &mut prover, report).0
}

/// Whether `attacker` can force a win in at most so many of its moves; none if the budget ends first.
pub fn wins_within(
    position: &Position,
    attacker: Side,
    moves: u8,
    budget: &Budget,
) -> Option<bool> {
    if let Some(ending) = position.ending() {
        return Some(ending == Ending::Win(attacker));
    }
    let mut prover = Prover::new(position.rules().shape(), budget);
    let mut ask = |means| {
        let question = Question { attacker, within: Some(moves), means };
        prover.allow(u64::MAX).ask(position, question).ok().map(|answer| answer.wins)
    };
    // Most wins are by threats, which are far quicker to search.
    Some(ask(Means::Threats)? || ask(Means::AnyMove)?)
}

/// Who wins by force and how, if that is found within so many nodes.
pub(crate) fn forced_win(position: &Position, nodes: u64) -> Option<(Side, Vec<Cell>)> {
    let prover = &mut Prover::new(position.rules().shape(), &Budget::nodes(nodes));
    let (solution, mut inquiry) = inquire(position, prover, |_| {});
    let Ending::Win(winner) = solution.ending? else { return None };
    inquiry.seek_distance(prover, FIRST_ROUND);
    Some((winner, inquiry.winning_line(prover)))
}

fn inquire(
    position: &Position,
    prover: &mut Prover,
    mut report: impl FnMut(&Solution),
) -> (Solution, Inquiry) {
    let mut inquiry = Inquiry::new(position.clone());
    let mut nodes = FIRST_ROUND;
    loop {
        inquiry.seek_ending(prover, nodes);
        let ending = inquiry.ending();
        let is_safe = |&side: &Side| ending.is_none() && inquiry.cannot_win(!side);
        let cannot_lose = Side::BOTH.into_iter().find(is_safe);
        let solution =
            Solution { ending, best: inquiry.best(), cannot_lose, nodes: prover.deadline.nodes() };
        if ending.is_some() || prover.deadline.is_spent() {
            return (solution, inquiry);
        }
        report(&solution);
        nodes = next_round(nodes);
    }
}

/// The nodes of the first round of an inquiry.
pub(crate) const FIRST_ROUND: u64 = 256;

/// Each round finds the last one's proofs in the table, so little is lost by keeping rounds short.
pub(crate) fn next_round(nodes: u64) -> u64 {
    const LONG_ROUND: u64 = 1 << 16;
    nodes + if nodes < LONG_ROUND { nodes } else { nodes / 256 }
}
