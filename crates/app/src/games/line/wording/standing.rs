//! How a game stands, in the words that the page and the programs both use. Each text is a player's name, unless it
//! says otherwise.

use std::fmt::{self, Display, Formatter};

use gridwise_core::line::Reason;

pub enum Headline<'a> {
    YourTurn,
    Turn(&'a str),
    Thinking(&'a str),
    YouWin,
    YouLose,
    Wins(&'a str),
    Tie,
}

/// The line under a headline.
pub enum Detail<'a> {
    ToMove { game: &'a str, side: &'a str },
    OutOfTime(&'a str),
    Resigned(&'a str),
    Agreed,
}

impl<'a> Detail<'a> {
    /// For an end that the board does not show.
    pub fn declared(reason: Reason, loser: Option<&'a str>) -> Self {
        match loser {
            Some(name) if reason == Reason::Time => Self::OutOfTime(name),
            Some(name) => Self::Resigned(name),
            None => Self::Agreed,
        }
    }
}

impl Display for Headline<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::YourTurn => f.write_str("Your turn"),
            Self::Turn(name) => write!(f, "{name}'s turn"),
            Self::Thinking(name) => write!(f, "{name} is thinking"),
            Self::YouWin => f.write_str("You win"),
            Self::YouLose => f.write_str("You lose"),
            Self::Wins(name) => write!(f, "{name} wins"),
            Self::Tie => f.write_str("Tie"),
        }
    }
}

impl Display for Detail<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::ToMove { game, side } => write!(f, "{game} · {side} to move"),
            Self::OutOfTime(name) => write!(f, "{name} ran out of time"),
            Self::Resigned(name) => write!(f, "{name} resigned"),
            Self::Agreed => f.write_str("Both players agreed to a draw"),
        }
    }
}
