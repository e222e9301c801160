//! The words that may still be the answer, and the odds of each.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::word::ai::{self, ClueError, Weighted};
use crate::word::commonness::Commonness;
use crate::word::{Lexicon, Marks, Row, Word, score};

/// With more common words left, a guess is judged by itself alone.
const FEW: usize = 100;

/// What is known of the answer before the first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prior {
    /// It was drawn from a list of answers that the player knows.
    Listed,
    /// The player knows no such list. Every valid word is possible, and common ones are likelier.
    Open,
}

/// How many words fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// All of them.
    pub words: usize,
    /// Those that most people know, or that are among the player's own answers.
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
            let weight = Commonness::Common.weight();
            let words = Vec::from_iter(ai::left(lexicon, clues).iter().map(|&word| (word, weight)));
            if !words.is_empty() {
                return Self { prior, weighted: words };
            }
        }
        let mut words = Vec::new();
        for word in ai::fitting(lexicon.guesses(), clues) {
            if lexicon.answers().binary_search(&word).is_ok() {
                words.push((word, Commonness::Common.weight()));
            } else if !lexicon.denies(&word) {
                words.push((word, lexicon.commonness(&word).weight()));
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
        let common = self.weighted.partition_point(|&(_, it)| it >= Commonness::Inflected.weight());
        Count { words: self.weighted.len(), common }
    }

    /// With all the common words equally likely. No player can know which of them a list has.
    pub(super) fn levelled(&self) -> Self {
        let mut levelled = self.clone();
        let common = &mut levelled.weighted[..self.count().common];
        common.iter_mut().for_each(|(_, weight)| *weight = Commonness::Known.weight());
        levelled
    }

    /// The guess and, if it is one of a few common words, the others that divide them into groups of the same sizes. A
    /// person cannot tell which of those is best.
    pub(super) fn neighbours(&self, guess: Word) -> Vec<Word> {
        let common = Vec::from_iter(self.words().take(self.count().common));
        if common.len() > FEW || !common.contains(&guess) {
            return vec![guess];
        }
        let sizes = |guess: &Word| {
            let marks = common.iter().map(|word| score(guess, word)).sorted();
            Vec::from_iter(marks.dedup_with_count().map(|(size, _)| size).sorted())
        };
        let own = sizes(&guess);
        common.iter().copied().filter(|word| sizes(word) == own).collect()
    }

    pub(super) fn contains(&self, word: &Word) -> bool {
        self.weighted.iter().any(|(own, _)| own == word)
    }

    pub(super) fn weight(&self) -> u64 {
        self.weighted.iter().map(|&(_, weight)| u64::from(weight)).sum()
    }

    /// 0 for a word that does not fit.
    pub(super) fn odds(&self, word: &Word) -> u32 {
        self.weighted.iter().find(|(own, _)| own == word).map_or(0, |&(_, weight)| weight)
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
