//! Why a player may not do something now. The programs ask before the server does, and answer in the same words.

use std::fmt::{self, Display, Formatter};

use gridwise_core::line::Refusal;

use super::Proposal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    NotYourTurn,
    StaleStep { current: usize },
    Illegal(Refusal),
    Over,
    NotOver,
    NothingToTakeBack,
    NotOffered(Proposal),
    MustAnswer(Proposal),
    MustChoose,
    NoSuchChoice,
}

impl Display for Denial {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotYourTurn => f.write_str("It is not your turn."),
            Self::StaleStep { current } => {
                write!(f, "The board has changed: the game is at step {current}.")
            }
            Self::Illegal(refusal) => refusal.fmt(f),
            Self::Over => f.write_str("This game is already over."),
            Self::NotOver => f.write_str("A rematch can be offered once this game is over."),
            Self::NothingToTakeBack => f.write_str("You have no move to take back."),
            Self::NotOffered(of) => write!(f, "Your opponent is not offering a {}.", of.noun()),
            Self::MustChoose => f.write_str("A colour has to be chosen first."),
            Self::NoSuchChoice => f.write_str("That choice is not open to you now."),
            Self::MustAnswer(of) => write!(f, "The {} has to be answered first.", of.noun()),
        }
    }
}
