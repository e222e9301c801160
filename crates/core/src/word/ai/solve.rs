//! The whole strategy, from an empty board.

use std::error::Error;
use std::fmt;
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use super::search::{Deadline, End, Goal, Instance, Pass, Tree, prepare};
use crate::Budget;
use crate::word::{Lexicon, Rules, Word};

/// Quick passes of these widths come first, so that a search that is stopped has something to show.
const WARM_UP: [usize; 2] = [1, 10];

/// How much of the game [`solve`] searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// The first guess; the best is sought if none is given.
    pub opener: Option<Word>,
    /// How many guesses are tried at each step; all if none is given.
    pub width: Option<NonZeroUsize>,
}

/// What [`solve`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// None if no way was found to finish every answer within the rows.
    pub strategy: Option<Strategy>,
    /// Whether no better strategy exists, or none at all, with the opener if one was given.
    pub proven: bool,
    /// Whether the budget ended the search early.
    pub stopped: bool,
}

/// A way to find every answer: a decision tree, written out path by path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    /// The first guess.
    pub opener: Word,
    /// Guesses, summed over all answers.
    pub total: u32,
    /// For each answer in order, the guesses that find it, itself last.
    pub lines: Vec<Vec<Word>>,
}

/// How far the current pass is. A narrow pass or two come before the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Openers tried or, with one given, answers settled.
    pub done: usize,
    /// How many there are in all.
    pub of: usize,
    /// The best opener so far and its total.
    pub best: Option<(Word, u32)>,
}

/// Why a search could not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolveError {
    /// The opener is not in the guess list.
    UnknownOpener(Word),
    /// The marks of every guess against every answer would take more than a gibibyte.
    TooLarge {
        /// The number of answers.
        answers: usize,
        /// The number of guesses.
        guesses: usize,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownOpener(opener) => write!(f, "{opener} is not in the guess list"),
            Self::TooLarge { answers, guesses } => {
                write!(f, "{answers} answers with {guesses} guesses would take over 1 GiB")
            }
        }
    }
}

impl Error for SolveError {}

/// The strategy with the fewest guesses in total that finds every answer within the rows.
pub fn solve(
    lexicon: &Lexicon,
    rules: Rules,
    scope: Scope,
    budget: &Budget,
    on_progress: impl FnMut(Progress) + Send,
) -> Result<Solution, SolveError> {
    let deadline = Deadline::start(budget);
    let instance = instance(lexicon, rules, scope.opener)?;
    let Ok(mut search) = prepare(&instance, &deadline) else {
        return Ok(Solution { strategy: None, proven: false, stopped: true });
    };
    let opener = scope.opener.and_then(|opener| instance.id(&opener));
    let on_progress = Mutex::new(on_progress);
    let (mut best, mut end) = (None::<Tree>, End::Cut);
    for width in widths(scope) {
        let listener = |done, of, tree: Option<&Tree>| {
            let best = tree.or(best.as_ref()).map(|tree| (instance.word(tree.guess), tree.total));
            on_progress.lock().unwrap_or_else(PoisonError::into_inner)(Progress { done, of, best });
        };
        let ceiling = best.as_ref().map(|tree| tree.total);
        let outcome =
            search.run(Pass { goal: Goal::FindAll, width, opener, ceiling }, &deadline, &listener);
        (best, end) = (outcome.tree.or(best), outcome.end);
        if end != End::Cut {
            break;
        }
    }
    let strategy = best.map(|tree| Strategy {
        opener: instance.word(tree.guess),
        total: tree.total,
        lines: tree.lines(&instance),
    });
    Ok(Solution { strategy, proven: end == End::Proven, stopped: end == End::Stopped })
}

fn instance(lexicon: &Lexicon, rules: Rules, opener: Option<Word>) -> Result<Instance, SolveError> {
    if let Some(opener) = opener.filter(|opener| !lexicon.accepts(opener)) {
        return Err(SolveError::UnknownOpener(opener));
    }
    let (answers, guesses) = (lexicon.answers(), lexicon.guesses());
    let usable =
        guesses.iter().filter(|&guess| lexicon.solves_with(guess) || Some(*guess) == opener);
    Instance::new(answers, usable.copied(), rules, rules.rows())
        .ok_or(SolveError::TooLarge { answers: answers.len(), guesses: guesses.len() })
}

fn widths(scope: Scope) -> impl Iterator<Item = Option<usize>> {
    let last = scope.width.map(NonZeroUsize::get);
    let passes = if scope.opener.is_some() { 1 } else { WARM_UP.len() };
    let warm_up =
        WARM_UP.into_iter().take(passes).filter(move |&width| last.is_none_or(|last| width < last));
    warm_up.map(Some).chain([last])
}
