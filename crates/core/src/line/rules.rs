//! The sides, the board's shape and what counts as a win.

use std::ops::{Not, RangeInclusive};

/// X is black in gomoku, and the side that renju restricts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    X,
    O,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::X, Self::O];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// A board of W columns and H rows on which K in a row wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape {
    width: u8,
    height: u8,
    k: u8,
}

impl Shape {
    pub const TIC_TAC_TOE: Self = Self { width: 3, height: 3, k: 3 };
    pub const GOMOKU: Self = Self { width: 15, height: 15, k: 5 };
    /// Columns are named by single letters, hence 26.
    pub const SIDES: RangeInclusive<usize> = 3..=26;
    pub const KS: RangeInclusive<usize> = 3..=9;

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

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn k(self) -> u8 {
        self.k
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rule {
    /// K or more in a row wins.
    #[default]
    Freestyle,
    /// Only exactly K wins.
    Exact,
    /// X needs exactly five and has forbidden moves; O wins with five or more.
    Renju,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Exact, Self::Renju];
}

/// A shape and a rule that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rules {
    shape: Shape,
    rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    /// A width or height outside [`Shape::SIDES`].
    Side(usize),
    /// A K outside [`Shape::KS`].
    K(usize),
    KDoesNotFit {
        k: usize,
        width: usize,
        height: usize,
    },
    RenjuNeedsFive {
        k: u8,
    },
}

impl Rules {
    pub const TIC_TAC_TOE: Self = Self { shape: Shape::TIC_TAC_TOE, rule: Rule::Freestyle };
    pub const GOMOKU: Self = Self { shape: Shape::GOMOKU, rule: Rule::Freestyle };
    pub const RENJU: Self = Self { shape: Shape::GOMOKU, rule: Rule::Renju };

    pub fn new(shape: Shape, rule: Rule) -> Result<Self, RulesError> {
        if rule == Rule::Renju && shape.k != 5 {
            return Err(RulesError::RenjuNeedsFive { k: shape.k });
        }
        Ok(Self { shape, rule })
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    /// Whether an unbroken run of so many of `side`'s stones wins.
    pub fn wins(self, side: Side, run: usize) -> bool {
        let k = usize::from(self.shape.k);
        match (self.rule, side) {
            (Rule::Freestyle, _) | (Rule::Renju, Side::O) => run >= k,
            (Rule::Exact, _) | (Rule::Renju, Side::X) => run == k,
        }
    }

    /// Whether `side` has forbidden moves.
    pub(crate) fn restricts(self, side: Side) -> bool {
        self.rule == Rule::Renju && side == Side::X
    }
}
