//! The strings of JSON or of source code, sorted into fields by the names that lead to them.

use super::fields::{self, Field, Naming};
use super::lines::{pieces, trim, usual_length};
use super::report::excerpt;
use super::{Collector, List, ListError, Options, Result};

const MOST_FIELDS: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// Outside every array. Such a string may hold many words.
    Alone,
    /// In an array of strings.
    Array,
    /// In one of many objects or rows that are alike.
    Record,
}

#[derive(Default)]
pub struct Strings(pub Vec<(Field, Place)>);

impl Strings {
    pub fn add(&mut self, text: &str, name: &str, place: Place) -> Result<()> {
        let known = self.0.iter().rposition(|(field, own)| field.name == name && *own == place);
        let index = known.unwrap_or_else(|| {
            let field =
                Field { name: name.into(), cells: Vec::new(), is_array: place != Place::Record };
            self.0.push((field, place));
            self.0.len() - 1
        });
        let (most, cells) = (2 * List::MOST_WORDS, &mut self.0[index].0.cells);
        match place {
            Place::Alone => cells.extend(pieces(text).take(most).map(String::from)),
            _ => cells.extend(pieces(text).next().map(|_| trim(text).into())),
        }
        if cells.len() >= most || index > MOST_FIELDS { Err(ListError::TooMany) } else { Ok(()) }
    }

    /// Beside a list, a lone string is a title or a version, unless it is plainly a list itself.
    pub fn read(mut self, options: &Options, collector: &mut Collector) -> Result<()> {
        let is_list = |(Field { name, cells, .. }, place): &(Field, Place)| {
            let is_alike = cells.len() > 2
                && usual_length(cells.iter().take(51).map(String::as_str)).is_some();
            let is_named = Naming::of(name) == Naming::Sure || options.asks_for(name);
            *place != Place::Alone || is_named || is_alike || cells.len() > 50
        };
        self.0.retain(|(field, _)| !field.cells.is_empty());
        if self.0.iter().any(|it| is_list(it) && it.0.holds_words()) {
            self.0.retain(is_list);
        }
        let fields = Vec::from_iter(self.0.into_iter().map(|(field, _)| field));
        let chosen = fields::choose(&fields, options, collector)?;
        let mut cells = chosen.into_iter().flat_map(|place| &fields[place].cells);
        cells.try_for_each(|cell| fields::read_cell(None, cell, collector))
    }
}

pub fn joined(name: &str, key: &str) -> String {
    let dot = if name.is_empty() || key.is_empty() { "" } else { "." };
    format!("{name}{dot}{}", excerpt(key))
}
