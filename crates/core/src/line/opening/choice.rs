//! What a player may do in an opening besides placing a stone, and why a step may be refused.

use std::fmt::{self, Display, Formatter};
use std::ops::Deref;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::line::notation::parse_moves;
use crate::line::{Refusal, Shape, Side};

/// What a player may do in place of a move. It is written as it is typed: `swap`, `declare 3`, `offer i7 g9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// Play the black stones.
    Black,
    /// Play the white stones.
    White,
    /// Add two stones, and leave the colour to the opponent.
    TwoMore,
    /// Change colours with the opponent.
    Swap,
    /// Do not.
    Stay,
    /// Stay, and offer ten fifth moves in place of playing one.
    Ten,
    /// So many fifth moves are to be offered.
    Declare(u8),
    /// All the fifth moves at once.
    Offer(Offers),
    /// One more of them, or one less if this one is among them. The last completes the offer.
    Mark(Cell),
}

/// Fifth moves, in the order in which they were named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Cell>", into = "Vec<Cell>")]
pub struct Offers {
    cells: [Cell; Self::MOST],
    count: u8,
}

/// Why a step is against an opening rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
pub enum Misstep {
    #[error("That choice is not open to you now.")]
    NotOpen,
    #[error("A colour has to be chosen first.")]
    MustChoose,
    #[error("The number of fifth moves has to be declared first.")]
    MustDeclare,
    #[error("The fifth moves have to be offered first.")]
    MustOffer,
    #[error("The first stone goes on the centre, {0}.")]
    OffCentre(Cell),
    #[error(
        "Stone {number} goes within the central {width}x{width} points, and {cell} is outside."
    )]
    Outside { cell: Cell, number: usize, width: u8 },
    #[error("{0} is not one of the fifth moves on offer.")]
    NotOffered(Cell),
    #[error("The number of fifth moves is from {least} to {most}.")]
    BadNumber { least: u8, most: u8 },
    #[error("The number of fifth moves to offer is {wanted}, not {given}.")]
    Miscounted { wanted: usize, given: usize },
    #[error("No offer has more than {} moves.", Offers::MOST)]
    TooMany,
    #[error("{0} is offered twice.")]
    Twice(Cell),
    #[error("{1} and {0} are symmetrical, so only one of them may be offered.")]
    Symmetrical(Cell, Cell),
    #[error("\"declare\" takes a number, as in \"declare 3\".")]
    NoNumber,
    #[error("\"offer\" takes cells, as in \"offer i7 g9\".")]
    NoCells,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Choice {
    /// The side that the chooser takes for good, if any.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Black => Some(Side::X),
            Self::White => Some(Side::O),
            _ => None,
        }
    }

    /// The command with which it is typed.
    pub fn word(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::TwoMore => "two",
            Self::Swap => "swap",
            Self::Stay => "stay",
            Self::Declare(_) => "declare",
            Self::Ten | Self::Offer(_) => "offer",
            Self::Mark(_) => "mark",
        }
    }
}

impl Display for Choice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())?;
        match self {
            Self::Declare(count) => write!(f, " {count}"),
            Self::Offer(cells) => write!(f, " {}", cells.iter().join(" ")),
            Self::Mark(cell) => write!(f, " {cell}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Choice {
    type Err = Misstep;

    fn from_str(text: &str) -> Result<Self, Misstep> {
        let text = text.trim().to_lowercase();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let plain = [Self::Black, Self::White, Self::TwoMore, Self::Swap, Self::Stay, Self::Ten];
        match (word, rest.trim()) {
            ("declare", number) => {
                let count: u32 = number.parse().or(Err(Misstep::NoNumber))?;
                Ok(Self::Declare(count.try_into().unwrap_or(u8::MAX)))
            }
            (_, "") => plain.into_iter().find(|it| it.word() == word).ok_or(Misstep::NotOpen),
            ("offer", cells) => {
                let cells = parse_moves(cells, Shape::GOMOKU).or(Err(Misstep::NoCells))?;
                cells.try_into().map(Self::Offer)
            }
            ("mark", cell) => cell.parse().map(Self::Mark).or(Err(Misstep::NoCells)),
            _ => Err(Misstep::NotOpen),
        }
    }
}

impl Offers {
    /// Under any rule.
    pub const MOST: usize = 12;
}

impl Deref for Offers {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.count.into()]
    }
}

impl TryFrom<Vec<Cell>> for Offers {
    type Error = Misstep;

    fn try_from(named: Vec<Cell>) -> Result<Self, Misstep> {
        let mut cells = [Cell::default(); Self::MOST];
        cells.get_mut(..named.len()).ok_or(Misstep::TooMany)?.copy_from_slice(&named);
        Ok(Self { cells, count: named.len() as u8 })
    }
}

impl From<Offers> for Vec<Cell> {
    fn from(offers: Offers) -> Self {
        offers.to_vec()
    }
}
