//! What the coach can say about a game in progress.

use serde::{Deserialize, Serialize};

use super::candidates::{Candidates, Prior};
use super::everyday::Adviser;
use super::letter::LetterHint;
use crate::Budget;
use crate::word::ai::{self, ClueError, Suggestion};
use crate::word::{Lexicon, Row, Rules, Word};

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
        let unvalued = Self { guess: best.guess, gain: None, proven: best.proven };
        let Some(total) = best.total else { return Some(unvalued) };
        let best_found =
            ai::Evaluation { guess: best.guess, total, sure: best.sure, proven: best.proven };
        let own = if everyday == best.guess {
            Some(best_found)
        } else {
            ai::evaluate(lexicon, rules, clues, everyday, budget)
        };
        Some(Self::between(best_found, own, best.left.len()))
    }

    pub(super) fn between(
        best: ai::Evaluation,
        everyday: Option<ai::Evaluation>,
        answers: usize,
    ) -> Self {
        let proven = best.proven;
        match everyday {
            None => Self { guess: best.guess, gain: None, proven },
            Some(own) if own.is_as_good_as(&best) => {
                Self { guess: own.guess, gain: Some(0.0), proven }
            }
            Some(own) => {
                let gain = f64::from(own.total.saturating_sub(best.total)) / answers as f64;
                Self { guess: best.guess, gain: Some(gain), proven }
            }
        }
    }
}
