//! A game in progress, valued by ever wider passes. Hints and reviews both stand on this.

use super::book;
use super::search::{Clock, End, Goal, Pass, Problem, Search, Stopped, prepare};
use crate::word::{Lexicon, Row, Rules, Word};

/// Guesses times answers. Beyond this the guess list is thinned out, and nothing is proven.
const MOST_MARKS: usize = 100_000_000;

/// A guess and what it leads to.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub guess: Word,
    /// Guesses from here on, summed over the answers left.
    pub total: u32,
    /// Whether every answer is found within the rows. If not, a miss counts as one guess more than there are rows.
    pub sure: bool,
    pub proven: bool,
}

pub struct Position {
    problem: Problem,
    is_thinned: bool,
}

impl Position {
    /// `played` is a guess to be valued, which need not be in the lists. None if too many answers are left.
    pub fn new(
        lexicon: &Lexicon,
        rules: Rules,
        clues: &[Row],
        left: &[Word],
        played: Option<Word>,
    ) -> Option<Self> {
        let is_legal =
            |guess: &&Word| !rules.is_hard() || clues.iter().all(|clue| clue.allows(guess).is_ok());
        let stride =
            (left.len().saturating_mul(lexicon.guesses().len())).div_ceil(MOST_MARKS).max(1);
        let guesses = lexicon.guesses().iter().step_by(stride).filter(is_legal).copied();
        let guesses = guesses.filter(|&guess| Some(guess) != played).chain(played);
        let mut problem =
            Problem::new(left, guesses, rules.rows() - clues.len() as u8, rules.is_hard())?;
        problem.bar(|guess| !lexicon.suggests(guess));
        Some(Self { problem, is_thinned: stride > 1 })
    }

    /// The book's advice for an empty board.
    pub fn opening(lexicon: &Lexicon, rules: Rules) -> Option<Advice> {
        book::look_up(lexicon, rules)?.advice
    }

    pub fn study(&self, clock: &Clock) -> Result<Study<'_>, Stopped> {
        Ok(Study { position: self, search: prepare(&self.problem, clock)? })
    }
}

/// A position with its marks worked out.
pub struct Study<'a> {
    position: &'a Position,
    search: Box<dyn Search + 'a>,
}

/// The best found so far for one question: the best guess of all, or the best play after a given one.
#[derive(Default)]
pub struct Findings {
    pub best: Option<Advice>,
    /// Whether it is proven that some answer must be missed.
    is_hopeless: bool,
}

impl Findings {
    pub fn is_proven(&self) -> bool {
        self.best.is_some_and(|best| best.proven)
    }
}

impl Study<'_> {
    /// Improves the findings on the best guess of all.
    pub fn seek(&mut self, findings: &mut Findings, width: Option<usize>, clock: &Clock) {
        self.deepen(findings, None, width, clock);
    }

    /// Improves the findings on the best guess of all by looking only at this one, which proves nothing.
    pub fn polish(
        &mut self,
        findings: &mut Findings,
        guess: Word,
        width: Option<usize>,
        clock: &Clock,
    ) {
        if !findings.is_proven() {
            let mut own = Findings { best: findings.best, is_hopeless: findings.is_hopeless };
            self.value(&mut own, guess, width, clock);
            findings.best = own.best.map(|best| Advice { proven: false, ..best });
        }
    }

    /// Improves the findings on one guess.
    pub fn value(
        &mut self,
        findings: &mut Findings,
        guess: Word,
        width: Option<usize>,
        clock: &Clock,
    ) {
        self.deepen(findings, Some(guess), width, clock);
    }

    /// A sure win is sought first, and the fewest guesses with misses only while none is known.
    fn deepen(
        &mut self,
        findings: &mut Findings,
        guess: Option<Word>,
        width: Option<usize>,
        clock: &Clock,
    ) {
        let problem = &self.position.problem;
        let opener = guess.and_then(|guess| problem.id(&guess));
        for (goal, sure) in [(Goal::FindAll, true), (Goal::CountMisses, false)] {
            let is_moot = if sure {
                findings.is_hopeless
            } else {
                findings.best.is_some_and(|best| best.sure)
            };
            if is_moot || findings.is_proven() || clock.check().is_err() {
                continue;
            }
            let ceiling = findings.best.filter(|best| best.sure == sure).map(|best| best.total);
            let outcome =
                self.search.run(Pass { goal, width, opener, ceiling }, clock, &|_, _, _| ());
            if let Some(plan) = outcome.plan {
                let guess = problem.word(plan.guess);
                findings.best = Some(Advice { guess, total: plan.total, sure, proven: false });
            }
            if outcome.end == End::Proven {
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
