//! Turns a proven win into a line of play.

use super::node::Means;
use super::prover::{Prover, Question};
use crate::deadline::Deadline;
use crate::line::Position;
use crate::{Budget, Cell, Game};

/// For a whole line. Few are needed, since nearly every step is in the table.
const NODES: u64 = 2_000;

/// The `known` moves of the win that `question` has proven, and on to its end or as far as [`NODES`] reach. They
/// come on top of the budget, because the proof may have taken the last of that.
pub(super) fn retrace(
    prover: &mut Prover,
    start: &Position,
    mut question: Question,
    known: &[Cell],
    is_shortest: bool,
) -> Vec<Cell> {
    let budget = Budget { stop: prover.deadline.budget().stop.clone(), ..Budget::nodes(NODES) };
    let deadline = std::mem::replace(&mut prover.deadline, Deadline::start(&budget));
    let (mut position, mut known) = (start.clone(), known.iter().copied());
    while position.ending().is_none()
        && let Some(cell) =
            known.next().or_else(|| next_move(prover, &position, question, is_shortest))
        && position.play(&cell).is_ok()
    {
        if position.turn() != question.attacker {
            question = question.sooner();
        }
    }
    prover.deadline = deadline;
    position.moves()[start.moves().len()..].to_vec()
}

/// If no win is shorter, the defender's move is one that keeps it so.
fn next_move(
    prover: &mut Prover,
    position: &Position,
    question: Question,
    is_shortest: bool,
) -> Option<Cell> {
    prover.allow(NODES);
    let mut ask = |question| prover.ask(position, question).ok();
    if position.turn() == question.attacker {
        return ask(question).filter(|answer| answer.wins)?.cell;
    }
    let shorter = Question { means: Means::AnyMove, ..question.sooner() };
    let delay = if is_shortest && question.within > Some(1) { ask(shorter)?.cell } else { None };
    delay.or_else(|| ask(question)?.cell.or_else(|| any_move(position)))
}

/// Where all moves come to the same, the one nearest to the last looks least odd.
pub(super) fn any_move(position: &Position) -> Option<Cell> {
    let last = position.moves().last().copied().unwrap_or_default();
    position.legal_moves().into_iter().min_by_key(|cell| cell.distance(last))
}
