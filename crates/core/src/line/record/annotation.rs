//! What people write about a position.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::line::{Shape, Symmetry};
use crate::text::Encoding;

/// SGF's properties, each with its values.
pub type Properties = BTreeMap<String, Vec<String>>;

/// The notes on one node of a tree. Those on the start also hold the game's details.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Annotation {
    /// A heading for the position.
    pub name: String,
    /// Any text, with `\n` between its lines.
    pub comment: String,
    /// Of the move that leads here.
    pub judgement: Option<Judgement>,
    /// Short texts on the board.
    pub labels: BTreeMap<Cell, String>,
    pub marks: BTreeMap<Cell, Mark>,
    /// Every other SGF property by its name: the event, the result, and those that mean nothing to us.
    pub properties: Properties,
    /// Those that came again, with other values, on later nodes without a move. SGF allows each once to a node.
    pub repeated: Vec<Properties>,
    /// What only a RenLib file needs, to be written back as it was.
    pub renlib: RenLibExtras,
}

/// What RenLib keeps about a node and no other format does.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RenLibExtras {
    /// The comment's first line goes into the field for a comment of one line.
    pub has_heading: bool,
    /// The library opens at this position.
    pub is_start: bool,
    /// On the start: the author's code page.
    pub encoding: Option<Encoding>,
}

/// An annotator's opinion of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    Brilliant,
    Good,
    Interesting,
    Doubtful,
    Bad,
    Blunder,
}

/// A shape drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Annotation {
    /// SGF's property for a position worth a look, which RenLib calls marked.
    pub const HOTSPOT: &str = "HO";

    /// Whether nothing is written.
    pub fn is_empty(&self) -> bool {
        is_default(self)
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
        let mut repeated = later.properties;
        repeated.retain(|name, values| {
            self.properties.entry(name.clone()).or_insert_with(|| values.clone()) != values
        });
        self.repeated.extend((!repeated.is_empty()).then_some(repeated));
        self.repeated.extend(later.repeated);
        self.renlib.has_heading |= later.renlib.has_heading;
        self.renlib.is_start |= later.renlib.is_start;
        self.renlib.encoding = self.renlib.encoding.or(later.renlib.encoding);
    }

    /// What two people have made of the same notes, `base`, without knowing of each other. Where both have changed a
    /// text, both texts stay; elsewhere ours stands.
    pub fn merged(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = Self {
            name: newer(&base.name, &ours.name, &theirs.name).clone(),
            comment: newer(&base.comment, &ours.comment, &theirs.comment).clone(),
            judgement: *newer(&base.judgement, &ours.judgement, &theirs.judgement),
            labels: newer_entries(&base.labels, &ours.labels, &theirs.labels),
            marks: newer_entries(&base.marks, &ours.marks, &theirs.marks),
            properties: newer_entries(&base.properties, &ours.properties, &theirs.properties),
            ..newer(base, ours, theirs).clone()
        };
        if theirs.comment != base.comment && !merged.comment.contains(&theirs.comment) {
            let own = std::mem::replace(&mut merged.comment, theirs.comment.clone());
            merged.add_comment(&own);
        }
        if theirs.name != base.name && merged.name != theirs.name {
            merged.add_comment(&theirs.name);
        }
        merged
    }

    /// Turns or mirrors everything in it that names a point of this board.
    pub fn turn(&mut self, symmetry: Symmetry, shape: Shape) {
        let to = |cell| symmetry.apply(cell, shape);
        for properties in std::iter::once(&mut self.properties).chain(&mut self.repeated) {
            super::sgf::relocate(properties, shape, to);
        }
        let (labels, marks) = (std::mem::take(&mut self.labels), std::mem::take(&mut self.marks));
        self.labels = labels.into_iter().map(|(cell, label)| (to(cell), label)).collect();
        self.marks = marks.into_iter().map(|(cell, mark)| (to(cell), mark)).collect();
    }
}

fn newer<'a, T: PartialEq>(base: &T, ours: &'a T, theirs: &'a T) -> &'a T {
    if ours == base { theirs } else { ours }
}

fn newer_entries<K: Ord + Clone, V: PartialEq + Clone>(
    base: &BTreeMap<K, V>,
    ours: &BTreeMap<K, V>,
    theirs: &BTreeMap<K, V>,
) -> BTreeMap<K, V> {
    let entry = |key: &K| {
        let value = *newer(&base.get(key), &ours.get(key), &theirs.get(key));
        Some((key.clone(), value?.clone()))
    };
    ours.keys().chain(theirs.keys()).filter_map(entry).collect()
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Judgement {
    /// From the best to the worst.
    pub const ALL: [Self; 6] =
        [Self::Brilliant, Self::Good, Self::Interesting, Self::Doubtful, Self::Bad, Self::Blunder];

    /// As annotators write it after a move.
    pub fn symbol(self) -> &'static str {
        ["!!", "!", "!?", "?!", "?", "??"][self as usize]
    }
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Square, Self::Circle, Self::Cross];
}
