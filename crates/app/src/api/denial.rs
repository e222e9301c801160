//! Why a player may not do something now. The programs ask before the server does, and answer in the same words.

use super::Proposal;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("The board has changed: the game is at step {current}.")]
    StaleStep { current: usize },
    #[error(transparent)]
    Illegal(crate::Error),
    #[error("This game is already over.")]
    Over,
    #[error("A rematch can be offered once this game is over.")]
    NotOver,
    #[error("You have no move to take back.")]
    NothingToTakeBack,
    #[error("Your opponent is not offering a {0}.")]
    NotOffered(Proposal),
    #[error("The {0} has to be answered first.")]
    MustAnswer(Proposal),
    #[error("A colour has to be chosen first.")]
    MustChoose,
    #[error("That choice is not open to you now.")]
    NoSuchChoice,
}
