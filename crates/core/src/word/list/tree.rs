//! Lists in JSON and in source code: strings within arrays and objects.

use std::collections::HashMap;

use super::cells::{self, most, tokens};
use super::fields::{self, CellReader, Content, Field, SAMPLE, header_rank};
use super::node::Node;
use super::report::excerpt;
use super::{Harvest, Options, ReadError, Reason};

/// An object with more keys than this is a dictionary, whatever its values are.
const MOST_NAMES: usize = 12;

pub fn read(root: &Node, options: &Options, harvest: &mut Harvest) -> Result<(), ReadError> {
    let mut groups = Groups::default();
    groups.collect(root, "", Place::Alone);
    let (mut groups, mut lone) = (groups.finish(), Vec::new());
    // Beside a list, a lone string is a title, a version or a bit of the program.
    let is_list = |group: &Group| group.place != Place::Alone || group.is_long();
    if groups.iter().any(|group| is_list(group) && group.field().content() != Content::Other) {
        (groups, lone) = groups.into_iter().partition(is_list);
    }
    let fields: Vec<_> = groups.iter().map(Group::field).collect();
    let chosen = if options.column.is_none() && has_rival_arrays(&groups) {
        return Err(fields::ambiguity(&fields));
    } else {
        fields::choose(&fields, false, options, harvest)?
    };
    let usual = chosen.first().and_then(|&index| fields[index].usual_length());
    for text in lone.iter().flat_map(|group| &group.texts) {
        if usual.is_some() && cells::only_token(text).and_then(cells::length) == usual {
            harvest.leave_out(Reason::Heading, None, text);
        }
    }
    for index in chosen {
        let reader = CellReader::new(&fields[index], options);
        for text in &groups[index].texts {
            reader.read(None, text, harvest)?;
        }
    }
    Ok(())
}

/// Of two columns, the one called `word` is meant. Of two arrays, the other may well be more words.
fn has_rival_arrays(groups: &[Group]) -> bool {
    let is_rival = |group: &&Group| {
        group.place != Place::Record
            && !matches!(group.field().content(), Content::Other | Content::Prose)
    };
    groups.iter().filter(is_rival).count() > 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// Outside every array.
    Alone,
    /// In an array of strings.
    Array,
    /// In one of many objects or rows that are alike.
    Record,
}

/// The strings that stand under one name.
struct Group<'a> {
    name: String,
    /// The keys that lead to it from outside every array: `answers.words`.
    path: String,
    place: Place,
    texts: Vec<&'a str>,
}

impl Group<'_> {
    fn field(&self) -> Field<'_> {
        let filled = self.texts.iter().copied().filter(|text| !text.trim().is_empty());
        let name = Some(self.name.as_str()).filter(|name| !name.is_empty());
        Field { name, cells: filled.take(SAMPLE).map(cells::shortened).collect() }
    }

    /// Whether lone strings make a list after all: `"crane moist dumpy"`, or `words.add("crane")` many times.
    fn is_long(&self) -> bool {
        let field = self.field();
        let count = field.cells.iter().flat_map(|cell| tokens(cell)).count();
        count > 2 && (field.usual_length().is_some() || header_rank(&self.name).is_some())
            || count > 50 && field.content() != Content::Prose
    }
}

#[derive(Default)]
struct Groups<'a> {
    all: Vec<Group<'a>>,
    by_path_and_name: HashMap<(String, String), usize>,
    /// Of the node that is being collected.
    path: String,
    /// The group that was added to last, which most often is the next too.
    latest: usize,
}

