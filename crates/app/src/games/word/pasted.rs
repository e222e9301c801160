//! Finds the rows of a shared result in pasted text.
//!
//! A share has a title, rows of coloured squares, and perhaps each row's word before or after its squares. A paste
//! arrives on one line, so the rows are told apart by counting squares.

use gridwise_core::word::{Mark, Marks, Orthography, Word};

use crate::platform::text::count;
use crate::{Result, refuse};

pub(super) struct PastedRow {
    pub guess: Option<Word>,
    pub marks: Marks,
}

/// Empty if the text has no squares.
pub(super) fn rows(text: &str, length: u8, orthography: Orthography) -> Result<Vec<PastedRow>> {
    // The text before each row, and that after the last.
    let mut gaps = vec![String::new()];
    let (mut rows, mut marks) = (Vec::<Marks>::new(), Vec::new());
    let has_spaces = is_spaced(text);
    for sign in text.chars().filter(|&sign| sign != '\u{fe0f}') {
        match square(sign) {
            Some(mark) => marks.push(mark),
            None if marks.is_empty() => gaps[rows.len()].push(sign),
            None if sign.is_whitespace() && has_spaces => {}
            None => break,
        }
        if marks.len() == usize::from(length) {
            rows.push(marks.drain(..).collect());
            gaps.push(String::new());
        }
    }
    if !marks.is_empty() || gaps.iter().skip(1).rev().skip(1).any(String::is_empty) {
        let squares = count(length.into(), "square");
        refuse!("A row of this game has {squares}, and those pasted do not.");
    }
    let word = |token: Option<&str>| {
        orthography.word(token?).ok().filter(|word| word.len() == usize::from(length))
    };
    let before = Vec::from_iter(gaps[..rows.len()].iter().map(|gap| word(tokens(gap).next_back())));
    let after = Vec::from_iter(gaps[1..].iter().map(|gap| word(tokens(gap).next())));
    let guesses = guesses(before, after);
    Ok(rows.into_iter().zip(guesses).map(|(marks, guess)| PastedRow { guess, marks }).collect())
}

/// A line of a share that is no row: its title, as in `Wordle 1,234 3/6`, or the scores that we add.
pub(super) fn is_title(text: &str) -> bool {
    let is_result = |token: &str| {
        let Some((taken, rows)) = token.trim_end_matches('*').split_once('/') else { return false };
        (taken == "X" || taken.parse::<u8>().is_ok()) && rows.parse::<u8>().is_ok()
    };
    text.split_whitespace().any(is_result) || has_scores(text)
}

/// The words on that side of the squares where more rows have one, if most do. Any others are of a title.
fn guesses(before: Vec<Option<Word>>, after: Vec<Option<Word>>) -> Vec<Option<Word>> {
    let found = |words: &[Option<Word>]| words.iter().flatten().count();
    let (rows, is_tie) = (before.len(), found(&after) == found(&before));
    let words = if found(&after) > found(&before) { after } else { before };
    if !is_tie && 2 * found(&words) > rows { words } else { vec![None; rows] }
}

/// Without the signs that hide a spoiler. Our own scores, which start with `skill`, hold no guess.
fn tokens(gap: &str) -> impl DoubleEndedIterator<Item = &str> {
    let gap = if has_scores(gap) { "" } else { gap };
    gap.split(|sign: char| sign.is_whitespace() || sign.is_ascii_punctuation())
        .filter(|token| !token.is_empty())
}

fn has_scores(text: &str) -> bool {
    text.contains(", luck ")
}

/// Whether a space follows every square, and not only every row.
fn is_spaced(text: &str) -> bool {
    text.split_whitespace().all(|token| token.chars().filter_map(square).count() <= 1)
}

fn square(sign: char) -> Option<Mark> {
    if sign.is_ascii() { None } else { Mark::of(sign) }
}
