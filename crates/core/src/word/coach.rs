//! The review of a game: what each guess cost, and how lucky its colours were.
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

use super::ai::position::{Evaluation, Findings, Position, Solver};
use super::ai::{self, Deadline};
use super::{Board, Ending, Lexicon, Row, Word, score};
use crate::Budget;

/// With more answers left than this, no proof of the best guess is tried.
const PROVABLE: usize = 500;
/// The width of the pass that comes before a proof, or in its place.
const WIDTH: usize = 10;
/// What each pass after the first may spend, unless the budget sets a limit: a second or two.
const NODES: u64 = 50_000_000;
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
    /// So many answers are too many to search.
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

impl RowReview {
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
    let reviewer =
        Reviewer { lexicon: &lexicon.clone().with_answer(board.answer()), board, budget };
    let mut turn = reviewer.turn(0)?;
    let (expected, mut proven, mut rows) = (turn.value, turn.proven, Vec::new());
    while let Some(choice) = turn.choice {
        let next = reviewer.turn(rows.len() + 1)?;
        let row = RowReview {
            before: turn.answers,
            left: next.answers,
            played: choice.played,
            best: choice.best,
            cost: choice.value - turn.value,
            luck: choice.value - 1.0 - next.value,
            proven: turn.proven,
        };
        on_row(&row);
        rows.push(row);
        proven &= next.proven;
        turn = next;
    }
    Ok(Review { expected, remaining: turn.value, proven, rows })
}

/// The position before a row.
struct Turn {
    answers: usize,
    value: f64,
    proven: bool,
    /// None after the last row.
    choice: Option<Choice>,
}

#[derive(Clone, Copy)]
struct Choice {
    played: Guess,
    best: Guess,
    /// The mean number of guesses from here, with the one played.
    value: f64,
}

struct Reviewer<'a> {
    lexicon: &'a Lexicon,
    board: &'a Board,
    budget: &'a Budget,
}

impl Reviewer<'_> {
    fn turn(&self, row: usize) -> Result<Turn, ReviewError> {
        let (clues, later) = self.board.rows().split_at(row);
        let left = ai::left(self.lexicon, clues);
        let (answers, played) = (left.len(), later.first().map(|row| row.guess));
        if let Some(ending) = self.board.ending().filter(|_| played.is_none()) {
            let value = if ending == Ending::Won { 0.0 } else { 1.0 };
            return Ok(Turn { answers, value, proven: true, choice: None });
        }
        let (best, played) = self.evaluate(clues, &left, played)?;
        let mean = |total: u32| f64::from(total) / answers as f64;
        let Some(played) = played else {
            return Ok(Turn {
                answers,
                value: mean(best.total),
                proven: best.proven,
                choice: None,
            });
        };
        let is_best = (!played.sure, played.total) <= (!best.sure, best.total);
        let choice = Choice {
            played: describe(played, &left),
            best: describe(if is_best { played } else { best }, &left),
            value: mean(played.total),
        };
        let (value, proven) = (mean(best.total.min(played.total)), best.proven && played.proven);
        Ok(Turn { answers, value, proven, choice: Some(choice) })
    }

    /// The best guess, and the value of the one played.
    fn evaluate(
        &self,
        clues: &[Row],
        left: &[Word],
        played: Option<Word>,
    ) -> Result<(Evaluation, Option<Evaluation>), ReviewError> {
        let rules = self.board.rules();
        let position = Position::new(self.lexicon, rules, clues, left, played)
            .ok_or(ReviewError::TooLarge(left.len()))?;
        let mut solver = position.solver(&self.unlimited()).map_err(|_| ReviewError::Stopped)?;
        let book = clues.is_empty().then(|| Position::opening(self.lexicon, rules)).flatten();
        let best = book.or_else(|| self.best(&mut solver, left.len()));
        let played = played.and_then(|guess| {
            best.filter(|best| best.guess == guess && best.proven)
                .or_else(|| self.value(&mut solver, guess))
        });
        best.filter(|_| !self.budget.stop.is_raised())
            .map(|best| (best, played))
            .ok_or(ReviewError::Stopped)
    }

    fn best(&self, solver: &mut Solver, answers: usize) -> Option<Evaluation> {
        let mut findings = Findings::default();
        solver.seek(&mut findings, Some(1), &self.unlimited());
        solver.seek(&mut findings, Some(WIDTH), &self.limited());
        if answers <= PROVABLE {
            solver.seek(&mut findings, None, &self.limited());
        }
        let guess = findings.best?.guess;
        solver.polish(&mut findings, guess, None, &self.limited());
        findings.best
    }

    fn value(&self, solver: &mut Solver, guess: Word) -> Option<Evaluation> {
        let mut findings = Findings::default();
        solver.value(&mut findings, guess, Some(1), &self.unlimited());
        solver.value(&mut findings, guess, Some(WIDTH), &self.limited());
        solver.value(&mut findings, guess, None, &self.limited());
        findings.best
    }

    /// For a first pass, which must end with some strategy.
    fn unlimited(&self) -> Deadline {
        Deadline::start(&Budget { time: None, nodes: None, ..self.budget.clone() })
    }

    fn limited(&self) -> Deadline {
        let nodes = self.budget.nodes.or(self.budget.time.is_none().then_some(NODES));
        Deadline::start(&Budget { nodes, ..self.budget.clone() })
    }
}

fn describe(evaluation: Evaluation, left: &[Word]) -> Guess {
    let mut groups = BTreeMap::new();
    for answer in left {
        *groups.entry(score(&evaluation.guess, answer)).or_insert(0) += 1;
    }
    Guess {
        word: evaluation.guess,
        could_win: left.contains(&evaluation.guess),
        outcomes: groups.len(),
        worst: groups.into_values().max().unwrap_or(0),
        sure: evaluation.sure,
    }
}
