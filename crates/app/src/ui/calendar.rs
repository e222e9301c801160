//! A month whose days can be clicked.

use serde::Serialize;

use super::{Action, Span};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Calendar {
    /// The column of the first day, where Monday is 0.
    pub first_weekday: usize,
    pub days: Vec<Day>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Day {
    /// At most five characters.
    pub result: Span,
    pub is_chosen: bool,
    /// None for a day that has not come.
    pub action: Option<Action>,
}

impl Calendar {
    pub const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
    /// Every month gets the room of the longest, so that nothing moves when the month changes.
    pub const WEEKS: usize = 6;

    /// Each day with its number, and its column and row.
    pub fn places(&self) -> impl Iterator<Item = (usize, &Day, (usize, usize))> {
        let week = Self::WEEKDAYS.len();
        let places = (self.first_weekday..).map(move |place| (place % week, place / week));
        (1..).zip(&self.days).zip(places).map(|((number, day), place)| (number, day, place))
    }
}
