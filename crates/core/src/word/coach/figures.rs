//! The exact figures of a game: what each guess cost, and how lucky its colours were.
//!
//! A position's *value* is the mean number of guesses still needed with the best play found. A guess's *cost* is how
//! much more it is expected to take than the best; its *luck* is how much less its colours leave than was expected.
//! The sums telescope: `guesses + remaining = expected + total cost - total luck`.
//!
//! Best play finds every answer within the rows if that can be done. Where it cannot, a miss counts as one guess
//! more than there are rows. So a lost game has one guess `remaining`, and a won game none.

use super::review::ReviewError;
use super::turn::{Analyst, Effort, Turn};
use crate::Budget;
use crate::word::ai::Evaluation;
use crate::word::{Board, Lexicon, Word};

/// A whole game, judged row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// The value of the empty board.
    pub expected: f64,
    /// The value after the last row.
    pub remaining: f64,
    /// Whether every figure is proven, which on a full list the best opener seldom is.
    pub proven: bool,
    /// One for each guess, in order.
    pub rows: Vec<RowFigures>,
}

/// One guess, judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RowFigures {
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// The guess.
    pub word: Word,
    /// Whether it was one of them.
    pub could_win: bool,
    /// Whether a way was found to finish every answer within the rows after it.
    pub sure: bool,
}

impl Figures {
    /// From every position of a game, the empty board first.
    pub(super) fn of(turns: &[Turn]) -> Self {
        Self {
            expected: turns[0].value,
            remaining: turns[turns.len() - 1].value,
            proven: turns.iter().all(|turn| turn.proven),
            rows: turns
                .windows(2)
                .filter_map(|pair| RowFigures::between(&pair[0], &pair[1]))
                .collect(),
        }
    }
}

impl Guess {
    pub(super) fn new(evaluation: Evaluation, left: &[Word]) -> Self {
        Self {
            word: evaluation.guess,
            could_win: left.contains(&evaluation.guess),
            sure: evaluation.sure,
        }
    }
}

impl RowFigures {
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
}

/// The exact figures of the rows on a board, or none while its answer is unknown. The answer need not be in the lists.
///
/// They take longer than all of a [`review`](super::review), and use the budget as it does.
pub fn figures<Move>(
    lexicon: &Lexicon,
    board: &Board<Move>,
    budget: &Budget,
) -> Result<Option<Figures>, ReviewError> {
    let (rules, rows) = (board.rules(), board.rows());
    let Some(answer) = board.answer() else { return Ok(None) };
    if lexicon.length() != rules.length() {
        return Err(ReviewError::OtherLength);
    }
    let lexicon = &lexicon.clone().with_answer(answer);
    let analyst = Analyst { lexicon, rules, rows, budget, effort: Effort::Thorough };
    let turns = (0..=rows.len()).map(|row| analyst.turn(row, None));
    Ok(Some(Figures::of(&turns.collect::<Result<Vec<_>, _>>()?)))
}
