//! Openers for the shipped English lists, found beforehand: an empty board takes minutes to search well.

use gridwise_assets::words::{EVERYDAY_OPENERS, OPENERS};
use itertools::Itertools;

use super::position::Evaluation;
use crate::word::{Lexicon, Rules, Word};

/// The books were made for boards of so many rows.
const ROWS: u8 = 6;

pub struct Entry {
    pub opener: Word,
    /// The opener with its total, if that holds for these rules and answers.
    pub evaluation: Option<Evaluation>,
}

/// The best opener of all.
pub fn best(lexicon: &Lexicon, rules: Rules) -> Option<Entry> {
    look_up(OPENERS, lexicon, rules)
}

/// The best opener among the words that people know.
pub fn everyday(lexicon: &Lexicon, rules: Rules) -> Option<Entry> {
    look_up(EVERYDAY_OPENERS, lexicon, rules)
}

/// Strict hard mode borrows hard mode's opener, but not its total.
fn look_up(book: &str, lexicon: &Lexicon, rules: Rules) -> Option<Entry> {
    // With one row, only an answer is worth playing.
    if !lexicon.has_shipped_guesses || !lexicon.language().is_english() || rules.rows() == 1 {
        return None;
    }
    let mode = if rules.is_hard() { "hard" } else { "normal" };
    book.lines().find_map(|line| {
        let [its_mode, answers, opener, total, sure, proven] = line.split('\t').collect_array()?;
        let opener: Word = opener.parse().ok()?;
        if its_mode != mode || opener.len() != usize::from(lexicon.length()) {
            return None;
        }
        let (sure, is_same_board) = (sure == "true", rules.rows() == ROWS);
        let proven = proven == "true" && is_same_board;
        let holds = answers.parse() == Ok(lexicon.answers().len())
            && !rules.is_strict()
            && (is_same_board || sure && rules.rows() > ROWS);
        let evaluation = Evaluation { guess: opener, total: total.parse().ok()?, sure, proven };
        Some(Entry { opener, evaluation: holds.then_some(evaluation) })
    })
}
