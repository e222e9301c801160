//! One game as it is stored. Changing anything here changes the format of users' files.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;

use gridwise_core::history::{Branch, Tree};
use gridwise_core::text;
use jiff::Timestamp;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{Document, FORMAT, Json, Outcome, from_json};
use crate::{Error, Result, refuse};

const DAMAGED: &str = "This is not a whole saved game";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    pub(super) format: u32,
    pub started: Timestamp,
    pub options: StoredOptions,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<Document>,
    /// Whether the player has branched, moved for the computer or seen any coaching so far.
    pub assisted: bool,
    pub outcome: Option<Outcome>,
    /// What is left on X's clock and on O's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_ms: Option<[u64; 2]>,
    pub(super) moves: Vec<SavedMove>,
    /// The place in `moves`, from 1, of the last move on the board; 0 at the start.
    pub(super) current: usize,
    /// By the place in `moves`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub notes: BTreeMap<usize, Note>,
    /// Counts the changes that did more than add to the tree. Trees of two revisions cannot be merged.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(crate) revision: u32,
    /// Format 1 cached a review as sentences. The coach makes it again, as facts.
    #[serde(default, skip_serializing)]
    pub(super) review: IgnoredAny,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// What lists and statistics need of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    pub started: Timestamp,
    pub options: StoredOptions,
    pub file: Option<Document>,
    pub outcome: Option<Outcome>,
    /// The moves in all its lines.
    pub size: usize,
}

/// A game's options, under the name of its kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, Json>", into = "BTreeMap<String, Json>")]
pub struct StoredOptions {
    pub kind: String,
    pub value: Json,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedMove {
    /// The place in `moves`, from 1, of the move before this one; 0 for a first move.
    pub(super) after: usize,
    #[serde(rename = "move")]
    pub(super) step: String,
    /// Redo takes another of the moves that were tried here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) aside: bool,
}

/// What is kept about one node of the tree, beside it.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Note {
    /// What the player, or the author of a file, wrote about it.
    pub annotation: Option<Json>,
    /// The coach's facts about the move that leads here.
    pub grade: Option<Json>,
    /// The coach's facts about the reviewed line that ends here.
    pub summary: Option<Json>,
    /// Of that whole review.
    pub checksum: Option<u32>,
}

impl StoredOptions {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        self.value.parse().or_else(|error| refuse!("{DAMAGED}: {error} of its options."))
    }
}

impl TryFrom<BTreeMap<String, Json>> for StoredOptions {
    type Error = &'static str;

    fn try_from(mut kinds: BTreeMap<String, Json>) -> Result<Self, Self::Error> {
        match kinds.pop_first() {
            Some((kind, value)) if kinds.is_empty() => Ok(Self { kind, value }),
            _ => Err("the options must be for exactly one kind of game"),
        }
    }
}

impl From<StoredOptions> for BTreeMap<String, Json> {
    fn from(options: StoredOptions) -> Self {
        Self::from([(options.kind, options.value)])
    }
}

impl Saved {
    /// More than the most moves, marks and text that a file may have take up here, so what opens can be stored.
    pub const MAX_BYTES: usize = 256 << 20;

    pub fn new<M: Display>(options: StoredOptions, tree: &Tree<M>) -> Self {
        let saved = |branch: &Branch<M>| SavedMove {
            after: branch.parent,
            step: branch.step.to_string(),
            aside: !branch.is_next,
        };
        Self {
            format: FORMAT,
            started: crate::platform::now(),
            options,
            file: None,
            assisted: false,
            outcome: None,
            left_ms: None,
            moves: tree.branches.iter().map(saved).collect(),
            current: tree.current,
            notes: BTreeMap::new(),
            revision: 0,
            review: IgnoredAny,
        }
    }

    /// Whether a file's content is meant as a saved game, whole or not. The C5 format begins with `{[`.
    pub fn is_in(bytes: &[u8]) -> bool {
        let content = text::decode(bytes);
        let inside = content.trim_start().strip_prefix('{').map(str::trim_start);
        inside.is_some_and(|inside| !inside.starts_with('[')) && !text::is_binary(&content)
    }

    /// Each format only adds keys, so an older file needs nothing but the new number.
    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        Ok(Self { format: FORMAT, ..from_json(bytes, |saved: &Self| saved.format, DAMAGED)? })
    }

    /// Refuses to make a file that could not be opened again.
    pub fn to_json(&self) -> Result<String> {
        let text = serde_json::to_string(self).map_err(Error::new)? + "\n";
        if text.len() > Self::MAX_BYTES {
            refuse!("The game has outgrown the limit of {} MiB.", Self::MAX_BYTES >> 20);
        }
        Ok(text)
    }

    pub fn without_file(&self) -> Self {
        Self { file: None, ..self.clone() }
    }

    /// How many moves the tree has, in all its lines.
    pub fn size(&self) -> usize {
        self.moves.len()
    }

    pub fn header(self) -> Header {
        let Self { started, options, file, outcome, moves, .. } = self;
        Header { started, options, file, outcome, size: moves.len() }
    }

    pub fn tree<M>(&self, read_move: impl Fn(&str) -> Option<M>) -> Result<Tree<M>> {
        let branch = |(saved, number): (&SavedMove, usize)| match read_move(&saved.step) {
            Some(step) => Ok(Branch { parent: saved.after, step, is_next: !saved.aside }),
            None => refuse!("Entry {number} of the moves, \"{}\", is not a move.", saved.step),
        };
        let branches = self.moves.iter().zip(1..).map(branch).collect::<Result<_>>()?;
        Ok(Tree { branches, current: self.current })
    }

    /// Stands where `other`, an earlier state of this game, stood, with redo going the same way.
    pub(crate) fn go_where(&mut self, other: &Self) {
        let places = self.places_by_move();
        let mut ours = vec![Some(0)];
        let mut next = HashMap::new();
        for theirs in &other.moves {
            let after = ours.get(theirs.after).copied().flatten();
            let place = after.and_then(|after| places.get(&(after, theirs.step.clone())).copied());
            if !theirs.aside {
                next.extend(after.zip(place));
            }
            ours.push(place);
        }
        for (saved, place) in self.moves.iter_mut().zip(1..) {
            saved.aside = next.get(&saved.after).map_or(saved.aside, |&next| next != place);
        }
        self.current = ours.get(other.current).copied().flatten().unwrap_or(self.current);
    }

    /// The place of each move, by the place before it and the move itself.
    pub(super) fn places_by_move(&self) -> HashMap<(usize, String), usize> {
        self.moves.iter().map(|saved| (saved.after, saved.step.clone())).zip(1..).collect()
    }
}
