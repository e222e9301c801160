//! Openers for the shipped lists, found beforehand: an empty board takes minutes to search well.

use gridwise_assets::words::OPENERS;

use super::position::Evaluation;
use crate::word::{Lexicon, Rules, Word};

/// The book was made for boards of so many rows.
const ROWS: u8 = 6;

pub struct Entry {
    pub opener: Word,
    /// The opener with its total, if that holds for these rows and answers.
    pub evaluation: Option<Evaluation>,
}

pub fn look_up(lexicon: &Lexicon, rules: Rules) -> Option<Entry> {
    let mode = if rules.is_hard() { "hard" } else { "normal" };
    let entry = |line: &str| {
        let [its_mode, answers, opener, total, sure, proven] = *Vec::from_iter(line.split('\t'))
        else {
            return None;
        };
        let opener: Word = opener.parse().ok()?;
        if its_mode != mode || opener.len() != usize::from(lexicon.length()) {
            return None;
        }
        let (sure, is_same_board) = (sure == "true", rules.rows() == ROWS);
        let proven = proven == "true" && is_same_board;
        let holds = answers.parse() == Ok(lexicon.answers().len())
            && (is_same_board || sure && rules.rows() > ROWS);
        let evaluation = Evaluation { guess: opener, total: total.parse().ok()?, sure, proven };
        Some(Entry { opener, evaluation: holds.then_some(evaluation) })
    };
    OPENERS.lines().find_map(entry).filter(|_| lexicon.has_shipped_guesses())
}
