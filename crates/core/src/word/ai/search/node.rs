//! A position in the search.

use super::constraint::Constraint;
use super::lanes::Lane;
use super::patterns::{Answer, Column, PatternTable};
use super::transpositions::{Key, scatter};
use super::tree::Total;

/// By how many guesses a total is sure to exceed [`perfect`]: one for each answer whose marks repeat those
/// of another, and one more if the guess cannot be the answer.
pub type Waste = u16;

#[derive(Clone, Copy)]
pub struct Node<'a, T> {
    pub table: &'a PatternTable<T>,
    /// The answers still possible, in order.
    pub set: &'a [Answer],
    pub rows: u8,
    /// None outside hard mode.
    pub constraint: Option<Constraint<'a>>,
    /// By word, the guesses that must not be played here. Empty below the first guess.
    pub barred: &'a [bool],
}

impl<T: Lane> Node<'_, T> {
    pub fn key(&self) -> Key {
        let key = self.table.key(self.set).wrapping_add(scatter(u64::from(self.rows) << 48));
        key.wrapping_add(self.constraint.as_ref().map_or(0, Constraint::key))
    }

    pub fn bars(&self, column: Column) -> bool {
        !self.barred.is_empty() && self.barred[self.table.word(column) as usize]
    }

    /// Whether this guess may be the answer.
    pub fn may_win(&self, column: Column) -> bool {
        self.place(column).is_some()
    }

    /// Where in the set this guess is.
    pub fn place(&self, column: Column) -> Option<usize> {
        self.set.binary_search(&Answer::try_from(column).ok()?).ok()
    }

    /// The least waste that rules a guess out, by reaching the ceiling or by telling no answers apart.
    pub fn waste_limit(&self, ceiling: Total) -> Waste {
        ceiling.saturating_sub(perfect(self.set.len())).min(self.set.len() as Total) as Waste
    }

    pub fn floor(&self, waste: Waste) -> Total {
        perfect(self.set.len()) + Total::from(waste)
    }
}

/// The total of so many answers if one is found at once and all others with the second guess.
pub fn perfect(answers: usize) -> Total {
    2 * answers as Total - 1
}
