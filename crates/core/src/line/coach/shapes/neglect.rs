//! A threat that a move should have answered.

use super::{Effect, Pattern, common_answers, threats};
use crate::Cell;
use crate::line::Position;

/// A four or an open three of the opponent's that could have been blocked, and that the move leaves standing.
pub(crate) struct Neglect {
    pub threat: Pattern,
    /// Never empty.
    pub answers: Vec<Cell>,
}

impl Neglect {
    /// A four of one's own may come before an open three. Of two open threes that no stone blocks together, either
    /// may be blocked.
    pub fn of(position: &Position, cell: Cell) -> Option<Self> {
        let mut urgent = threats(position);
        urgent.retain(|threat| threat.side != position.turn());
        let is_four = urgent.first()?.kind.is_four();
        urgent.retain(|threat| threat.kind.is_four() == is_four);
        let effect = Effect::of(position, cell)?;
        if effect.leaves.is_empty() || (!is_four && effect.makes_four()) {
            return None;
        }
        let is_answered = |threat: &Pattern| threat.answers.contains(&cell);
        let mut answers = common_answers(&urgent);
        if answers.is_empty() && !is_four && !urgent.iter().any(is_answered) {
            answers.clone_from(&urgent[0].answers);
        }
        let threat = urgent.into_iter().find(|threat| !is_answered(threat))?;
        (!answers.is_empty()).then_some(Self { threat, answers })
    }
}
