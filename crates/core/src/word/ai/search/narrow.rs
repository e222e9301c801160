//! A smaller table for one set, without the guesses that cannot matter to it.
//!
//! A letter that all the set's answers have in the same places, or lack, earns the same marks whichever is hidden.
//! Guesses that differ only in such letters split the set alike, and one that has another's telling letters in the
//! same places, and more besides, splits it at least as finely. In hard mode a guess also decides what may follow
//! it, so there only those are dropped that differ in nothing but absent letters.

use rustc_hash::FxHashSet;

use super::clock::{Clock, Stopped};
use super::lanes::Lane;
use super::node::Node;
use super::problem::{Problem, WordId};
use super::sweep::Candidate;
use super::table::{Column, Table};

/// The new table keeps the candidates' order, and they come back with their new columns.
pub fn narrow<T: Lane>(
    problem: &Problem,
    node: &Node<T>,
    candidates: &[Candidate],
    clock: &Clock,
) -> Result<(Table<T>, Vec<Candidate>), Stopped> {
    let mut words: Vec<_> = node.set.iter().map(|&answer| node.table.word(answer)).collect();
    let mut outlines = Outlines::new(problem, &words);
    let mut kept = Vec::new();
    for &Candidate { column, waste } in candidates {
        let word = node.table.word(column);
        // A barred guess is kept for the sets below, and cannot stand in for another here.
        let is_new = node.bars(column) || outlines.cover(word);
        if let Some(place) = node.place(column) {
            kept.push(Candidate { column: place as Column, waste });
        } else if is_new {
            kept.push(Candidate { column: words.len() as Column, waste });
            words.push(word);
        }
    }
    Ok((Table::new(problem, words, node.set.len(), clock)?, kept))
}

/// A word's outline is its telling letters in their places, packed into one number.
struct Outlines<'a> {
    problem: &'a Problem,
    is_telling: Vec<bool>,
    covered: FxHashSet<u128>,
}

impl<'a> Outlines<'a> {
    fn new(problem: &'a Problem, answers: &[WordId]) -> Self {
        let first = problem.spelling(answers[0]);
        let mut is_telling = vec![false; problem.letters];
        for &answer in answers {
            for (&letter, &usual) in problem.spelling(answer).iter().zip(first) {
                if problem.hard || letter != usual {
                    is_telling[usize::from(letter)] = true;
                    is_telling[usize::from(usual)] = true;
                }
            }
        }
        Self { problem, is_telling, covered: FxHashSet::default() }
    }

    /// Notes all that the word is as good as; false if some earlier word is as good as it.
    fn cover(&mut self, word: WordId) -> bool {
        let (spelling, bits) = (self.problem.spelling(word), self.problem.letter_bits());
        let mut parts = [0; crate::word::Word::LONGEST];
        for (place, &letter) in spelling.iter().enumerate() {
            if self.is_telling[usize::from(letter)] {
                let first = spelling.iter().position(|&own| own == letter).unwrap_or(place);
                parts[first] |= u128::from(letter) << (place * bits);
            }
        }
        let outline = parts.iter().sum();
        let is_new = self.covered.insert(outline);
        if is_new && !self.problem.hard {
            self.cover_lesser(outline, &parts[..spelling.len()]);
        }
        is_new
    }

    /// `parts` are the outline's letters, each with all its copies.
    fn cover_lesser(&mut self, outline: u128, parts: &[u128]) {
        for (index, part) in parts.iter().enumerate().filter(|&(_, &part)| part != 0) {
            if self.covered.insert(outline - part) && parts.len() <= 5 {
                self.cover_lesser(outline - part, &parts[index + 1..]);
            }
        }
    }
}
