//! The words that may still be the answer, and the odds of each.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::word::ai::{self, ClueError, Weighted};
use crate::word::commonness::Commonness;
use crate::word::{Lexicon, Marks, Row, Word, score};

/// What is known of the answer before the first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prior {
    /// It was drawn from the list of answers.
    Listed,
    /// Somebody else chose it. Every valid word is possible, and common ones are likelier.
    Open,
}

/// How many words fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// All of them.
    pub words: usize,
    /// Those that are on the list of answers or that most people know.
    pub common: usize,
}

/// The words that fit some clues, the likeliest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidates {
    prior: Prior,
    pub(super) weighted: Vec<Weighted>,
}

impl Candidates {
    /// If no listed answer fits, the prior was wrong and the open one stands in. That one leaves out offensive words.
    pub fn new(lexicon: &Lexicon, prior: Prior, clues: &[Row]) -> Self {
        if prior == Prior::Listed {
            let weight = Commonness::Everyday.weight();
            let words = Vec::from_iter(ai::left(lexicon, clues).iter().map(|&word| (word, weight)));
            if !words.is_empty() {
                return Self { prior, weighted: words };
            }
        }
        let mut words = Vec::new();
        for word in ai::fitting(lexicon.guesses(), clues) {
            if lexicon.answers().binary_search(&word).is_ok() {
                words.push((word, lexicon.commonness(&word).min(Commonness::Common).weight()));
            } else if !lexicon.denies(&word) {
                words.push((word, lexicon.commonness(&word).max(Commonness::Known).weight()));
            }
        }
        words.sort_by_key(|&(_, weight)| Reverse(weight));
        Self { prior: Prior::Open, weighted: words }
    }

    /// As [`Self::new`], but refuses clues that no word fits, and names the one that ruled out the last.
    pub fn some(lexicon: &Lexicon, prior: Prior, clues: &[Row]) -> Result<Self, ClueError> {
        let candidates = Self::new(lexicon, prior, clues);
        if !candidates.weighted.is_empty() {
            return Ok(candidates);
        }
        let is_last =
            |&clue: &usize| Self::new(lexicon, prior, &clues[..=clue]).weighted.is_empty();
        Err(ClueError::NoWord { clue: (0..clues.len()).find(is_last).unwrap_or(0) })
    }

    /// Whether some valid word fits although it is no candidate, because it is offensive.
    pub fn withholds_any(lexicon: &Lexicon, clues: &[Row]) -> bool {
        let is_listed = |word: &Word| lexicon.answers().binary_search(word).is_ok();
        ai::fitting(lexicon.guesses(), clues).any(|word| lexicon.denies(&word) && !is_listed(&word))
    }

    /// With the word that turned out to be the answer, even if no list has it.
    pub fn with(mut self, answer: Option<Word>) -> Self {
        if let Some(answer) = answer.filter(|answer| !self.contains(answer)) {
            self.weighted.push((answer, Commonness::RarePlural.weight()));
        }
        self
    }

    /// The prior that they follow.
    pub fn prior(&self) -> Prior {
        self.prior
    }

    /// The words, the likeliest first, and equally likely ones in alphabetical order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = Word> {
        self.weighted.iter().map(|&(word, _)| word)
    }

    /// How many there are. The common ones come first.
    pub fn count(&self) -> Count {
        let known = Commonness::Known.weight();
        let common = self.weighted.partition_point(|&(_, weight)| weight >= known);
        Count { words: self.weighted.len(), common }
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.weighted.iter().any(|(own, _)| own == word)
    }

    pub(super) fn weight(&self) -> u64 {
        self.weighted.iter().map(|&(_, weight)| u64::from(weight)).sum()
    }

    /// From 1 for the likeliest word to 0 for one that does not fit.
    pub(super) fn odds_against_likeliest(&self, word: &Word) -> f64 {
        let found = self.weighted.iter().find(|(own, _)| own == word);
        found.map_or(0.0, |&(_, weight)| f64::from(weight) / f64::from(self.weighted[0].1))
    }

    /// The words that would be left after each row of colours that the guess can earn.
    pub(super) fn split(&self, guess: &Word) -> BTreeMap<Marks, Self> {
        let mut groups = BTreeMap::new();
        for &(word, weight) in &self.weighted {
            let empty = || Self { prior: self.prior, weighted: Vec::new() };
            groups.entry(score(guess, &word)).or_insert_with(empty).weighted.push((word, weight));
        }
        groups
    }
}
