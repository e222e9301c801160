//! What the coach makes of one position.

use std::time::Duration;

use super::Advice;
use super::ranking::{Ranking, Scope};
use super::searches::Searches;
use crate::Budget;
use crate::line::Position;
use crate::line::ai::solver::Inquiry;

/// What a hint takes if its budget has no limit.
const HINT_TIME: Duration = Duration::from_millis(150);

/// The best moves of a position, and whether any move could still save it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assessment {
    /// Best first; none if the game is over. A move that was not searched is not among them.
    pub advice: Vec<Advice>,
    /// Whether every move is proven to lose, and not only those in `advice`.
    pub is_lost: bool,
}

impl Assessment {
    /// With only the best move found, or none if the game is over.
    pub fn of_best_move(position: &Position, budget: &Budget) -> Self {
        let time = budget.time.or(budget.nodes.is_none().then_some(HINT_TIME));
        let mut searches = Searches::new(position, &Budget { time, ..budget.clone() });
        let mut ranking = Ranking::new(Inquiry::new(position.clone()), Scope::Best);
        while ranking.deepen(&mut searches) {}
        ranking.assessment(&mut searches)
    }

    /// With the moves, best first: all of them where there are few, else the likeliest. It is reported each time that
    /// it has looked deeper, until the budget ends or there is nothing left to prove.
    pub fn of_moves(position: &Position, budget: &Budget, mut report: impl FnMut(&Self)) -> Self {
        let mut searches = Searches::new(position, budget);
        let mut ranking =
            Ranking::new(Inquiry::new(position.clone()), Scope::of_analysis(position));
        loop {
            let goes_on = ranking.deepen(&mut searches);
            let assessment = ranking.assessment(&mut searches);
            report(&assessment);
            if !goes_on {
                return assessment;
            }
        }
    }
}
