//! The sides, the board's shape and what counts as a win.

use std::ops::{Not, RangeInclusive};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::notation::Unreadable;

/// X is black in gomoku, and the side that renju restricts.
#[derive(strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
#[strum(parse_err_ty = Unreadable, parse_err_fn = Unreadable::of)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Side {
    /// Moves first on an empty board.
    #[strum(to_string = "x", serialize = "black")]
    X,
    /// Moves second; white in gomoku.
    #[strum(to_string = "o", serialize = "white")]
    O,
}

impl Side {
    /// X, then O.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

/// A board of W columns and H rows on which K in a row wins.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Shape {
    width: u8,
    height: u8,
    k: u8,
}

impl Shape {
    /// Three in a row on 3x3.
    pub const TIC_TAC_TOE: Self = Self { width: 3, height: 3, k: 3 };
    /// Five in a row on 15x15.
    pub const GOMOKU: Self = Self { width: 15, height: 15, k: 5 };
    /// Columns are named by single letters, hence 26.
    pub const SIDES: RangeInclusive<usize> = 3..=26;
    /// The lengths that a winning line may have.
    pub const KS: RangeInclusive<usize> = 3..=9;

    /// The shape, if its numbers are in range and a line of `k` fits on it.
    pub fn new(width: usize, height: usize, k: usize) -> Result<Self, RulesError> {
        if let Some(side) = [width, height].into_iter().find(|side| !Self::SIDES.contains(side)) {
            Err(RulesError::Side(side))
        } else if !Self::KS.contains(&k) {
            Err(RulesError::K(k))
        } else if k > width.max(height) {
            Err(RulesError::KDoesNotFit { k, width, height })
        } else {
            Ok(Self { width: width as u8, height: height as u8, k: k as u8 })
        }
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// How many stones in a row win.
    pub fn k(self) -> u8 {
        self.k
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }
}

/// Which rows of stones win, and whether any move is forbidden.
#[derive(SerializeDisplay, DeserializeFromStr, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = Unreadable, parse_err_fn = Unreadable::of)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rule {
    /// K or more in a row wins.
    #[default]
    Freestyle,
    /// Only exactly K wins.
    #[strum(to_string = "exact", serialize = "standard")]
    Exact,
    /// X needs exactly five and has forbidden moves; O wins with five or more.
    Renju,
}

// The searches know a rule by these properties alone. Each is an exhaustive match, so a new rule must answer them all.
impl Rule {
    /// Every rule, the default first.
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Exact, Self::Renju];

    /// Whether more than K of `side`'s stones in a row win.
    pub fn overline_wins(self, side: Side) -> bool {
        match self {
            Self::Freestyle => true,
            Self::Exact => false,
            Self::Renju => side == Side::O,
        }
    }

    /// Whether `side` has forbidden moves, which are renju's [bans](super::Ban) on X.
    pub fn restricts(self, side: Side) -> bool {
        match self {
            Self::Freestyle | Self::Exact => false,
            Self::Renju => side == Side::X,
        }
    }

    /// Whether one more stone never hurts its owner. The solver's strongest shortcuts rest on that.
    pub fn stones_never_hurt(self) -> bool {
        match self {
            Self::Freestyle => true,
            Self::Exact | Self::Renju => false,
        }
    }

    /// Whether it is defined only for five in a row.
    fn needs_five(self) -> bool {
        match self {
            Self::Freestyle | Self::Exact => false,
            Self::Renju => true,
        }
    }
}

/// A shape and a rule that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rules {
    shape: Shape,
    rule: Rule,
}

/// Why no game can be played with these numbers or this rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
pub enum RulesError {
    #[error("A board has {least} to {most} columns and rows, not {0}.",
        least = Shape::SIDES.start(), most = Shape::SIDES.end())]
    Side(usize),
    #[error("A win takes {least} to {most} in a row, not {0}.",
        least = Shape::KS.start(), most = Shape::KS.end())]
    K(usize),
    #[error("{k} in a row does not fit on a {width}x{height} board.")]
    KDoesNotFit { k: usize, width: usize, height: usize },
    #[error("The renju rule needs five in a row, not {k}.")]
    RenjuNeedsFive { k: u8 },
}

impl Rules {
    /// Three in a row on 3x3.
    pub const TIC_TAC_TOE: Self = Self { shape: Shape::TIC_TAC_TOE, rule: Rule::Freestyle };
    /// Five or more in a row on 15x15.
    pub const GOMOKU: Self = Self { shape: Shape::GOMOKU, rule: Rule::Freestyle };
    /// Renju on 15x15.
    pub const RENJU: Self = Self { shape: Shape::GOMOKU, rule: Rule::Renju };

    /// The rules, unless they are renju with a K other than five.
    pub fn new(shape: Shape, rule: Rule) -> Result<Self, RulesError> {
        if rule.needs_five() && shape.k != 5 {
            return Err(RulesError::RenjuNeedsFive { k: shape.k });
        }
        Ok(Self { shape, rule })
    }

    /// The board and its K.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// What counts as a win.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// Whether an unbroken run of so many of `side`'s stones wins.
    pub fn wins(self, side: Side, run: usize) -> bool {
        let k = usize::from(self.shape.k);
        run == k || run > k && self.rule.overline_wins(side)
    }
}
