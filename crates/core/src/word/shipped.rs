//! The word lists that come with gridwise, read from the form that the assets' `build.rs` gives them.

use gridwise_assets::words::{ENGLISH, OTHERS};

use super::{Language, LexiconError, Rules, RulesError, Word};

/// The lists of one length, each sorted.
pub(super) struct Shipped {
    pub guesses: Vec<Word>,
    /// For each guess, the number of its `Commonness`.
    pub commonness: Vec<u8>,
    pub denied: Vec<Word>,
}

impl Shipped {
    pub fn read(language: Language, length: u8) -> Result<Self, LexiconError> {
        let mut lines = text(language, length)?.lines();
        let folded = lines.next().unwrap_or_default();
        // Every start waits for this, and growing the lists would take longer than counting.
        let words = folded.bytes().filter(u8::is_ascii_digit).count();
        let mut lists = (Vec::with_capacity(words), Vec::with_capacity(words));
        lists.extend(unfold(folded, length.into()));
        let (guesses, commonness) = lists;
        let denied = lines.next().unwrap_or_default().split_whitespace();
        let denied = denied.map(|word| Word::from_letters(word.chars())).collect();
        Ok(Self { guesses, commonness, denied })
    }
}

/// The daily words, in the order of their dates.
pub(super) fn schedule(language: Language) -> Result<Vec<&'static str>, LexiconError> {
    Ok(text(language, Rules::STANDARD.length())?.lines().skip(2).collect())
}

fn text(language: Language, length: u8) -> Result<&'static str, LexiconError> {
    language.check_length(length)?;
    let asset = match language {
        Language::English => ENGLISH.get(usize::from(length).wrapping_sub(*Rules::LENGTHS.start())),
        other => OTHERS.get(other as usize - 1),
    };
    Ok(asset.ok_or(RulesError::Length(length.into()))?.text()?)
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
