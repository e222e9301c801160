//! A game as a short code, such as `7KQM-2XHD`, to send to a friend.
//!
//! A code holds the word itself, not its place in a list, so it opens the same game whatever becomes of the lists.
//! Codes that have been sent must go on working: nothing here may change its meaning.
//!
//! It is a row of digits in Crockford's base 32:
//!
//! | Digits | Meaning |
//! |---|---|
//! | 2 | a checksum of the rest, which catches typing errors |
//! | 0 or 2 | unless it is English: 6, and the number of the language |
//! | 1 | the mode: 0 normal, 1 hard, 2 strict; 3 more if a digit for the rows follows. From 7 on, values are spare |
//! | 0 or 1 | the rows, unless they are six |
//! | 1, 3 or 5 a letter | a to z as 0 to 25; any other letter as its Unicode number, after a digit from 26 up |
//!
//! The checksum seeds a random sequence that is added to the other digits. That hides the word from the eye, though
//! not from anyone who reads this file.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Language, LexiconError, Rules, RulesError, Word};
use crate::Random;

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MODES: u32 = 3;
const LANGUAGE: u32 = 2 * MODES;
const USUAL_ROWS: u8 = 6;
/// From this digit on, a letter takes three digits: the first tells which run of 1024 characters it is in.
const NEAR: u32 = 26;
/// After this digit come four that hold a letter's whole number.
const FAR: u32 = 31;
const GROUP: usize = 4;

/// A word and the rules to find it under. Its `Display` form is the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    rules: Rules,
    answer: Word,
    language: Language,
}

/// Why some text is no challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    /// No code has this character.
    #[error("No challenge code has {0:?} in it.")]
    NotADigit(char),
    /// Some character is wrong, missing or too many.
    #[error("That is no challenge code: a character is wrong or missing.")]
    Mistyped,
}

impl Challenge {
    /// With the rows and the mode of `like`, for a word of any length that can be played.
    pub fn new(like: Rules, answer: Word) -> Result<Self, RulesError> {
        let rules = Rules::new(answer.len(), like.rows().into(), like.is_hard())?;
        let rules = if like.is_strict() { rules.strict() } else { rules };
        Ok(Self { rules, answer, language: Language::English })
    }

    /// To be played with that language's words.
    pub fn in_language(self, language: Language) -> Result<Self, LexiconError> {
        language.check_length(self.rules.length()).map(|()| Self { language, ..self })
    }

    /// English, unless the code names another.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The board's size and mode.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The word to find.
    pub fn answer(&self) -> Word {
        self.answer
    }

    fn encode(&self) -> Vec<u32> {
        let mode = u32::from(self.rules.is_hard()) + u32::from(self.rules.is_strict());
        let mut digits = match self.rules.rows() {
            USUAL_ROWS => vec![mode],
            rows => vec![mode + MODES, rows.into()],
        };
        if !self.language.is_english() {
            digits.splice(..0, [LANGUAGE, self.language as u32]);
        }
        for &letter in self.answer.letters() {
            let number = u32::from(letter);
            let digit = |place: u32| (number >> (5 * place)) % 32;
            if letter.is_ascii_lowercase() {
                digits.push(number - u32::from('a'));
            } else if NEAR + (number >> 10) < FAR {
                digits.extend([NEAR + (number >> 10), digit(1), digit(0)]);
            } else {
                digits.extend([FAR, digit(3), digit(2), digit(1), digit(0)]);
            }
        }
        digits
    }

    fn decode(digits: &[u32]) -> Option<Self> {
        let (language, digits) = match digits {
            [LANGUAGE, number, rest @ ..] => (*Language::ALL.get(*number as usize)?, rest),
            _ => (Language::English, digits),
        };
        let mut digits = digits.iter().copied();
        let header = digits.next().filter(|&header| header < 2 * MODES)?;
        let rows = if header < MODES { USUAL_ROWS.into() } else { digits.next()? };
        let mut letters = String::new();
        while let Some(first) = digits.next() {
            let (mut number, more) = match first {
                ..NEAR => (u32::from('a') + first, 0),
                FAR => (0, 4),
                _ => (first - NEAR, 2),
            };
            for _ in 0..more {
                number = number * 32 + digits.next()?;
            }
            letters.push(char::from_u32(number)?);
        }
        let answer: Word = letters.parse().ok()?;
        let rules = Rules::new(answer.len(), rows as usize, header % MODES > 0).ok()?;
        let rules = if header % MODES == 2 { rules.strict() } else { rules };
        Some(Self { rules, answer, language })
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let plain = self.encode();
        let check = checksum(&plain);
        let hidden = plain.iter().zip(mask(check)).map(|(digit, mask)| (digit + mask) % 32);
        for (place, digit) in [check / 32, check % 32].into_iter().chain(hidden).enumerate() {
            if place > 0 && place % GROUP == 0 {
                f.write_char('-')?;
            }
            f.write_char(DIGITS[digit as usize].into())?;
        }
        Ok(())
    }
}

impl FromStr for Challenge {
    type Err = ChallengeError;

    /// Letter case, spaces and hyphens are free, and O, I and L stand for the digits that they look like.
    fn from_str(code: &str) -> Result<Self, ChallengeError> {
        let is_spacing = |sign: char| sign.is_whitespace() || matches!(sign, '-' | '‐'..='—');
        let digits = code.chars().filter(|&sign| !is_spacing(sign)).map(digit);
        let digits = digits.collect::<Result<Vec<_>, _>>()?;
        let [high, low, hidden @ ..] = &digits[..] else { return Err(ChallengeError::Mistyped) };
        let check = high * 32 + low;
        let plain = hidden.iter().zip(mask(check)).map(|(digit, mask)| (digit + 32 - mask) % 32);
        let plain = Vec::from_iter(plain);
        if checksum(&plain) != check {
            return Err(ChallengeError::Mistyped);
        }
        Self::decode(&plain).ok_or(ChallengeError::Mistyped)
    }
}

fn digit(sign: char) -> Result<u32, ChallengeError> {
    let usual = match sign.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let place = DIGITS.iter().position(|&digit| char::from(digit) == usual);
    place.map(|place| place as u32).ok_or(ChallengeError::NotADigit(sign))
}

/// The digits as a number, modulo a prime. So one wrong digit among them, or two that changed places, always shows.
fn checksum(digits: &[u32]) -> u32 {
    digits.iter().fold(1, |sum, digit| (sum * 32 + digit) % 1021)
}

fn mask(check: u32) -> impl Iterator<Item = u32> {
    let mut random = Random::new(check.into());
    std::iter::repeat_with(move || random.below(32) as u32)
}
