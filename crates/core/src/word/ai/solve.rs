//! The whole strategy, from an empty board, and how far a proof of its opener has got.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::search::{End, Goal, Instance, Pass, Search, Settled, Tree, WordId, prepare};
use crate::Budget;
use crate::deadline::Deadline;
use crate::word::{Lexicon, Orthography, Rules, Word};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum SolveError {
    /// The opener is not in the guess list.
    #[error("{} is not in the word list.", Orthography::default().capitals(.0))]
    UnknownOpener(Word),
    /// The marks of so many guesses against so many answers would take more than a gibibyte.
    #[error(
        "{answers} answers with {guesses} guesses are too many to solve: that would take over 1 GiB."
    )]
    TooLarge { answers: usize, guesses: usize },
}

/// The strategy with the fewest guesses in total that finds every answer within the rows.
///
/// A proof of the best opener first asks `load` for a checkpoint with its [`problem`](Checkpoint::problem), and gives
/// one back that tells how far it got.
pub fn solve(
    lexicon: &Lexicon,
    rules: Rules,
    scope: Scope,
    budget: &Budget,
    load: impl FnOnce(&str) -> Option<Checkpoint>,
    mut on_progress: impl FnMut(Progress) + Send,
) -> Result<(Solution, Option<Checkpoint>), SolveError> {
    let deadline = Deadline::start(budget);
    let instance = instance(lexicon, rules, scope.opener)?;
    let Ok(search) = prepare(&instance, &deadline) else {
        return Ok((Solution { strategy: None, proven: false, stopped: true }, None));
    };
    let on_progress = Mutex::new(&mut on_progress as &mut Reporter);
    let mut solver =
        Solver { instance: &instance, search, deadline, on_progress, best: None, end: End::Cut };
    let opener = scope.opener.and_then(|opener| instance.id(&opener));
    warm_up(scope).for_each(|width| solver.pass(opener, Some(width), None));
    let checkpoint = if scope == Scope::default() {
        let problem = instance.fingerprint();
        solver.prove(&load(&problem).filter(|from| from.problem() == problem).unwrap_or_default())
    } else {
        solver.pass(opener, scope.width.map(NonZeroUsize::get), None);
        None
    };
    let strategy = solver.best.map(|tree| Strategy {
        opener: instance.word(tree.guess),
        total: tree.total,
        lines: tree.lines(&instance),
    });
    let (proven, stopped) = (solver.end == End::Proven, solver.end == End::Stopped);
    Ok((Solution { strategy, proven, stopped }, checkpoint))
}

type Reporter<'a> = dyn FnMut(Progress) + Send + 'a;

/// Passes of growing width, each under the ceiling of the best so far.
struct Solver<'a> {
    instance: &'a Instance,
    search: Box<dyn Search + 'a>,
    deadline: Deadline,
    on_progress: Mutex<&'a mut Reporter<'a>>,
    best: Option<Tree>,
    end: End,
}

impl Solver<'_> {
    /// None if it did not get as far as the checkpoint's openers.
    fn prove(&mut self, from: &Checkpoint) -> Option<Checkpoint> {
        // A checkpoint holds no strategy, since finding its opener's again is quick.
        if let Some(opener) = from.best.and_then(|(opener, _)| self.instance.id(&opener))
            && self.end == End::Cut
        {
            self.pass(Some(opener), None, None);
            self.end = if self.end == End::Stopped { End::Stopped } else { End::Cut };
        }
        if self.end != End::Cut {
            return None;
        }
        let settled = from.settled_by(self.instance, self.best.as_ref());
        self.pass(None, None, Some(&settled));
        Some(Checkpoint::new(self.instance, self.best.as_ref(), &settled))
    }

    /// Does nothing once a pass has been proven or stopped.
    fn pass(&mut self, opener: Option<WordId>, width: Option<usize>, settled: Option<&Settled>) {
        if self.end != End::Cut {
            return;
        }
        let (instance, best, on_progress) = (self.instance, &self.best, &self.on_progress);
        let listener = |done, of, tree: Option<&Tree>| {
            let best = tree.or(best.as_ref()).map(|tree| (instance.word(tree.guess), tree.total));
            on_progress.lock().unwrap_or_else(PoisonError::into_inner)(Progress { done, of, best });
        };
        let ceiling = best.as_ref().map(|tree| tree.total);
        let pass = Pass { goal: Goal::FindAll, width, opener, ceiling, settled };
        let (tree, end) = self.search.run(pass, &self.deadline, &listener);
        (self.best, self.end) = (tree.or(self.best.take()), end);
    }
}

fn instance(lexicon: &Lexicon, rules: Rules, opener: Option<Word>) -> Result<Instance, SolveError> {
    if let Some(opener) = opener.filter(|opener| !lexicon.accepts(opener)) {
        return Err(SolveError::UnknownOpener(opener));
    }
    let (answers, guesses) = (lexicon.answers(), lexicon.guesses());
    // The player's own lists are solved as they are.
    let is_usable = |guess: &Word| !lexicon.has_shipped_guesses || !lexicon.denies(guess);
    let usable = guesses.iter().filter(|&guess| is_usable(guess) || Some(*guess) == opener);
    Instance::new(answers, usable.copied(), rules, rules.rows())
        .ok_or(SolveError::TooLarge { answers: answers.len(), guesses: guesses.len() })
}

fn warm_up(scope: Scope) -> impl Iterator<Item = usize> {
    let passes = if scope.opener.is_some() { 1 } else { WARM_UP.len() };
    let is_narrower = move |&width: &usize| scope.width.is_none_or(|last| width < last.get());
    WARM_UP.into_iter().take(passes).filter(is_narrower)
}

/// What a stopped proof leaves, so that [`solve`] can go on with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    /// Stands for the lists and the rules. With any others, the checkpoint means nothing.
    problem: String,
    /// The best opener so far, and its total.
    best: Option<(Word, u32)>,
    /// The openers that do no better.
    settled: Vec<Word>,
}

impl Checkpoint {
    fn new(instance: &Instance, best: Option<&Tree>, settled: &Settled) -> Self {
        let words = (0..instance.words.len() as WordId).filter(|&word| settled.contains(word));
        Self {
            problem: instance.fingerprint(),
            best: best.map(|tree| (instance.word(tree.guess), tree.total)),
            settled: words.map(|word| instance.word(word)).collect(),
        }
    }

    /// A name for the lists and the rules, made of digits and letters.
    pub fn problem(&self) -> &str {
        &self.problem
    }

    /// How many openers need not be tried again.
    pub fn settled(&self) -> usize {
        self.settled.len()
    }

    /// The openers that cannot beat `best`: all of these if it is as good as the one here, and otherwise none.
    fn settled_by(&self, instance: &Instance, best: Option<&Tree>) -> Settled {
        let settled = Settled::none(instance.words.len());
        if self.best.is_none_or(|(_, total)| best.is_some_and(|best| best.total <= total)) {
            let words: rustc_hash::FxHashSet<_> = self.settled.iter().collect();
            let known = (0..).zip(&instance.words).filter(|(_, word)| words.contains(word));
            known.for_each(|(word, _)| settled.insert(word));
        }
        settled
    }
}
