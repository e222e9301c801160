//! How well the computer plays.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::line::notation::Unreadable;

/// How well the computer plays, by name. On any board but 3x3, each is one [`Strength`](super::Strength).
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub enum Level {
    /// In tic-tac-toe, plays any free cell.
    Easy,
    /// In tic-tac-toe, wins or blocks when it can.
    Medium,
    /// In tic-tac-toe, sees a fork coming, but not the moves that force one.
    Hard,
    /// Never loses at tic-tac-toe.
    Expert,
    /// The best play that the budget allows.
    Master,
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];
}

impl Display for Level {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        })
    }
}

impl FromStr for Level {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        Self::ALL
            .into_iter()
            .find(|level| level.to_string().eq_ignore_ascii_case(text))
            .ok_or(Unreadable)
    }
}
