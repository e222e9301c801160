//! Words and letters, in any alphabet.
//!
//! A letter is one character of lower-case NFC text. So `ä` is one letter however it was typed and `ß` stays `ß`,
//! while a combining mark with no composed form, such as a Devanagari vowel sign, takes a tile of its own.

use std::fmt;
use std::iter::once;
use std::str::FromStr;
use std::sync::LazyLock;

use itertools::Itertools;
use serde_with::{DeserializeFromStr, SerializeDisplay};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Text made of the characters before the first combining mark is composed already.
const FIRST_MARK: char = '\u{300}';
/// Greek and Hebrew letters that take another shape at the end of a word, each with that shape.
const FINAL_FORMS: [(char, char); 6] =
    [('σ', 'ς'), ('כ', 'ך'), ('מ', 'ם'), ('נ', 'ן'), ('פ', 'ף'), ('צ', 'ץ')];

/// One to ten letters, normalised so that equal words compare equal. Make one with [`str::parse`].
#[derive(
    Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Word {
    /// Padded with `\0`, which makes the derived order alphabetical.
    letters: [char; Self::LONGEST],
    length: u8,
}

/// Why a text is not a [`Word`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    /// It is blank.
    #[error("There is no word.")]
    Empty,
    /// It has this character, which is no letter.
    #[error("{0:?} is not a letter.")]
    NotALetter(char),
    /// It has this many letters, more than [`Word::LONGEST`].
    #[error("Too long: a word has at most {most} letters, not {0}.", most = Word::LONGEST)]
    TooLong(usize),
}

impl Word {
    /// The most letters that a word has.
    pub const LONGEST: usize = 10;

    /// From letters that are normalised already; any beyond the tenth are dropped.
    pub(super) fn from_letters(letters: impl IntoIterator<Item = char>) -> Self {
        let mut word = Self { letters: ['\0'; Self::LONGEST], length: 0 };
        for (place, letter) in word.letters.iter_mut().zip(letters) {
            *place = letter;
            word.length += 1;
        }
        word
    }

    /// Its letters, one for each tile.
    pub fn letters(&self) -> &[char] {
        &self.letters[..self.len()]
    }

    /// How many letters it has.
    #[expect(clippy::len_without_is_empty, reason = "no word is empty")]
    pub fn len(&self) -> usize {
        usize::from(self.length)
    }

    /// How often it has the letter.
    pub(super) fn count(&self, letter: char) -> usize {
        self.letters().iter().filter(|&&own| own == letter).count()
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        // Nearly every line of a long list takes this way.
        if let Some(length) = plain_length(text) {
            return match length {
                0 => Err(WordError::Empty),
                1..=Self::LONGEST => Ok(Self::from_letters(text.chars())),
                _ => Err(WordError::TooLong(length)),
            };
        }
        match spell(text)? {
            letters if letters.len() > Self::LONGEST => Err(WordError::TooLong(letters.len())),
            letters => Ok(Self::from_letters(letters)),
        }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text: String = self.letters().iter().collect();
        if self.length > 1
            && let Some(last) = text.pop()
        {
            text.push(final_form(last));
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The letter that a typed character stands for, if any.
pub fn letter(typed: char) -> Option<char> {
    if typed.is_ascii() {
        return typed.is_ascii_alphabetic().then(|| typed.to_ascii_lowercase());
    }
    let letter = once(typed).nfc().exactly_one().ok()?;
    is_letter(letter).then(|| lower(letter))
}

/// How many letters the text has, if all are small Latin or Cyrillic ones, which need no normalising.
pub(super) fn plain_length(text: &str) -> Option<usize> {
    /// Unicode's own tables are compact, and slow.
    static IS_PLAIN: LazyLock<Vec<bool>> = LazyLock::new(|| {
        let is_composed = |c| !(FIRST_MARK..'а').contains(&c);
        ('\0'..='џ').map(|c| is_composed(c) && c.is_lowercase() && lower(c) == c).collect()
    });
    let is_plain = |c: char| c.is_ascii_lowercase() || IS_PLAIN.get(c as usize) == Some(&true);
    text.chars().try_fold(0, |length, c| is_plain(c).then_some(length + 1))
}

/// The letters of a word of any length.
pub(super) fn spell(text: &str) -> Result<Vec<char>, WordError> {
    let text = text.trim();
    let letters: Vec<char> = if text.chars().all(|character| character < FIRST_MARK) {
        text.chars().map(lower).collect()
    } else {
        // Composed twice, since some letters have a composed form only in lower case.
        text.nfc().map(lower).nfc().collect()
    };
    let first = *letters.first().ok_or(WordError::Empty)?;
    let stray = letters.iter().copied().find(|&letter| !is_letter(letter));
    match stray.or(is_combining_mark(first).then_some(first)) {
        Some(stray) => Err(WordError::NotALetter(stray)),
        None => Ok(letters),
    }
}

fn is_letter(character: char) -> bool {
    let is_variation_selector = matches!(character, '\u{fe00}'..='\u{fe0f}');
    character.is_alphabetic() || is_combining_mark(character) && !is_variation_selector
}

/// The shape that a letter has at the end of a word.
pub fn final_form(letter: char) -> char {
    FINAL_FORMS.iter().find(|forms| forms.0 == letter).map_or(letter, |forms| forms.1)
}

fn lower(letter: char) -> char {
    // Only Turkish `İ` lowers to two characters, `i` and a dot.
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    if letter < FIRST_MARK {
        return letter;
    }
    FINAL_FORMS.iter().find(|forms| forms.1 == letter).map_or(letter, |forms| forms.0)
}
