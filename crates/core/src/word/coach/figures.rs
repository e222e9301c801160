//! The exact figures of a game: what each guess cost, and how lucky its colours were.
//!
//! A position's *value* is the mean number of guesses still needed with the best play found. A guess's *cost* is how
//! much more it is expected to take than the best; its *luck* is how much less its colours leave than was expected.
//! The sums telescope: `guesses + remaining = expected + total cost - total luck`.
//!
//! Best play finds every answer within the rows if that can be done. Where it cannot, a miss counts as one guess
//! more than there are rows. So a lost game has one guess `remaining`, and a won game none.

use super::review::ReviewError;
use crate::Budget;
use crate::deadline::Deadline;
use crate::word::ai::position::{Findings, Position, Solver};
use crate::word::ai::{self, Evaluation, book};
use crate::word::{Board, Lexicon, Row, Rules, Word};

/// With more answers left than this, no proof of the best guess is tried.
const PROVABLE: usize = 500;
/// The width of the pass that comes before a proof, or in its place.
const WIDTH: usize = 10;
/// What each pass after the first may spend, unless the budget sets a limit.
const NODES: u64 = 50_000_000;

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
    fn of(turns: &[Turn]) -> Self {
        let row = |(turn, next): (&Turn, &Turn)| {
            let Choice { best, value } = turn.choice?;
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
/// They take longer than all of a [`review`](super::review), and go by the list of answers. A time or node limit in the
/// budget is for each pass of the search; only its stop flag ends them.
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
    let analyst = Analyst { lexicon, rules, rows, budget };
    let turns = (0..=rows.len()).map(|row| analyst.turn(row));
    Ok(Some(Figures::of(&turns.collect::<Result<Vec<_>, _>>()?)))
}

/// The position before a row.
struct Turn {
    answers: usize,
    value: f64,
    proven: bool,
    /// None after the last row.
    choice: Option<Choice>,
}

/// The guess that was played, beside the best.
#[derive(Clone, Copy)]
struct Choice {
    best: Word,
    /// The mean number of guesses from here, with the one played.
    value: f64,
}

/// Searches the positions of one game.
struct Analyst<'a> {
    lexicon: &'a Lexicon,
    rules: Rules,
    rows: &'a [Row],
    budget: &'a Budget,
}

impl Analyst<'_> {
    /// The position after so many rows, which some answer must fit.
    fn turn(&self, row: usize) -> Result<Turn, ReviewError> {
        let (clues, later) = self.rows.split_at(row);
        let left = ai::left(self.lexicon, clues);
        let (answers, played) = (left.len(), later.first().map(|row| row.guess));
        let is_won = clues.last().is_some_and(|row| row.marks.is_win());
        if is_won || row == usize::from(self.rules.rows()) {
            let value = if is_won { 0.0 } else { 1.0 };
            return Ok(Turn { answers, value, proven: true, choice: None });
        }
        let memory = self.budget.memory;
        let position = Position::new(self.lexicon, self.rules, clues, &left, played, memory)
            .ok_or(ReviewError::TooLarge { answers, memory })?;
        let mut solver = position.solver(&self.unlimited()).map_err(|_| ReviewError::Stopped)?;
        let book = book::best(self.lexicon, self.rules).filter(|_| row == 0);
        let book = book.and_then(|entry| entry.evaluation);
        let best = book.or_else(|| self.best(&mut solver, answers)).ok_or(ReviewError::Stopped)?;
        let played = played.and_then(|guess| {
            let is_valued = guess == best.guess && best.proven;
            if is_valued {
                Some(best)
            } else {
                self.search(&mut solver, Findings::on(guess), true).best
            }
        });
        let better = played.filter(|played| played.is_as_good_as(&best)).unwrap_or(best);
        if self.budget.stop.is_raised() {
            return Err(ReviewError::Stopped);
        }
        let mean = |total: u32| f64::from(total) / answers as f64;
        let own = played.unwrap_or(best);
        Ok(Turn {
            answers,
            value: mean(best.total.min(own.total)),
            proven: best.proven && own.proven,
            choice: played.map(|played| Choice { best: better.guess, value: mean(played.total) }),
        })
    }

    fn best(&self, solver: &mut Solver, answers: usize) -> Option<Evaluation> {
        let mut findings = self.search(solver, Findings::default(), answers <= PROVABLE);
        let guess = findings.best?.guess;
        solver.refine(&mut findings, guess, None, &self.limited());
        findings.best
    }

    fn search(&self, solver: &mut Solver, mut findings: Findings, tries_proof: bool) -> Findings {
        solver.deepen(&mut findings, Some(1), &self.unlimited());
        solver.deepen(&mut findings, Some(WIDTH), &self.limited());
        if tries_proof {
            solver.deepen(&mut findings, None, &self.limited());
        }
        findings
    }

    /// For a first pass, which must end with some strategy.
    fn unlimited(&self) -> Deadline {
        Deadline::start(&Budget { time: None, nodes: None, ..self.budget.clone() })
    }

    fn limited(&self) -> Deadline {
        Deadline::start(&self.budget.or_nodes(NODES))
    }
}
