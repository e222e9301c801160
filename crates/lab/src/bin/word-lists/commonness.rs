//! How well known each guess is, as the digit that `gridwise_core` reads.

use std::path::Path;

use anyhow::Result;

use crate::inflection::{Inflection, inflection};
use crate::sources::{Words, scowl};
use crate::{ANSWER_SPELLINGS, STEM_LEVEL};

pub const EVERYDAY: char = '0';
pub const COMMON: char = '1';
const UNLISTED: char = '2';
const KNOWN: char = '3';
pub const INFLECTED: char = '4';
const UNCOMMON: char = '5';
pub const RARE: char = '6';
pub const OBSCURE: char = '7';
const PLURAL: char = '8';
const RARE_PLURAL: char = '9';

/// The last SCOWL level of each digit before `OBSCURE`.
const LEVELS: [(char, u32); 5] =
    [(EVERYDAY, 20), (COMMON, 40), (KNOWN, 50), (UNCOMMON, 60), (RARE, 70)];

pub struct Grader<'a> {
    answers: &'a Words,
    guesses: &'a Words,
    /// The words of each digit and of those before it. Other than American spellings count as uncommon at best.
    levels: Vec<(char, Words)>,
    common_stems: Words,
}

impl<'a> Grader<'a> {
    pub fn new(folder: &Path, answers: &'a Words, guesses: &'a Words) -> Result<Self> {
        let mut levels = Vec::new();
        for (digit, level) in LEVELS {
            let wanted = |spelling: &str| digit >= UNCOMMON || ANSWER_SPELLINGS.contains(&spelling);
            levels.push((digit, scowl(folder, level, wanted)?));
        }
        Ok(Self { answers, guesses, levels, common_stems: scowl(folder, STEM_LEVEL, |_| true)? })
    }

    pub fn digit(&self, word: &str) -> char {
        let level = self.levels.iter().find(|(_, words)| words.contains(word));
        let digit = level.map_or(OBSCURE, |&(digit, _)| digit);
        if self.answers.contains(word) {
            return digit.min(COMMON);
        }
        // A well-known word is not the form of an obscure one, whatever it looks like.
        let stems = if digit <= KNOWN { &self.common_stems } else { self.guesses };
        match (inflection(word, stems), digit <= COMMON) {
            (Some(Inflection::Plural), true) => PLURAL,
            (Some(Inflection::Plural), false) => RARE_PLURAL,
            (Some(Inflection::Past), true) => INFLECTED,
            (Some(Inflection::Past), false) => OBSCURE,
            (Some(_), true) if digit > EVERYDAY => INFLECTED,
            (Some(_), false) => digit.max(UNCOMMON),
            _ => digit.max(UNLISTED),
        }
    }
}
