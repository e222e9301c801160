//! How files keep an opening.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Offers, Opening, OpeningRule, SWAP2, swap2};

/// Under its own name serde would try to borrow it from the text.
type Named = &'static OpeningRule;

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "that is not an opening")]
pub(super) enum Stored {
    Swap2(swap2::Stored),
    Other(Fields),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fields {
    rule: Named,
    /// The stage that follows the last choice.
    next: Option<String>,
    agreed: usize,
    /// How many stones were on the board at each.
    swaps: Vec<usize>,
    declared: Option<u8>,
    offers: Offers,
}

impl From<Opening> for Stored {
    fn from(opening: Opening) -> Self {
        let Opening { rule, ahead, agreed, declared, offers, .. } = opening;
        if rule == &SWAP2 {
            return Self::Swap2(opening.into());
        }
        let next = ahead.first().map(|stage| stage.name.into());
        let swaps = opening.swaps().filter(|swap| swap.1).map(|swap| swap.0).collect();
        Self::Other(Fields { rule, next, agreed, swaps, declared, offers })
    }
}

impl TryFrom<Stored> for Opening {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Fields { rule, next, agreed, swaps, declared, offers } = match stored {
            Stored::Swap2(stored) => return Ok(stored.into()),
            Stored::Other(fields) => fields,
        };
        let from = |name: String| {
            [rule.stages, rule.branch].into_iter().find_map(|stages| {
                stages.iter().position(|stage| stage.name == name).map(|place| &stages[place..])
            })
        };
        let ahead = next.map_or(Some(&[][..]), from).ok_or("the opening has no such stage")?;
        let is_sound = rule.stages.iter().any(|stage| agreed <= stage.stones)
            && ahead.first().is_none_or(|stage| agreed <= stage.stones)
            && swaps.iter().all(|&stones| stones <= agreed)
            && declared.is_none_or(|count| rule.fifths.contains(&count))
            && offers.len() <= declared.unwrap_or(0).into();
        if !is_sound {
            return Err("the opening is not one that its rule allows");
        }
        let swaps = swaps.iter().fold(0, |bits, stones| bits | 1 << stones);
        Ok(Self { rule, ahead, agreed, swaps, declared, offers })
    }
}

impl Serialize for OpeningRule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for &'static OpeningRule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        OpeningRule::named(&String::deserialize(deserializer)?).ok_or_else(|| {
            let names = OpeningRule::ALL.map(|rule| rule.name).join(", ");
            Error::custom(format_args!("the opening rules are {names}"))
        })
    }
}
