//! Wordie solved by trying everything, and a checker of strategies. Neither shares code with the solver.

use std::collections::{BTreeMap, HashMap};

use gridwise_core::word::ai::Strategy;
use gridwise_core::word::{Lexicon, Rules, Word};

use crate::wordie::{plain_allows, plain_score};

pub struct Oracle<'a> {
    lexicon: &'a Lexicon,
    hard: bool,
    strict: bool,
    /// Whether a miss counts as one guess more than there are rows. If not, it is never allowed.
    counts_misses: bool,
    /// By guess, then by answer.
    marks: Vec<Vec<String>>,
    known: HashMap<(Vec<usize>, Vec<usize>, u8), Option<u32>>,
}

impl<'a> Oracle<'a> {
    pub fn new(lexicon: &'a Lexicon, hard: bool, counts_misses: bool) -> Self {
        let row =
            |guess| lexicon.answers().iter().map(|answer| plain_score(guess, answer)).collect();
        let marks = lexicon.guesses().iter().map(row).collect();
        Self { lexicon, hard, strict: false, counts_misses, marks, known: HashMap::new() }
    }

    pub fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    /// The least total from an empty board.
    pub fn total(&mut self, opener: Option<Word>, rows: u8) -> Option<u32> {
        let set = Vec::from_iter(0..self.lexicon.answers().len());
        let legal = Vec::from_iter(0..self.lexicon.guesses().len());
        match opener.map(|opener| self.lexicon.guesses().binary_search(&opener).unwrap()) {
            Some(opener) => self.after(opener, &set, &legal, rows),
            None => self.best(set, &legal, rows),
        }
    }

    fn best(&mut self, set: Vec<usize>, legal: &[usize], rows: u8) -> Option<u32> {
        if rows == 0 {
            return self.counts_misses.then_some(set.len() as u32);
        } else if set.len() <= usize::from(rows).min(2) {
            return Some(2 * set.len() as u32 - 1);
        }
        let key = (set, if self.hard { legal.to_vec() } else { Vec::new() }, rows);
        if let Some(&total) = self.known.get(&key) {
            return total;
        }
        let splits =
            |marks: &[String]| key.0.iter().any(|&answer| marks[answer] != marks[key.0[0]]);
        let useful = Vec::from_iter(legal.iter().filter(|&&guess| splits(&self.marks[guess])));
        let total =
            useful.iter().filter_map(|&&guess| self.after(guess, &key.0, legal, rows)).min();
        self.known.insert(key, total);
        total
    }

    fn after(&mut self, guess: usize, set: &[usize], legal: &[usize], rows: u8) -> Option<u32> {
        let mut groups = BTreeMap::<&str, Vec<usize>>::new();
        for &answer in set {
            groups.entry(&self.marks[guess][answer]).or_default().push(answer);
        }
        let (words, mut total) = (self.lexicon.guesses(), set.len() as u32);
        for group in Vec::from_iter(groups.into_values()) {
            if self.lexicon.answers()[group[0]] == words[guess] {
                continue;
            }
            let marks = &self.marks[guess][group[0]];
            let is_legal = |&next: &usize| allows(self.strict, &words[guess], marks, &words[next]);
            let narrowed =
                self.hard.then(|| Vec::from_iter(legal.iter().copied().filter(is_legal)));
            total += self.best(group, narrowed.as_deref().unwrap_or(legal), rows - 1)?;
        }
        Some(total)
    }
}

fn allows(strict: bool, guess: &Word, marks: &str, next: &Word) -> bool {
    if strict { plain_score(guess, next) == marks } else { plain_allows(guess, marks, next) }
}

/// Plays every answer through the strategy, which may go only by the colours seen, and returns the total.
pub fn replay(strategy: &Strategy, lexicon: &Lexicon, rules: Rules) -> u32 {
    assert_eq!(strategy.lines.len(), lexicon.answers().len());
    let mut decisions = HashMap::new();
    for (line, answer) in strategy.lines.iter().zip(lexicon.answers()) {
        assert_eq!(line.iter().position(|guess| guess == answer), Some(line.len() - 1));
        assert!(line[0] == strategy.opener && line.len() <= usize::from(rules.rows()));
        let mut seen: Vec<(Word, String)> = Vec::new();
        for guess in line {
            assert!(lexicon.guesses().binary_search(guess).is_ok());
            assert_eq!(decisions.entry(seen.clone()).or_insert(guess), &guess, "after {seen:?}");
            assert!(
                !rules.is_hard()
                    || seen.iter().all(|(old, marks)| allows(rules.is_strict(), old, marks, guess))
            );
            seen.push((*guess, plain_score(guess, answer)));
        }
    }
    strategy.lines.iter().map(|line| line.len() as u32).sum()
}
