//! What a player can do besides moving.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Something that takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    Resign,
    Offer(Proposal),
    Accept(Proposal),
    Decline(Proposal),
}

impl Proposal {
    pub const ALL: [Self; 3] = [Self::TakeBack, Self::Draw, Self::Rematch];

    /// As it stands in a sentence.
    pub fn noun(self) -> &'static str {
        match self {
            Self::TakeBack => "take-back",
            Self::Draw => "draw",
            Self::Rematch => "rematch",
        }
    }
}

impl Action {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let verbs = [Self::Offer, Self::Accept, Self::Decline];
        let proposals = verbs.into_iter().flat_map(|verb| Proposal::ALL.map(verb));
        [Self::Join, Self::Resign].into_iter().chain(proposals)
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (verb, proposal) = match self {
            Self::Join => return f.write_str("join"),
            Self::Resign => return f.write_str("resign"),
            Self::Offer(proposal) => ("offer", proposal),
            Self::Accept(proposal) => ("accept", proposal),
            Self::Decline(proposal) => ("decline", proposal),
        };
        write!(f, "{verb}_{}", letters(proposal.noun()))
    }
}

impl FromStr for Action {
    type Err = &'static str;

    /// Only the letters count, so `offer take-back` is `offer_takeback`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all().find(|action| letters(&action.to_string()) == letters(text)).ok_or(
            "the actions are join, resign, and offer_, accept_ or decline_ before takeback, draw \
             or rematch",
        )
    }
}

fn letters(text: &str) -> String {
    text.replace(['_', '-', ' '], "").to_lowercase()
}
