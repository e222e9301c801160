//! Which column of a table, key of a JSON file or array of a source file holds the words.
//!
//! It is the one that the user asks for, or else the one called `word` or the like, or else the only one with words.

use super::lines::{cells, is_word, most, pieces};
use super::report::excerpt;
use super::{Collector, Column, ListError, Options, Result};

/// A field is judged by so many of its cells.
const SAMPLE: usize = 500;
const SURE_NAMES: &str = "word words wordlist wort wörter mot mots palabra palabras palavra palavras parola parole \
                          woord woorden ord sana słowo słowa slovo слово слова kelime λέξη מילה كلمة 単語 단어";
const LIKELY_NAMES: &str =
    "answer answers guess guesses solution solutions term terms entry entries lemma headword";

/// A column, key or array.
#[derive(Default)]
pub struct Field {
    /// Empty if it has none. The keys that lead to an array have dots between them.
    pub name: String,
    pub cells: Vec<String>,
    /// Of two columns, the one called `word` is meant. Of two arrays, the other may well be more words.
    pub is_array: bool,
}

/// How surely a name stands for the words.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Naming {
    Other,
    Likely,
    Sure,
}

impl Naming {
    pub fn of(name: &str) -> Self {
        let name = name.split(['(', '[']).next().unwrap_or(name).trim().to_lowercase();
        let is_in =
            |names: &str| names.split(' ').any(|known| name.rsplit('.').next() == Some(known));
        if is_in(SURE_NAMES) {
            Self::Sure
        } else if is_in(LIKELY_NAMES) || name.ends_with(" word") || name.ends_with("_word") {
            Self::Likely
        } else {
            Self::Other
        }
    }
}

impl Field {
    /// Codes such as `n` are too short for that, and so is some word of most definitions.
    pub fn holds_words(&self) -> bool {
        let sample = || self.cells.iter().filter(|cell| !cell.is_empty()).take(SAMPLE);
        let is_long = |piece: &str| is_word(piece) && piece.len() > 3;
        let has_long_words = |cell: &String| pieces(cell).all(is_long);
        most(sample(), has_long_words)
            || most(sample(), |cell| is_word(cell)) && sample().any(has_long_words)
    }

    fn has_text(&self) -> bool {
        self.cells.iter().any(|cell| cell.contains(char::is_alphabetic))
    }

    fn column(&self, place: usize) -> Column {
        let name = (!self.name.is_empty()).then(|| excerpt(&self.name));
        let example = self.cells.iter().find(|cell| !cell.is_empty());
        Column { number: place + 1, name, example: example.map_or("".into(), |it| excerpt(it)) }
    }
}

/// The places of the fields to be read. The collector is told which it is, if that was a choice.
pub fn choose(
    fields: &[Field],
    options: &Options,
    collector: &mut Collector,
) -> Result<Vec<usize>> {
    let with_text = places(fields, |_, field| field.has_text());
    if options.takes_all() || with_text.len() < 2 && options.column.is_none() {
        return Ok(with_text);
    }
    let found =
        if options.column.is_some() { asked_for(fields, options) } else { likeliest(fields) };
    let columns = |places: &[usize]| places.iter().map(|&at| fields[at].column(at)).collect();
    match found[..] {
        [] if options.column.is_some() => Err(ListError::NoSuchColumn(columns(&with_text))),
        [] => Err(ListError::WhichColumn(columns(&with_text))),
        [place] => {
            collector.column = (with_text.len() > 1).then(|| fields[place].column(place));
            Ok(found)
        }
        _ => Err(ListError::WhichColumn(columns(&found))),
    }
}

/// A cell is one entry, unless it is words between commas.
pub fn read_cell(line: Option<usize>, cell: &str, collector: &mut Collector) -> Result<()> {
    if cells(cell).nth(1).is_some() && most(cells(cell), is_word) {
        cells(cell).try_for_each(|entry| collector.add(line, entry))
    } else {
        collector.add(line, cell)
    }
}

fn asked_for(fields: &[Field], options: &Options) -> Vec<usize> {
    let ways = [
        places(fields, |_, field| options.asks_for(&field.name)),
        places(fields, |_, field| field.name.split('.').any(|key| options.asks_for(key))),
        places(fields, |place, _| options.asks_for(&(place + 1).to_string())),
    ];
    ways.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

fn likeliest(fields: &[Field]) -> Vec<usize> {
    let with_words = places(fields, |_, field| field.holds_words());
    let arrays = with_words.iter().filter(|&&place| fields[place].is_array).count();
    let naming = |field: &Field| field.has_text().then(|| Naming::of(&field.name));
    let best = fields.iter().map(naming).max().flatten();
    if arrays > 1 || best <= Some(Naming::Other) {
        // A column that is mostly blank has only caught the words of rows that are too long.
        let is_sparse = |&place: &usize| most(&fields[place].cells, String::is_empty);
        return if with_words.iter().all(is_sparse) { Vec::new() } else { with_words };
    }
    places(fields, |_, field| naming(field) == best)
}

fn places(fields: &[Field], test: impl Fn(usize, &Field) -> bool) -> Vec<usize> {
    (0..fields.len()).filter(|&place| test(place, &fields[place])).collect()
}