impl<'a> Groups<'a> {
    fn collect(&mut self, node: &'a Node, name: &str, place: Place) {
        match node {
            Node::Other => {}
            Node::Text(text) => self.add(text, name, place),
            Node::Array(items) if is_table(items) => {
                for (number, cell) in items.iter().flat_map(|row| (1..).zip(row.items())) {
                    self.collect(cell, &format!("{name}[{number}]"), Place::Record);
                }
            }
            Node::Array(items) => {
                for item in items {
                    let inner = if matches!(item, Node::Object(_) | Node::Variables(_)) {
                        Place::Record
                    } else {
                        Place::Array
                    };
                    self.collect(item, name, place.max(inner));
                }
            }
            Node::Object(members) if place != Place::Record && is_index(members) => {
                for (_, value) in members {
                    let inner =
                        if matches!(value, Node::Object(_)) { Place::Record } else { Place::Array };
                    self.collect(value, name, inner);
                }
            }
            Node::Object(members) if place != Place::Record && is_dictionary(members) => {
                for (key, value) in members {
                    self.add(key, if name.is_empty() { "keys" } else { name }, Place::Record);
                    self.collect(value, "values", Place::Record);
                }
            }
            Node::Object(members) | Node::Variables(members) => {
                for (key, value) in members {
                    let depth = self.path.len();
                    let name = excerpt(key);
                    if place == Place::Alone {
                        self.path.extend([if depth == 0 { "" } else { "." }, &name]);
                    }
                    self.collect(value, &name, place);
                    self.path.truncate(depth);
                }
            }
        }
    }

    fn add(&mut self, text: &'a str, name: &str, place: Place) {
        if !self.all.get(self.latest).is_some_and(|it| it.name == name && it.path == self.path) {
            let key = (self.path.clone(), name.to_owned());
            self.latest = *self.by_path_and_name.entry(key).or_insert_with_key(|key| {
                let (path, name) = key.clone();
                self.all.push(Group { name, path, place, texts: Vec::new() });
                self.all.len() - 1
            });
        }
        let group = &mut self.all[self.latest];
        group.place = group.place.max(place);
        group.texts.push(text);
    }

    /// Groups that share a name are told apart by their paths.
    fn finish(mut self) -> Vec<Group<'a>> {
        let mut uses = HashMap::<_, usize>::new();
        for group in &self.all {
            *uses.entry(group.name.clone()).or_default() += 1;
        }
        for group in self.all.iter_mut().filter(|group| uses[&group.name] > 1) {
            group.name = match group.path.strip_suffix(&group.name) {
                Some(_) => group.path.clone(),
                None => format!("{}.{}", group.path, group.name),
            };
        }
        self.all
    }
}

/// Whether these are rows with columns, such as `[["crane", "noun"], ..]`, rather than parts of one list.
fn is_table(rows: &[Node]) -> bool {
    let width = rows.first().map_or(0, |row| row.items().len());
    let texts = rows.iter().take(SAMPLE).flat_map(Node::items).filter_map(Node::text);
    rows.len() > 1
        && (2..=MOST_NAMES).contains(&width)
        && rows.iter().all(|row| row.items().len() == width)
        && cells::usual_length(texts).is_none()
}

/// Whether the keys are only numbers, dates or initials.
fn is_index(members: &[(String, Node)]) -> bool {
    members.iter().all(|(key, _)| key.chars().filter(|c| c.is_alphabetic()).count() <= 1)
}

/// Whether the keys may be the words, as in `{"crane": 12, "moist": 7}`, rather than names such as `words`.
fn is_dictionary(members: &[(String, Node)]) -> bool {
    if members.len() > MOST_NAMES {
        let keys = members.iter().take(SAMPLE).map(|(key, _)| key.as_str());
        return most(keys, |key| cells::length(key).is_some());
    }
    let is_alike = members
        .windows(2)
        .all(|pair| std::mem::discriminant(&pair[0].1) == std::mem::discriminant(&pair[1].1));
    let is_named_list =
        |(key, value): &(String, Node)| header_rank(key).is_some() && !value.items().is_empty();
    let holds_words = |(key, value): &(String, Node)| match value {
        Node::Array(items) => !most(items.iter().filter_map(Node::text), cells::is_prose),
        Node::Text(text) => header_rank(key).is_some() && !cells::is_prose(text),
        Node::Other => false,
        Node::Object(inner) if inner.iter().any(is_named_list) => true,
        _ => header_rank(key).is_some() || members.len() == 1,
    };
    is_alike && !members.iter().any(holds_words)
}
