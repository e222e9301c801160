//! The twelve rungs, and where the named levels sit on them.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::line::Position;
use crate::line::notation::Unreadable;
use crate::{Budget, Cell, Random};

/// How well the computer plays, by name. On any board but 3x3, each is one [`Strength`].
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

/// How well the computer plays, from 1 to 12. In gomoku each takes about four games in five from the one below,
/// and the last takes more.
///
/// ```
/// use gridwise_core::line::ai::{Level, Strength};
/// use gridwise_core::line::{Position, Rules};
/// use gridwise_core::{Budget, Random};
///
/// let strength: Strength = "5".parse()?;
/// assert!(strength > Strength::from(Level::Medium));
///
/// let position = Position::new(Rules::GOMOKU);
/// let first = strength.choose(&position, &Budget::default(), &mut Random::new(1)).unwrap();
/// assert!(first.distance("h8".parse()?) <= 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Strength(u8);

impl Strength {
    /// Plays as someone does who has just learnt the rules.
    pub const WEAKEST: Self = Self(1);
    /// The full engine, for its whole budget.
    pub const STRONGEST: Self = Self(12);

    /// The strength with this number, if it is from 1 to 12.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|strength| strength.0 == number)
    }

    /// Every strength, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    /// From 1 to 12.
    pub fn number(self) -> u8 {
        self.0
    }

    /// [`choose`](super::choose) at this strength.
    pub fn choose(self, position: &Position, budget: &Budget, random: &mut Random) -> Option<Cell> {
        super::choose(position, self, budget, random)
    }

    /// The level that is exactly this strength, if one is.
    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| Self::from(level) == self)
    }

    /// The level that this strength plays as in tic-tac-toe. Of two that are equally near, the weaker.
    pub(super) fn nearest_level(self) -> Level {
        let distance = |&level: &Level| Self::from(level).0.abs_diff(self.0);
        Level::ALL.into_iter().min_by_key(distance).unwrap_or(Level::Master)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(match level {
            Level::Easy => 1,
            Level::Medium => 4,
            Level::Hard => 7,
            Level::Expert => 10,
            Level::Master => 12,
        })
    }
}

/// The level's name if it has one, and else the number.
impl Display for Strength {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.level() {
            Some(level) => level.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

/// Reads a number or a level's name.
impl FromStr for Strength {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        match text.parse() {
            Ok(number) => Self::new(number).ok_or(Unreadable),
            Err(_) => text.parse::<Level>().map(Self::from),
        }
    }
}
