//! Which column of a table, key of a JSON file or array of a source file holds the words.

use std::collections::HashSet;

use super::cells::{self, Case, most, only_token, tokens};
use super::report::excerpt;
use super::{Column, Harvest, ListError, Options, ReadError};
use crate::word::Rules;

/// A field is judged by so many of its cells.
pub const SAMPLE: usize = 500;
/// Headers that name the words, the surer ones first.
const HEADERS: [&str; 2] = [
    "word words wordlist wort wörter mot mots palabra palabras palavra palavras parola parole woord woorden \
     ord sana słowo słowa slovo слово слова kelime λέξη מילה كلمة 単語 단어",
    "answer answers guess guesses solution solutions term terms entry entries lemma headword spelling",
];
/// Cells that say what kind of word their row has.
const LABELS: &str = "noun verb adjective adverb pronoun preposition conjunction interjection \
                      true false yes none null easy medium hard common rare";

/// A column, key or array, with its first cells that are not blank.
pub struct Field<'a> {
    pub name: Option<&'a str>,
    pub cells: Vec<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// A word to a cell.
    Words,
    /// Several words to a cell, with separators between them or all of one length.
    Lists,
    /// Several words to a cell, which may or may not belong together.
    Phrases,
    /// Definitions and other sentences.
    Prose,
    /// A few words over and over, such as parts of speech.
    Labels,
    /// Numbers, codes, or nothing.
    Other,
}

/// How surely a header names the words, 0 being the surest.
pub fn header_rank(name: &str) -> Option<usize> {
    let name = name.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let is_in = |names: &str, name: &str| names.split(' ').any(|known| known == name);
    let has_word = || {
        let name = name.split(['(', '[']).next().unwrap_or_default().trim();
        ["word", "words", "word list", "word_list"].iter().any(|word| {
            name.strip_suffix(word)
                .is_some_and(|rest| rest.is_empty() || rest.ends_with([' ', '_', '-', '.']))
        })
    };
    HEADERS.iter().position(|names| is_in(names, &name)).or_else(|| has_word().then_some(1))
}

impl Field<'_> {
    pub fn content(&self) -> Content {
        let cells = || self.cells.iter().copied();
        let is_playable =
            |token| cells::length(token).is_some_and(|length| Rules::LENGTHS.contains(&length));
        let is_word = |cell| only_token(cell).and_then(cells::length).is_some();
        let several = cells().filter(|cell| tokens(cell).nth(1).is_some()).count();
        let prose = cells().filter(|cell| cells::is_prose(cell)).count();
        if !cells().flat_map(tokens).any(is_playable) {
            Content::Other
        } else if prose * 4 >= self.cells.len() && several * 2 >= self.cells.len() {
            Content::Prose
        } else if self.is_labels() {
            Content::Labels
        } else if most(cells(), is_word) {
            Content::Words
        } else if several * 2 < self.cells.len() {
            Content::Other
        } else if self.usual_length().is_some()
            || most(cells(), |cell| cells::cells(cell).nth(1).is_some())
        {
            Content::Lists
        } else {
            Content::Phrases
        }
    }

    pub fn usual_length(&self) -> Option<usize> {
        cells::usual_length(self.cells.iter().copied())
    }

    fn is_labels(&self) -> bool {
        let distinct: HashSet<_> = self.cells.iter().map(|cell| cell.trim()).collect();
        let is_label = |cell: &&str| {
            tokens(cell)
                .all(|token| LABELS.split(' ').any(|label| token.eq_ignore_ascii_case(label)))
        };
        distinct.len() * 2 <= self.cells.len() && distinct.len() <= 20
            || self.cells.len() > 1 && distinct.iter().all(is_label)
    }

    fn is_capitalised(&self) -> bool {
        most(&self.cells, |cell| Case::of(cell) != Case::Lower)
    }
}

/// The fields to read, by their index. Where `first_is_explained`, the others look like remarks on the first.
pub fn choose(
    fields: &[Field],
    first_is_explained: bool,
    options: &Options,
    harvest: &mut Harvest,
) -> Result<Vec<usize>, ReadError> {
    let has_text =
        |&index: &usize| fields[index].cells.iter().any(|cell| tokens(cell).next().is_some());
    let with_text: Vec<_> = (0..fields.len()).filter(has_text).collect();
    if options.takes_all() || with_text.is_empty() {
        return Ok((0..fields.len()).collect());
    }
    let candidates = match &options.column {
        Some(asked) => match find(fields, asked) {
            Some(index) => vec![index],
            None if fields.len() == 1 => vec![0],
            None => return Err(ReadError::NoSuchColumn(columns(fields, &with_text))),
        },
        None if with_text.len() == 1 => with_text.clone(),
        None => named(fields, &with_text).unwrap_or_else(|| likely(fields, first_is_explained)),
    };
    match candidates[..] {
        [] => Err(ReadError::WhichColumn(columns(fields, &with_text))),
        [_] => {
            if with_text.len() > 1 {
                harvest.column = columns(fields, &candidates).pop();
            }
            Ok(candidates)
        }
        _ => Err(ReadError::WhichColumn(columns(fields, &candidates))),
    }
}

