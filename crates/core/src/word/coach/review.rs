//! A review for people: skill and luck, a remark on each guess, and the coach's own game.
//!
//! A guess's skill sets it against the coach's own advice, by the colours seen before it. So it never depends on what
//! the answer turned out to be.

use serde::{Deserialize, Serialize};

use super::candidates::{Candidates, Count, Prior};
use super::everyday::Adviser;
use super::remark::{Remark, Situation};
use super::scores;
use crate::Stop;
use crate::word::{Board, Lexicon, Row, Rules, Word};

/// A game to review.
#[derive(Clone, Copy, Debug)]
pub struct Played<'a> {
    /// Its size and mode.
    pub rules: Rules,
    /// Its rows, which must not contradict each other.
    pub rows: &'a [Row],
    /// None if it was played elsewhere and never found.
    pub answer: Option<Word>,
    /// Where the answer came from.
    pub prior: Prior,
}

impl<'a> Played<'a> {
    /// The rows that are on a board.
    pub fn on<Move>(board: &'a Board<Move>, prior: Prior) -> Self {
        Self { rules: board.rules(), rows: board.rows(), answer: board.answer(), prior }
    }
}

/// A whole game, judged for a person.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each guess, in order.
    pub rows: Vec<RowReview>,
    /// What they come to.
    pub summary: Summary,
}

/// The verdict on all the guesses together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The mean skill of the guesses.
    pub skill: u8,
    /// Their mean luck.
    pub luck: u8,
    /// None if it was never found.
    pub answer: Option<Word>,
    /// That answer, sought by everyday advice alone.
    pub coach: Vec<Row>,
}

/// One guess, judged for a person.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowReview {
    /// The guess and its colours.
    pub row: Row,
    /// What the words left and the scores go by. It is open if the answer was not on the list.
    pub prior: Prior,
    /// The words that fitted before it.
    pub before: Count,
    /// The words that fitted after it: one after a win.
    pub after: Count,
    /// From 99 for a guess as good as the advice to 0 for a wasted one.
    pub skill: u8,
    /// From 0 to 99: about the share of the answers that would have left more to do.
    pub luck: u8,
    /// What the coach would have advised.
    pub everyday: Word,
    /// What to say about it.
    pub remark: Remark,
}

/// Why there is no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    /// The stop flag was raised.
    #[error("The review was stopped.")]
    Stopped,
    /// The lists have words of another length than the game.
    #[error("The lists have words of another length than the game.")]
    OtherLength,
    /// The marks of so many answers would take more than the budget's memory.
    #[error("The exact figures for {answers} answers would take more than the limit of {} MiB.", .memory >> 20)]
    TooLarge {
        /// How many were left.
        answers: usize,
        /// In bytes.
        memory: usize,
    },
}

/// Reviews a game, telling `on_row` of each row in turn. The lexicon must not have been given the answer.
///
/// The work is fixed, so a game gets the same scores on every machine.
pub fn review(
    lexicon: &Lexicon,
    game: Played,
    stop: &Stop,
    mut on_row: impl FnMut(&RowReview),
) -> Result<Review, ReviewError> {
    let has_length = |row: &Row| row.guess.len() == usize::from(lexicon.length());
    if lexicon.length() != game.rules.length() || !game.rows.iter().all(has_length) {
        return Err(ReviewError::OtherLength);
    }
    let is_listed = game.answer.is_some_and(|word| lexicon.answers().binary_search(&word).is_ok());
    let prior = if is_listed { game.prior } else { Prior::Open };
    let adviser = Adviser::new(lexicon, game.rules);
    let reviewer = Reviewer { lexicon, game: Played { prior, ..game }, adviser };
    let mut rows = Vec::new();
    for index in 0..game.rows.len() {
        if stop.is_raised() {
            return Err(ReviewError::Stopped);
        }
        rows.push(reviewer.row(index));
        on_row(&rows[index]);
    }
    let summary = Summary {
        skill: scores::mean(rows.iter().map(|row| row.skill)),
        luck: scores::mean(rows.iter().map(|row| row.luck)),
        answer: game.answer,
        coach: game.answer.map_or_else(Vec::new, |answer| reviewer.own_game(answer, &rows)),
    };
    Ok(Review { rows, summary })
}

struct Reviewer<'a> {
    lexicon: &'a Lexicon,
    game: Played<'a>,
    adviser: Adviser<'a>,
}

impl Reviewer<'_> {
    fn row(&self, index: usize) -> RowReview {
        let (clues, row) = (&self.game.rows[..index], self.game.rows[index]);
        let known = Candidates::new(self.lexicon, self.game.prior, clues);
        let advice = self.adviser.advise(clues, &known);
        let skill = match advice {
            Some(advice) => self.adviser.skill(clues, &known, advice, row.guess),
            None => scores::skill(f64::from(!clues.iter().all(|clue| clue.fits(&row.guess)))),
        };
        let before = known.with(self.game.answer);
        let advice = advice.or(self.game.answer).unwrap_or(row.guess);
        let rows_left = usize::from(self.game.rules.rows()).saturating_sub(index + 1);
        RowReview {
            row,
            prior: self.game.prior,
            before: before.count(),
            after: self.candidates(&self.game.rows[..=index]).count(),
            skill,
            luck: scores::luck(&before, &row, index + 1),
            everyday: advice,
            remark: Situation { clues, before: &before, row, rows_left, advice, skill }.remark(),
        }
    }

    fn candidates(&self, clues: &[Row]) -> Candidates {
        Candidates::new(self.lexicon, self.game.prior, clues).with(self.game.answer)
    }

    /// As long as the coach's game is the player's, its advice is known already.
    fn own_game(&self, answer: Word, reviews: &[RowReview]) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        while rows.len() < usize::from(self.game.rules.rows())
            && rows.last().is_none_or(|row| !row.marks.is_win())
        {
            let advice = match reviews.get(rows.len()) {
                Some(review) if self.game.rows.starts_with(&rows) => Some(review.everyday),
                _ => self.adviser.advise(&rows, &self.candidates(&rows)),
            };
            rows.push(Row::scored(advice.unwrap_or(answer), &answer));
        }
        rows
    }
}
