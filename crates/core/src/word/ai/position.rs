//! A game in progress, valued by ever wider passes. Hints and reviews both stand on this.

use super::search::{End, Goal, Instance, Pass, Search, prepare};
use crate::deadline::{Deadline, Spent};
use crate::word::{Lexicon, Row, Rules, Word};

/// A guess and what it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Evaluation {
    pub guess: Word,
    /// Guesses from here on, summed over the answers left.
    pub total: u32,
    /// Whether every answer is found within the rows. If not, a miss counts as one guess more than there are rows.
    pub sure: bool,
    pub proven: bool,
}

impl Evaluation {
    /// A sure win comes first, and then the lower total.
    pub fn is_as_good_as(&self, other: &Self) -> bool {
        (!self.sure, self.total) <= (!other.sure, other.total)
    }
}

pub struct Position {
    instance: Instance,
    is_thinned: bool,
}

impl Position {
    /// `played` is a guess to be valued, which need not be in the lists.
    ///
    /// The marks of the guesses against the answers take at most `memory` bytes. For that the guesses are thinned out,
    /// and then nothing is proven. None if the answers alone are too many.
    pub fn new(
        lexicon: &Lexicon,
        rules: Rules,
        clues: &[Row],
        left: &[Word],
        played: Option<Word>,
        memory: usize,
    ) -> Option<Self> {
        let rows = rules.rows() - clues.len() as u8;
        let is_other = |guess: &Word| Some(*guess) != played && left.binary_search(guess).is_err();
        let guesses = |stride| {
            let others = lexicon.guesses().iter().copied().filter(is_other);
            others.filter(|guess| rules.allows(clues, guess)).step_by(stride).chain(played)
        };
        let per_guess = Instance::new(left, guesses(usize::MAX), rules, rows)?.bytes_per_guess();
        let room = (memory / per_guess).checked_sub(left.len() + 2)?;
        let stride = guesses(1).count().div_ceil(room + 1).max(1);
        let mut instance = Instance::new(left, guesses(stride), rules, rows)?;
        instance.bar(|guess| !lexicon.suggests(guess));
        Some(Self { instance, is_thinned: stride > 1 })
    }

    pub fn solver(&self, deadline: &Deadline) -> Result<Solver<'_>, Spent> {
        Ok(Solver { position: self, search: prepare(&self.instance, deadline)? })
    }
}

/// A position with its marks worked out.
pub struct Solver<'a> {
    position: &'a Position,
    search: Box<dyn Search + 'a>,
}

/// The best found so far for one question: the best guess of all, or the best play after a given one.
#[derive(Default)]
pub struct Findings {
    /// None for the best of all.
    guess: Option<Word>,
    pub best: Option<Evaluation>,
    /// Whether it is proven that some answer must be missed.
    is_hopeless: bool,
}

impl Findings {
    /// On one guess. There will be none if the position lacks it.
    pub fn on(guess: Word) -> Self {
        Self { guess: Some(guess), ..Self::default() }
    }

    fn is_proven(&self) -> bool {
        self.best.is_some_and(|best| best.proven)
    }
}

impl Solver<'_> {
    /// Improves the findings on the best guess of all by looking only at this one, which proves nothing.
    pub fn refine(
        &mut self,
        findings: &mut Findings,
        guess: Word,
        width: Option<usize>,
        deadline: &Deadline,
    ) {
        if !findings.is_proven() {
            let mut own = Findings { guess: Some(guess), ..*findings };
            self.deepen(&mut own, width, deadline);
            findings.best = own.best.map(|best| Evaluation { proven: false, ..best });
        }
    }

    /// Improves the findings by one pass. A sure win is sought first, and the fewest guesses with misses only while
    /// none is known.
    pub fn deepen(&mut self, findings: &mut Findings, width: Option<usize>, deadline: &Deadline) {
        let instance = &self.position.instance;
        let opener = findings.guess.and_then(|guess| instance.id(&guess));
        if findings.guess.is_some() && opener.is_none() {
            return;
        }
        for (goal, sure) in [(Goal::FindAll, true), (Goal::CountMisses, false)] {
            let has_sure_win = findings.best.is_some_and(|best| best.sure);
            let is_moot = if sure { findings.is_hopeless } else { has_sure_win };
            if is_moot || findings.is_proven() || deadline.check().is_err() {
                continue;
            }
            let ceiling = findings.best.filter(|best| best.sure == sure).map(|best| best.total);
            let pass = Pass { goal, width, opener, ceiling, settled: None };
            let (tree, end) = self.search.run(pass, deadline, &|_, _, _| ());
            if let Some(tree) = tree {
                let guess = instance.word(tree.guess);
                findings.best = Some(Evaluation { guess, total: tree.total, sure, proven: false });
            }
            if end == End::Proven {
                match &mut findings.best {
                    Some(best) if best.sure == sure => {
                        best.proven = (sure || findings.is_hopeless) && !self.position.is_thinned;
                    }
                    _ => findings.is_hopeless = true,
                }
            }
        }
    }
}
