//! How a game stands, in the words that the page and the programs both use. Each text is a player's name, unless it
//! says otherwise.

use derive_more::Display;
use gridwise_core::line::Reason;

#[derive(Display)]
pub enum Headline<'a> {
    #[display("Your turn")]
    YourTurn,
    #[display("{_0}'s turn")]
    Turn(&'a str),
    #[display("{_0} is thinking")]
    Thinking(&'a str),
    #[display("You win")]
    YouWin,
    #[display("You lose")]
    YouLose,
    #[display("{_0} wins")]
    Wins(&'a str),
    Tie,
}

/// The line under a headline.
#[derive(Display)]
pub enum Detail<'a> {
    #[display("{game} · {side} to move")]
    ToMove { game: &'a str, side: &'a str },
    #[display("{_0} ran out of time")]
    OutOfTime(&'a str),
    #[display("{_0} resigned")]
    Resigned(&'a str),
    #[display("Both players agreed to a draw")]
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
