//! What the coach can say about a game in progress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::candidates::{Candidates, Prior};
use super::everyday::Adviser;
use crate::Budget;
use crate::word::ai::{self, ClueError, Evaluation, Suggestion};
use crate::word::{Lexicon, Mark, Row, Rules, Word};

/// The steps of a hint, each of which gives more away than the one before.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
    /// The words that fit.
    pub left: Candidates,
    /// Whether an offensive word could be the answer too, which the coach does not name.
    pub withholds_any: bool,
    /// A letter worth testing.
    pub letter: Option<LetterHint>,
    /// The guess to play, a word that people know.
    pub everyday: Word,
}

/// The best of all valid guesses if the answer is on the list, beside the everyday advice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Optimum {
    /// The guess. It is the everyday advice itself if none was found to be better.
    pub guess: Word,
    /// How many guesses a game it saves over the everyday advice. None if there was no time to tell.
    pub gain: Option<f64>,
    /// Whether the guess is proven to be the best.
    pub proven: bool,
}

/// Everyday advice after these clues.
pub fn hint(
    lexicon: &Lexicon,
    rules: Rules,
    prior: Prior,
    clues: &[Row],
) -> Result<Hint, ClueError> {
    ai::check(clues, lexicon.length(), rules)?;
    let left = Candidates::some(lexicon, prior, clues)?;
    let everyday = Adviser::new(lexicon, rules).advise(clues, &left);
    let everyday = everyday.ok_or(ClueError::NoWord { clue: 0 })?;
    let withholds_any = left.prior() == Prior::Open && Candidates::withholds_any(lexicon, clues);
    Ok(Hint { letter: LetterHint::new(clues, &left), left, withholds_any, everyday })
}

impl Optimum {
    /// Sets what [`ai::suggest`] found beside the everyday advice, which is valued within the budget. None if no
    /// listed answer fits.
    pub fn new(
        lexicon: &Lexicon,
        rules: Rules,
        clues: &[Row],
        best: &Suggestion,
        everyday: Word,
        budget: &Budget,
    ) -> Option<Self> {
        if best.is_wider {
            return None;
        }
        let Suggestion { guess, sure, proven, .. } = *best;
        let Some(total) = best.total else { return Some(Self { guess, gain: None, proven }) };
        let found = Evaluation { guess, total, sure, proven };
        let evaluate = || ai::evaluate(lexicon, rules, clues, everyday, budget);
        let own = if everyday == guess { Some(found) } else { evaluate() };
        Some(Self::between(found, own, best.left.len()))
    }

    fn between(best: Evaluation, everyday: Option<Evaluation>, answers: usize) -> Self {
        let saved = |own: Evaluation| f64::from(own.total.saturating_sub(best.total));
        let (guess, gain) = match everyday {
            Some(own) if own.is_as_good_as(&best) => (own.guess, Some(0.0)),
            own => (best.guess, own.map(|own| saved(own) / answers as f64)),
        };
        Self { guess, gain, proven: best.proven }
    }
}

/// A hint that names no word: a question about one letter that the next guess should ask.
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
