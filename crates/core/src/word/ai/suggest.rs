//! The best next guess that can be found in the time.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Duration;

use super::book;
use super::clues::{self, ClueError, fitting};
use super::position::{Evaluation, Findings, Position};
use crate::Budget;
use crate::deadline::Deadline;
use crate::word::{Lexicon, Row, Rules, Word, score};

/// The widths of the passes that come before the exhaustive one.
const WIDTHS: [usize; 3] = [1, 10, 100];
/// With up to so many answers, the exhaustive pass is quick enough to come right after the first.
const FEW: usize = 300;
/// A search that may take longer than this could do better than the book, and is left to try.
const BOOK_TIME: Duration = Duration::from_secs(10);
/// The guess of last resort is chosen among so many answers.
const SAMPLE: usize = 100;

/// What [`suggest`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The words that fit the clues, in order.
    pub left: Vec<Word>,
    /// Whether no answer fits, so that `left` comes from the guess list.
    pub is_wider: bool,
    /// The best guess found.
    pub guess: Word,
    /// Guesses from here on, summed over `left`. None if the budget ended before any strategy was whole.
    pub total: Option<u32>,
    /// Whether every word left is found within the rows. If not, the total counts a miss as one guess more than
    /// there are rows.
    pub sure: bool,
    /// Whether no guess that may be suggested does better.
    pub proven: bool,
}

/// The best next guess after these clues.
///
/// It ends when its answer is proven or its budget is spent. On an empty board a proof can take hours. If the marks
/// of all guesses would take more than the budget's memory, it tries an even sample of them and proves nothing.
pub fn suggest(
    lexicon: &Lexicon,
    rules: Rules,
    clues: &[Row],
    budget: &Budget,
) -> Result<Suggestion, ClueError> {
    let deadline = Deadline::start(budget);
    clues::check(clues, lexicon.length(), rules)?;
    let mut left = clues::left(lexicon, clues);
    let is_wider = left.is_empty();
    if is_wider {
        left = wider(lexicon, clues)?;
    }
    let is_brief = budget.time.is_some_and(|time| time <= BOOK_TIME);
    let entry = if clues.is_empty() && is_brief { book::best(lexicon, rules) } else { None };
    let opener = entry.as_ref().map(|entry| entry.opener);
    let last_resort = opener.unwrap_or_else(|| last_resort(lexicon, &left));
    let search = || {
        let position = Position::new(lexicon, rules, clues, &left, None, budget.memory)?;
        search(&position, left.len(), opener, &deadline)
    };
    let evaluation = entry.and_then(|entry| entry.evaluation).or_else(search);
    Ok(Suggestion {
        left,
        is_wider,
        guess: evaluation.map_or(last_resort, |evaluation| evaluation.guess),
        total: evaluation.map(|evaluation| evaluation.total),
        sure: evaluation.is_some_and(|evaluation| evaluation.sure),
        proven: evaluation.is_some_and(|evaluation| evaluation.proven),
    })
}

/// The total with one given guess, as far as the budget allows, after clues that some answer fits.
pub fn evaluate(
    lexicon: &Lexicon,
    rules: Rules,
    clues: &[Row],
    guess: Word,
    budget: &Budget,
) -> Option<Evaluation> {
    if clues.is_empty()
        && let Some(book::Entry { evaluation: Some(own), .. }) = book::everyday(lexicon, rules)
        && own.guess == guess
    {
        return Some(own);
    }
    let deadline = Deadline::start(budget);
    let left = clues::left(lexicon, clues);
    let position = Position::new(lexicon, rules, clues, &left, Some(guess), budget.memory)?;
    let mut solver = position.solver(&deadline).ok()?;
    let mut findings = Findings::on(guess);
    for width in [Some(1), Some(10), None] {
        solver.deepen(&mut findings, width, &deadline);
    }
    findings.best
}

/// A game played elsewhere may hide a word that we only accept as a guess.
fn wider(lexicon: &Lexicon, clues: &[Row]) -> Result<Vec<Word>, ClueError> {
    let mut words: Vec<_> =
        fitting(lexicon.guesses(), &clues[..1]).filter(|word| !lexicon.denies(word)).collect();
    for (clue, row) in clues.iter().enumerate() {
        words.retain(|word| row.fits(word));
        if words.is_empty() {
            return Err(ClueError::NoWord { clue });
        }
    }
    Ok(words)
}

fn search(
    position: &Position,
    answers: usize,
    opener: Option<Word>,
    deadline: &Deadline,
) -> Option<Evaluation> {
    let mut solver = position.solver(deadline).ok()?;
    let mut findings = Findings::default();
    if let Some(opener) = opener {
        solver.refine(&mut findings, opener, Some(1), deadline);
    }
    for width in WIDTHS {
        solver.deepen(&mut findings, Some(width), deadline);
        if answers <= FEW && findings.best.is_some_and(|best| best.sure) {
            break;
        }
    }
    if answers > FEW
        && let Some(best) = findings.best
    {
        solver.refine(&mut findings, best.guess, None, deadline);
    }
    solver.deepen(&mut findings, None, deadline);
    findings.best
}

/// The possible answer that best tells a sample of the others apart.
fn last_resort(lexicon: &Lexicon, left: &[Word]) -> Word {
    let sample = || left.iter().step_by(left.len().div_ceil(SAMPLE));
    let merit = |guess: &&Word| {
        let groups = BTreeSet::from_iter(sample().map(|answer| score(guess, answer)));
        (!lexicon.suggests(guess), Reverse(groups.len()))
    };
    *sample().min_by_key(merit).unwrap_or(&left[0])
}
