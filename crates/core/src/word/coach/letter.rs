//! The letter worth testing: a hint that names no word.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::candidates::Candidates;
use crate::word::{Mark, Row};

/// A question about one letter that the next guess should ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LetterHint {
    /// The letter.
    pub letter: char,
    /// Where to try it, from 0. It is given only when every letter that is left has been found already.
    pub column: Option<u8>,
    /// How many of the candidates have it, or have it there.
    pub words: usize,
}

impl LetterHint {
    /// The letter not yet found that divides the odds most evenly; or failing that, a letter and its place.
    pub(super) fn new(clues: &[Row], left: &Candidates) -> Option<Self> {
        let tiles = || clues.iter().flat_map(|row| row.tiles().enumerate());
        let is_found = |letter| tiles().any(|(_, tile)| tile.0 == letter && tile.1 != Mark::Absent);
        let is_placed = |column| tiles().any(|(own, tile)| own == column && tile.1 == Mark::Right);
        let mut tallies = BTreeMap::<_, (usize, u64)>::new();
        for &(word, weight) in &left.weighted {
            for (column, &letter) in word.letters().iter().enumerate() {
                let question = if !is_found(letter) && !word.letters()[..column].contains(&letter) {
                    (None, letter)
                } else if !is_placed(column) {
                    (Some(column as u8), letter)
                } else {
                    continue;
                };
                let (words, odds) = tallies.entry(question).or_default();
                *words += 1;
                *odds += u64::from(weight);
            }
        }
        // A letter that every word has divides nothing, yet it helps more than one that next to none has.
        let whole = left.weight();
        let unevenness = |odds: u64| {
            (2 * odds).abs_diff(whole).min(if 2 * odds > whole { whole * 3 / 4 } else { whole })
        };
        let ((column, letter), (words, _)) = tallies
            .into_iter()
            .min_by_key(|&((column, _), (_, odds))| (column.is_some(), unevenness(odds)))?;
        Some(Self { letter, column, words })
    }
}
