//! The solver's one question, asked from outside.

use super::node::Means;
use super::prover::{Prover, Question};
use crate::Budget;
use crate::line::{Ending, Position, Side};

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
