//! The exact figures of a game: what each guess cost, and how lucky its colours were.
//!
//! A position's *value* is the mean number of guesses still needed with the best play found. A guess's *cost* is how
//! much more it is expected to take than the best; its *luck* is how much less its colours leave than was expected.
//! The sums telescope: `guesses + remaining = expected + total cost - total luck`.
//!
//! Best play finds every answer within the rows if that can be done. Where it cannot, a miss counts as one guess
//! more than there are rows. So a lost game has one guess `remaining`, and a won game none.

use super::review::ReviewError;
use super::turn::{Analyst, Choice, Turn};
use crate::Budget;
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
    /// How many answers fitted after it: 1 after a win.
    pub left: usize,
    /// The best guess, which is the one played if none was found to be better.
    pub best: Word,
    /// Never below 0. A guess that gives up a sure win may be quicker on average, and then it costs nothing.
    pub cost: f64,
    /// How many guesses fewer its colours leave than was expected.
    pub luck: f64,
}

impl Figures {
    /// From every position of a game, the empty board first.
    pub(super) fn of(turns: &[Turn]) -> Self {
        let row = |(turn, next): (&Turn, &Turn)| {
            let Choice { best, value, .. } = turn.choice?;
            let (cost, luck) = (value - turn.value, value - 1.0 - next.value);
            Some(RowFigures { left: next.answers, best, cost, luck })
        };
        Self {
            expected: turns[0].value,
            remaining: turns[turns.len() - 1].value,
            proven: turns.iter().all(|turn| turn.proven),
            rows: turns.iter().zip(&turns[1..]).filter_map(row).collect(),
        }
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
    let analyst = Analyst { lexicon, rules, rows, budget, is_thorough: true };
    let turns = (0..=rows.len()).map(|row| analyst.turn(row, None));
    Ok(Some(Figures::of(&turns.collect::<Result<Vec<_>, _>>()?)))
}
