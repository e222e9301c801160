//! The shapes of gomoku, read off the board with the rules alone.
//!
//! The names are those of five in a row. For another K they count back from it: a *four* is one stone short of
//! winning, a *three* two and a *two* three. A single stone is never a pattern.

mod effect;
mod forced;
mod neglect;
mod place;
mod purpose;
mod scan;

use std::cmp::Ordering;

pub use effect::{Combination, Effect};
pub use forced::{Finish, ForcedWin, Method};
pub(super) use neglect::Neglect;
pub use place::Place;
pub use purpose::Purpose;
pub(super) use purpose::by_fours;
pub use scan::patterns;
use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::line::{Position, Side};

/// Stones of one side that work together on one line of the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    /// Whose stones they are.
    pub side: Side,
    /// What they amount to.
    pub kind: PatternKind,
    /// From one end to the other.
    pub stones: Vec<Cell>,
    /// Where the owner may make the next stronger pattern: a five of a four, an open four of an open or split three,
    /// a four of a closed three, and an open or split three of an open two.
    pub gains: Vec<Cell>,
    /// Where one stone of the opponent's takes away all the gains. Points forbidden to the opponent are left out.
    pub answers: Vec<Cell>,
}

/// The kinds of pattern, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PatternKind {
    /// One move from an open or split three.
    OpenTwo,
    /// One move from a four, but not from an open one.
    ClosedThree,
    /// An open three with a gap in it.
    SplitThree,
    /// Unbroken, and one move from an open four.
    OpenThree,
    /// One move from winning, on one cell.
    Four,
    /// One move from winning, at either end.
    OpenFour,
    /// A winning line.
    Five,
}

impl Pattern {
    /// Which way its columns and its rows run.
    pub(super) fn direction(&self) -> (Ordering, Ordering) {
        let (from, to) = (self.stones[0], self.stones[1]);
        (to.column.cmp(&from.column), to.row.cmp(&from.row))
    }
}

impl PatternKind {
    /// A four, open or not.
    pub fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }

    /// An open three, split or not.
    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::SplitThree)
    }

    /// Whether it wins unless the opponent answers it or is quicker.
    pub fn is_threat(self) -> bool {
        self.is_four() || self.is_open_three()
    }
}

/// The cells that answer all of these patterns at once.
pub fn common_answers<'a>(patterns: impl IntoIterator<Item = &'a Pattern>) -> Vec<Cell> {
    let mut patterns = patterns.into_iter();
    let mut answers = patterns.next().map(|first| first.answers.clone()).unwrap_or_default();
    for pattern in patterns {
        answers.retain(|cell| pattern.answers.contains(cell));
    }
    answers
}

/// The live fours and open threes of both sides, X's first; none once the game is over.
pub fn threats(position: &Position) -> Vec<Pattern> {
    if position.ending().is_some() {
        return Vec::new();
    }
    let all = Side::BOTH.into_iter().flat_map(|side| patterns(position, side));
    all.filter(|pattern| pattern.kind.is_threat()).collect()
}
