//! What people write about a position.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::text::Encoding;

/// The notes on one node of a tree. Those on the start also hold the game's details.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Annotation {
    /// A heading for the position.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Any text, with `\n` between its lines.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Of the move that leads here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judgement: Option<Judgement>,
    /// Short texts on the board.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<Cell, String>,
    /// Shapes on the board.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<Cell, Mark>,
    /// Every other SGF property by its name: the event, the result, and those that mean nothing to us.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub properties: BTreeMap<String, Vec<String>>,
    /// What only a RenLib file needs, to be written back as it was.
    #[serde(skip_serializing_if = "RenLibExtras::is_empty")]
    pub renlib: RenLibExtras,
}

/// What RenLib keeps about a node and no other format does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RenLibExtras {
    /// The comment's first line goes into the field for a comment of one line.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_heading: bool,
    /// The library opens at this position.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_start: bool,
    /// On the start: the author's code page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<Encoding>,
}

/// An annotator's opinion of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    /// `!!`
    Brilliant,
    /// `!`
    Good,
    /// `!?`
    Interesting,
    /// `?!`
    Doubtful,
    /// `?`
    Bad,
    /// `??`
    Blunder,
}

/// A shape drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// SGF's `TR`.
    Triangle,
    /// SGF's `SQ`.
    Square,
    /// SGF's `CR`.
    Circle,
    /// SGF's `MA`.
    Cross,
}

impl Annotation {
    /// SGF's property for a position worth a look, which RenLib calls marked.
    pub const HOTSPOT: &str = "HO";

    /// Whether nothing is written.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds a paragraph to the comment, unless that says the same already.
    pub fn add_comment(&mut self, text: &str) {
        if self.comment.is_empty() {
            self.comment = text.into();
        } else if !text.is_empty() && self.comment != text {
            self.comment.extend(["\n\n", text]);
        }
    }

    /// Takes in other notes on the same position. Where both have a label or a mark, the later one stands.
    pub fn absorb(&mut self, later: Self) {
        self.add_comment(&later.comment);
        if self.name.is_empty() {
            self.name = later.name;
        } else if self.name != later.name {
            self.add_comment(&later.name);
        }
        self.judgement = later.judgement.or(self.judgement);
        self.labels.extend(later.labels);
        self.marks.extend(later.marks);
        for (name, values) in later.properties {
            let known = self.properties.entry(name).or_default();
            if *known != values {
                known.extend(values);
            }
        }
        self.renlib.has_heading |= later.renlib.has_heading;
        self.renlib.is_start |= later.renlib.is_start;
        self.renlib.encoding = self.renlib.encoding.or(later.renlib.encoding);
    }

    /// Moves each label and mark to another cell.
    pub fn relocate(&mut self, to: impl Fn(Cell) -> Cell) {
        let (labels, marks) = (std::mem::take(&mut self.labels), std::mem::take(&mut self.marks));
        self.labels = labels.into_iter().map(|(cell, label)| (to(cell), label)).collect();
        self.marks = marks.into_iter().map(|(cell, mark)| (to(cell), mark)).collect();
    }
}

impl RenLibExtras {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Judgement {
    /// From the best to the worst.
    pub const ALL: [Self; 6] =
        [Self::Brilliant, Self::Good, Self::Interesting, Self::Doubtful, Self::Bad, Self::Blunder];
}

impl Mark {
    /// Every shape.
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Square, Self::Circle, Self::Cross];
}