/// The refusal that names every field that may hold words.
pub fn ambiguity(fields: &[Field]) -> ReadError {
    let may_hold_words =
        |&index: &usize| !matches!(fields[index].content(), Content::Other | Content::Prose);
    ReadError::WhichColumn(columns(
        fields,
        &Vec::from_iter((0..fields.len()).filter(may_hold_words)),
    ))
}

fn find(fields: &[Field], asked: &str) -> Option<usize> {
    let asked = asked.trim().to_lowercase();
    let names = fields.iter().map(|field| field.name.map(|name| name.trim().to_lowercase()));
    let by_name = names.clone().position(|name| name.is_some_and(|name| name == asked));
    // The first key of a path is enough, if only one path starts with it.
    let start = format!("{asked}.");
    let below = names.enumerate().filter(|(_, name)| name.iter().any(|it| it.starts_with(&start)));
    let by_name =
        by_name.or(if let [(index, _)] = Vec::from_iter(below)[..] { Some(index) } else { None });
    let by_number = asked.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    by_name.or(by_number.filter(|&index| index < fields.len()))
}

/// Those whose headers name the words most surely, if any do.
fn named(fields: &[Field], among: &[usize]) -> Option<Vec<usize>> {
    let rank = |&index: &usize| fields[index].name.and_then(header_rank);
    let best = among.iter().filter_map(rank).min()?;
    Some(among.iter().copied().filter(|index| rank(index) == Some(best)).collect())
}

/// Those that may hold the words, to judge by their cells.
fn likely(fields: &[Field], first_is_explained: bool) -> Vec<usize> {
    let contents: Vec<_> = fields.iter().map(Field::content).collect();
    let may_be_words = |&index: &usize| {
        matches!(contents[index], Content::Words | Content::Lists | Content::Phrases)
    };
    let candidates: Vec<_> = (0..fields.len()).filter(may_be_words).collect();
    let Some((&first, others)) = candidates.split_first() else { return candidates };
    // Words of one length, followed by text of any length in the same case, are words with their meanings.
    let is_meaning = |&other: &usize| {
        let is_remark = contents[other] == Content::Phrases
            || first_is_explained && contents[other] == Content::Words;
        let is_under_heading = fields[first].is_capitalised() && !fields[other].is_capitalised();
        is_remark && fields[other].usual_length().is_none() && !is_under_heading
    };
    let leads = contents[first] == Content::Words && fields[first].usual_length().is_some();
    match contents[first] {
        _ if leads && others.iter().all(is_meaning) => vec![first],
        Content::Phrases if others.is_empty() => Vec::new(),
        _ => candidates,
    }
}

fn columns(fields: &[Field], indices: &[usize]) -> Vec<Column> {
    let column = |&index: &usize| Column {
        number: index + 1,
        name: fields[index].name.map(excerpt),
        example: excerpt(fields[index].cells.first().unwrap_or(&"")),
    };
    indices.iter().map(column).collect()
}

/// Takes the words out of the cells of a field that was chosen.
pub struct CellReader {
    splits_phrases: bool,
    usual: Option<usize>,
}

impl CellReader {
    pub fn new(field: &Field, options: &Options) -> Self {
        let is_wrapped = most(&field.cells, |cell| {
            tokens(cell).nth(2).is_some() && cells::cells(cell).nth(1).is_none()
        });
        let content = field.content();
        let is_crowded = field.cells.iter().any(|cell| tokens(cell).nth(50).is_some());
        let splits_phrases =
            options.takes_all() || is_wrapped && (content != Content::Prose || is_crowded);
        Self { splits_phrases, usual: field.usual_length().filter(|_| content == Content::Lists) }
    }

    pub fn read(
        &self,
        line: Option<usize>,
        cell: &str,
        harvest: &mut Harvest,
    ) -> Result<(), ListError> {
        if tokens(cell).next().is_none() {
            return harvest.add(line, cell);
        }
        for piece in cell.lines().flat_map(cells::cells) {
            if self.splits_phrases
                || only_token(piece).is_some()
                || cells::is_all_usual(piece, self.usual)
            {
                tokens(piece).try_for_each(|token| harvest.add(line, token))?;
            } else {
                harvest.add(line, piece)?;
            }
        }
        Ok(())
    }
}
