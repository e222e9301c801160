//! The exact review of a game: what each guess cost, and how lucky its colours were.
//!
//! A position's *value* is the mean number of guesses still needed with the best play found. A guess's *cost* is how
//! much more it is expected to take than the best; its *luck* is how much less its colours leave than was expected.
//! The sums telescope: `guesses + remaining = expected + total cost - total luck`.
//!
//! Best play finds every answer within the rows if that can be done. Where it cannot, a miss counts as one guess
//! more than there are rows. So a lost game has one guess `remaining`, and a won game none.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::turn::{Analyst, Effort, Turn};
use crate::Budget;
use crate::word::ai::Evaluation;
use crate::word::{Board, Lexicon, Word, score};

/// The costs, in guesses, from which a guess is no longer good, and no longer fair.
const GOOD_COST: f64 = 0.1;
const FAIR_COST: f64 = 0.3;

/// A whole game, judged row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The value of the empty board.
    pub expected: f64,
    /// The value after the last row.
    pub remaining: f64,
    /// Whether every figure is proven, which on a full list the best opener seldom is.
    pub proven: bool,
    /// One for each guess, in order.
    pub rows: Vec<RowReview>,
}

/// One guess, judged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowReview {
    /// How many answers fitted before this row.
    pub before: usize,
    /// How many answers fitted after it: 1 after a win.
    pub left: usize,
    /// The guess that was made.
    pub played: Guess,
    /// The guess played, if none was found to be better.
    pub best: Guess,
    /// Never below 0. A guess that gives up a sure win may be quicker on average, and then it costs nothing.
    pub cost: f64,
    /// How many guesses fewer its colours leave than was expected.
    pub luck: f64,
    /// Whether the best guess and the cost are proven.
    pub proven: bool,
}

/// What a guess does to the answers that fitted before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// The guess.
    pub word: Word,
    /// Whether it was one of them.
    pub could_win: bool,
    /// How many different rows of colours it could earn.
    pub outcomes: usize,
    /// The most answers that it could leave.
    pub worst: usize,
    /// Whether a way was found to finish every answer within the rows after it.
    pub sure: bool,
}

/// A guess's cost, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It cost nothing.
    Best,
    /// It cost under a tenth of a guess.
    Good,
    /// It cost under three tenths.
    Fair,
    /// It cost more.
    Poor,
    /// The best guess made sure of a win, and after this one no sure win was found.
    Risky,
}

/// Why there is no review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewError {
    /// The budget's stop flag was raised.
    Stopped,
    /// The lists have words of another length than the game.
    OtherLength,
    /// The marks of so many answers would take more than [`TABLE_BYTES`](super::TABLE_BYTES).
    TooLarge(usize),
}

impl fmt::Display for ReviewError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stopped => write!(f, "the review was stopped"),
            Self::OtherLength => write!(f, "the lists have words of another length than the game"),
            Self::TooLarge(answers) => write!(f, "{answers} answers are too many to review"),
        }
    }
}

impl Error for ReviewError {}

impl Review {
    /// From every position of a game, the empty board first.
    pub(super) fn of(turns: &[Turn]) -> Self {
        Self {
            expected: turns[0].value,
            remaining: turns[turns.len() - 1].value,
            proven: turns.iter().all(|turn| turn.proven),
            rows: turns
                .windows(2)
                .filter_map(|pair| RowReview::between(&pair[0], &pair[1]))
                .collect(),
        }
    }
}

impl Guess {
    pub(super) fn new(evaluation: Evaluation, left: &[Word]) -> Self {
        let mut groups = BTreeMap::new();
        for answer in left {
            *groups.entry(score(&evaluation.guess, answer)).or_insert(0) += 1;
        }
        Self {
            word: evaluation.guess,
            could_win: left.contains(&evaluation.guess),
            outcomes: groups.len(),
            worst: groups.into_values().max().unwrap_or(0),
            sure: evaluation.sure,
        }
    }
}

impl RowReview {
    fn between(turn: &Turn, next: &Turn) -> Option<Self> {
        let choice = turn.choice?;
        Some(Self {
            before: turn.answers,
            left: next.answers,
            played: choice.played,
            best: choice.best,
            cost: choice.value - turn.value,
            luck: choice.value - 1.0 - next.value,
            proven: turn.proven,
        })
    }

    /// The cost, in a word.
    pub fn grade(&self) -> Grade {
        match self.cost {
            _ if self.best.sure && !self.played.sure => Grade::Risky,
            0.0 => Grade::Best,
            ..GOOD_COST => Grade::Good,
            ..FAIR_COST => Grade::Fair,
            _ => Grade::Poor,
        }
    }
}

/// Reviews the rows on the board, telling `on_row` of each in turn. The answer need not be in the lists.
///
/// A time or node limit in the budget is for each pass of the search; only its stop flag ends the review.
pub fn review(
    lexicon: &Lexicon,
    board: &Board,
    budget: &Budget,
    mut on_row: impl FnMut(&RowReview),
) -> Result<Review, ReviewError> {
    if lexicon.length() != board.rules().length() {
        return Err(ReviewError::OtherLength);
    }
    let lexicon = &lexicon.clone().with_answer(board.answer());
    let analyst = Analyst {
        lexicon,
        rules: board.rules(),
        rows: board.rows(),
        budget,
        effort: Effort::Thorough,
    };
    let mut turns = vec![analyst.turn(0, None)?];
    for row in 0..board.rows().len() {
        turns.push(analyst.turn(row + 1, None)?);
        if let Some(row) = RowReview::between(&turns[row], &turns[row + 1]) {
            on_row(&row);
        }
    }
    Ok(Review::of(&turns))
}
