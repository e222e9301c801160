//! How well the computer plays.

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::line::notation::Unreadable;

/// How well the computer plays, by name. On any board but 3x3, each is one [`Strength`](super::Strength).
#[derive(SerializeDisplay, DeserializeFromStr, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = Unreadable, parse_err_fn = Unreadable::of)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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
