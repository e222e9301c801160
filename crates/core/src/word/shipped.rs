//! The word lists that come with gridwise, read from the form that the assets' `build.rs` gives them.

use gridwise_assets::words::ENGLISH;

use super::{LexiconError, Rules, RulesError, Word};

/// The lists of one length, each sorted.
pub(super) struct Shipped {
    pub guesses: Vec<Word>,
    /// For each guess, the number of its `Commonness`.
    pub commonness: Vec<u8>,
    pub denied: Vec<Word>,
}

impl Shipped {
    pub fn read(length: u8) -> Result<Self, LexiconError> {
        let length = usize::from(length);
        let asset = ENGLISH.get(length.wrapping_sub(*Rules::LENGTHS.start()));
        let mut lines = asset.ok_or(RulesError::Length(length))?.text()?.lines();
        let (guesses, commonness) = unfold(lines.next().unwrap_or_default(), length).unzip();
        let denied = lines.next().unwrap_or_default().split_whitespace();
        let denied = denied.map(|word| Word::from_letters(word.chars())).collect();
        Ok(Self { guesses, commonness, denied })
    }
}

/// Each word begins as the one before it, and ends at its digit.
fn unfold(folded: &str, length: usize) -> impl Iterator<Item = (Word, u8)> {
    let mut letters = vec!['\0'; length];
    folded.split_inclusive(|it: char| it.is_ascii_digit()).map(move |entry| {
        let mut backwards = entry.chars().rev();
        let digit = backwards.next().and_then(|it| it.to_digit(10)).unwrap_or_default();
        letters.iter_mut().rev().zip(backwards).for_each(|(place, letter)| *place = letter);
        (Word::from_letters(letters.iter().copied()), digit as u8)
    })
}
