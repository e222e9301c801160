//! How well known a word is, and so how likely it is to be the answer of a game played elsewhere.

/// From SCOWL's levels and from inflection, the best known first. The assets hold it as a digit, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::FromRepr)]
pub enum Commonness {
    /// A shipped answer that is among the few thousand most used words.
    Everyday,
    /// Any other shipped answer.
    Common,
    /// As common as those but no shipped answer, as `found` is. No player can know that, so its odds are the same.
    Unlisted,
    /// Known to most readers, as `agate` is.
    Known,
    /// A regular form of a common word, as `tired` is. Everyone knows it, but games seldom hide one.
    Inflected,
    /// Found in a desk dictionary.
    Uncommon,
    /// Found in a large dictionary.
    Rare,
    /// Met in word games alone, or not in the shipped lists at all.
    Obscure,
    /// The regular plural of a common word. Games seldom hide one.
    Plural,
    /// Any other regular plural.
    RarePlural,
}

impl Commonness {
    /// The odds that a game played elsewhere hides such a word. They are judged, not fitted to any game's answers.
    pub fn weight(self) -> u32 {
        match self {
            Self::Everyday | Self::Common | Self::Unlisted => 1600,
            Self::Known => 600,
            Self::Inflected => 200,
            Self::Uncommon => 150,
            Self::Rare => 30,
            Self::Obscure | Self::Plural => 4,
            Self::RarePlural => 1,
        }
    }
}
