//! What a player can do besides moving, and why they may not.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use gridwise_core::line::opening::{Choice, Misstep};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Something that takes both players' consent. It is displayed as it stands in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "lowercase")]
pub enum Proposal {
    TakeBack,
    Draw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Action {
    /// Tells the opponent that the seat is taken, and by whom.
    Join,
    /// Tells the opponent that the player has gone, until they join, move or act again.
    Leave,
    Resign,
    Offer(Proposal),
    Accept(Proposal),
    Decline(Proposal),
    /// Under an opening rule.
    Choose(Choice),
}

impl Action {
    /// But for the choices of an opening.
    pub fn all() -> impl Iterator<Item = Self> {
        let verbs = [Self::Offer, Self::Accept, Self::Decline];
        let proposals = [Proposal::TakeBack, Proposal::Draw, Proposal::Rematch];
        let proposals = verbs.into_iter().flat_map(move |verb| proposals.map(verb));
        [Self::Join, Self::Leave, Self::Resign].into_iter().chain(proposals)
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (verb, proposal) = match self {
            Self::Join => return f.write_str("join"),
            Self::Leave => return f.write_str("leave"),
            Self::Resign => return f.write_str("resign"),
            Self::Choose(choice @ (Choice::Black | Choice::White | Choice::TwoMore)) => {
                return write!(f, "choose_{choice}");
            }
            Self::Choose(choice) => return choice.fmt(f),
            Self::Offer(proposal) => ("offer", proposal),
            Self::Accept(proposal) => ("accept", proposal),
            Self::Decline(proposal) => ("decline", proposal),
        };
        write!(f, "{verb}_{}", letters(&proposal.to_string()))
    }
}

impl FromStr for Action {
    type Err = &'static str;

    /// Only the letters count, so `offer take-back` is `offer_takeback`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::all().find(|action| letters(&action.to_string()) == letters(text));
        let choice = || letters(text).strip_prefix("choose").unwrap_or(text).parse().ok();
        named.or_else(|| choice().map(Self::Choose)).ok_or(
            "the actions are join, leave, resign, choose_black, choose_white, choose_two, swap, \
             stay, declare N, offer CELLS, and offer_, accept_ or decline_ before takeback, draw \
             or rematch",
        )
    }
}

fn letters(text: &str) -> String {
    text.replace(['_', '-', ' '], "").to_lowercase()
}

/// Why a player may not do something now. The programs ask before the server does, and answer in the same words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("The board has changed: the game is at step {current}.")]
    StaleStep { current: usize },
    #[error("The game changed before that arrived, so nothing was done.")]
    Late,
    #[error("That answer was to an earlier offer. A new one has been made since.")]
    OtherOffer,
    #[error(transparent)]
    Illegal(crate::Error),
    #[error("This game is already over.")]
    Over,
    #[error("A rematch can be offered once this game is over.")]
    NotOver,
    #[error("That was the last round that one game can hold. Start a new game.")]
    LastRound,
    #[error("You have no move to take back.")]
    NothingToTakeBack,
    #[error("Your opponent is not offering a {0}.")]
    NotOffered(Proposal),
    #[error("The {0} has to be answered first.")]
    MustAnswer(Proposal),
    /// It is not the time for that.
    #[error(transparent)]
    Opening(Misstep),
}
