//! What the coach says of a game's opening.

use gridwise_core::line::explorer::book::{self, Departure};
use gridwise_core::line::{NamedOpening, Position, Side};
use gridwise_core::{Cell, Game};

use super::percent;
use crate::games::line::wording::side;
use crate::ui::Look;

/// A game that is out of the book before this move has no opening to speak of.
const FIRST_TOLD: usize = 3;

pub fn name_of(start: &Position, line: &[Cell]) -> Option<NamedOpening> {
    let mut position = start.clone();
    line.iter().take(3).try_for_each(|cell| position.replay(cell)).ok()?;
    NamedOpening::of(&position)
}

/// Its name, and where it left the book.
pub fn opening(start: &Position, line: &[Cell], look: Look) -> Option<String> {
    let name = name_of(start, line).map(|name| format!("The opening is {name}."));
    name.into_iter().chain(departure(start, line, look)).reduce(|name, rest| name + " " + &rest)
}

pub fn departure(start: &Position, line: &[Cell], look: Look) -> Option<String> {
    let estimate =
        |chances| format!("an estimated {}% for {}", percent(chances), side(Side::X, look));
    Some(match book::departure(start, line)? {
        Departure::Left { number: ..FIRST_TOLD, .. } => return None,
        Departure::Left { number, played, best, chances } => {
            format!(
                "Move {number}, {played}, left the book, which has {best} ({}).",
                estimate(chances)
            )
        }
        Departure::Ended { number, chances } => {
            format!("The book ends at move {number}, with {}.", estimate(chances))
        }
    })
}
