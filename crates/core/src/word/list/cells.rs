//! The words in a piece of text, and what kind of text it is.

use std::collections::BTreeMap;

use crate::word::spelling::spell;

/// What stands between words, besides white space.
pub const SEPARATORS: [char; 13] =
    [',', ';', '\t', '|', ':', '/', '=', '，', '、', '；', '،', '·', '•'];
/// A line or a cell is judged by so many of its bytes.
const SAMPLE_BYTES: usize = 1000;
const WRAPPING: &str = "\"`“”„«»[](){}*_";
const APOSTROPHES: [char; 3] = ['\'', '‘', '’'];
/// Words that a sentence has and a list of words seldom does, besides those of one or two letters.
const LITTLE_WORDS: [&str; 12] =
    ["the", "and", "for", "not", "ein", "der", "und", "une", "les", "una", "del", "que"];

/// Everything but numbers, without quotation marks and brackets.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| is_padding(c) || SEPARATORS.contains(&c));
    pieces
        .filter(|piece| !is_marker(piece))
        .map(bare)
        .filter(|piece| piece.contains(char::is_alphabetic) && !is_number(piece))
}

/// The pieces between separators that have a token.
pub fn cells(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).filter(|cell| tokens(cell).next().is_some())
}

/// The token, if there is just one.
pub fn only_token(text: &str) -> Option<&str> {
    let mut tokens = tokens(text);
    tokens.next().filter(|_| tokens.next().is_none())
}

/// Enough of the text to judge it by, cut after a whole word.
pub fn shortened(text: &str) -> &str {
    if text.len() <= SAMPLE_BYTES {
        return text;
    }
    text[..text.floor_char_boundary(SAMPLE_BYTES)].trim_end_matches(char::is_alphabetic)
}

/// Such as `a)` or a ticked box, before an item.
fn is_marker(piece: &str) -> bool {
    matches!(piece.as_bytes(), [b'[', b'x' | b'X', b']'] | [b'a'..=b'z', b')'])
}

fn bare(piece: &str) -> &str {
    let piece = piece.trim_matches(|c| WRAPPING.contains(c));
    // An apostrophe at one end only, as in `'tis`, is part of the entry.
    let quoted = piece.strip_prefix(APOSTROPHES).and_then(|rest| rest.strip_suffix(APOSTROPHES));
    let piece = quoted.unwrap_or(piece);
    let after_digits = piece.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_digits.strip_prefix(['.', ')', '-']) {
        Some(ranked)
            if after_digits.len() < piece.len() && ranked.starts_with(char::is_alphabetic) =>
        {
            ranked
        }
        _ => piece,
    }
}

/// Also one with a letter or two in it, such as `1.2e-5`, `3rd` or `2026-01-02T10`.
fn is_number(piece: &str) -> bool {
    piece.trim_start_matches(['-', '+', '$']).starts_with(|c: char| c.is_ascii_digit())
        && piece.chars().filter(|c| c.is_alphabetic()).count() <= 2
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// A count, a date or the like.
pub fn is_numeric(cell: &str) -> bool {
    has_digit(cell) && tokens(cell).next().is_none()
}

pub fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}

/// Whether it reads like a sentence or a definition.
pub fn is_prose(text: &str) -> bool {
    let is_little = |token: &str| {
        token.chars().nth(2).is_none() && token.contains(char::is_lowercase)
            || LITTLE_WORDS.iter().any(|little| token.eq_ignore_ascii_case(little))
    };
    let is_sentence = |cell: &str| tokens(cell).nth(1).is_some() && tokens(cell).any(is_little);
    cells(text).any(is_sentence)
}

/// How many letters a token has, if it is a word.
pub fn length(token: &str) -> Option<usize> {
    spell(token).ok().map(|letters| letters.len())
}

/// Whether every token of `text` is a word of the `usual` length.
pub fn is_all_usual(text: &str, usual: Option<usize>) -> bool {
    usual.is_some() && tokens(text).all(|token| length(token) == usual)
}

/// The length that nine words in ten have. Most lists for Wordie have one, and other text never does.
pub fn usual_length<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let lengths: Vec<_> = texts.into_iter().flat_map(tokens).filter_map(length).collect();
    let (usual, count) = commonest(lengths.iter().copied())?;
    (count * 10 >= lengths.len() * 9).then_some(usual)
}

/// The commonest item, and its count.
pub fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count)
}

/// Whether the test holds for more than half of the items.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Case {
    /// Also that of a script without capitals.
    Lower,
    Capitalised,
    Upper,
}

impl Case {
    /// That of the first token.
    pub fn of(text: &str) -> Self {
        match tokens(text).next().unwrap_or_default() {
            token if !token.starts_with(char::is_uppercase) => Self::Lower,
            token if token.contains(char::is_lowercase) => Self::Capitalised,
            _ => Self::Upper,
        }
    }
}
