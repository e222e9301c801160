//! A smaller table for one set, without the guesses that cannot matter to it.
//!
//! A letter that all the set's answers have in the same places, or lack, earns the same marks whichever is hidden.
//! Guesses that differ only in such letters split the set alike, and one that has another's telling letters in the
//! same places, and more besides, splits it at least as finely. In hard mode a guess also decides what may follow
//! it, so there only those are dropped that differ in nothing but absent letters. In strict hard mode even
//! those matter, and no table is narrowed.

use rustc_hash::FxHashSet;

use super::instance::{Instance, WordId};
use super::lanes::Lane;
use super::node::Node;
use super::patterns::{Column, PatternTable};
use super::sweep::Candidate;
use crate::deadline::{Deadline, Spent};

/// The new table keeps the candidates' order, and they come back with their new columns.
pub fn narrow<T: Lane>(
    instance: &Instance,
    node: &Node<T>,
    candidates: &[Candidate],
    deadline: &Deadline,
) -> Result<(PatternTable<T>, Vec<Candidate>), Spent> {
    let mut words: Vec<_> = node.set.iter().map(|&answer| node.table.word(answer)).collect();
    let mut outlines = Outlines::new(instance, &words);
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
    Ok((PatternTable::new(instance, words, node.set.len(), deadline)?, kept))
}

/// A word's outline is its telling letters in their places, packed into one number.
struct Outlines<'a> {
    instance: &'a Instance,
    is_telling: Vec<bool>,
    covered: FxHashSet<u128>,
}

impl<'a> Outlines<'a> {
    fn new(instance: &'a Instance, answers: &[WordId]) -> Self {
        let first = instance.spelling(answers[0]);
        let mut is_telling = vec![false; instance.letters];
        for &answer in answers {
            for (&letter, &usual) in instance.spelling(answer).iter().zip(first) {
                if instance.rules.is_hard() || letter != usual {
                    is_telling[usize::from(letter)] = true;
                    is_telling[usize::from(usual)] = true;
                }
            }
        }
        Self { instance, is_telling, covered: FxHashSet::default() }
    }

    /// Notes all that the word is as good as; false if some earlier word is as good as it.
    fn cover(&mut self, word: WordId) -> bool {
        let (spelling, bits) = (self.instance.spelling(word), self.instance.letter_bits());
        let mut parts = [0; crate::word::Word::LONGEST];
        for (place, &letter) in spelling.iter().enumerate() {
            if self.is_telling[usize::from(letter)] {
                let first = spelling.iter().position(|&own| own == letter).unwrap_or(place);
                parts[first] |= u128::from(letter) << (place * bits);
            }
        }
        let outline = parts.iter().sum();
        let is_new = self.covered.insert(outline);
        if is_new && !self.instance.rules.is_hard() {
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
