//! Quick estimates for answers that are not equally likely, where the exact search does not apply.
//!
//! A guess is valued by a rollout: every answer is played to the end, each later guess being the one that looks best
//! by the groups that it makes. So a value is the true mean of some strategy, and a little above that of the best.

use std::cmp::Reverse;

use super::instance::{Instance, WordId};
use super::lanes::Lane;
use super::patterns::{Answer, Column, PatternTable};
use super::split::SURPLUS;
use crate::Budget;
use crate::deadline::Deadline;
use crate::word::{Row, Rules, Word};

/// The guesses that an answer costs after the rows have run out. It is high, since people mind losing.
const MISS: f32 = 4.0;

/// A word that may be the answer, and its odds.
pub type Weighted = (Word, u32);

/// Values guesses for one position, as the mean number of guesses needed from there.
pub trait Estimator {
    /// By the groups that it makes alone: quick, and good for choosing what to roll out.
    fn glance(&mut self, guess: usize) -> f32;
    fn roll_out(&mut self, guess: usize) -> f32;
}

/// `answers` are sorted by word. An estimator knows a guess by its place in `guesses`, and after it plays only the
/// first `probes` of them, or the likeliest answers. None if the words have too many different letters.
pub fn estimator(
    answers: &[Weighted],
    guesses: &[Word],
    probes: usize,
    rules: Rules,
    rows: u8,
) -> Option<Box<dyn Estimator>> {
    let words = Vec::from_iter(answers.iter().map(|&(word, _)| word));
    let instance = Instance::new(&words, guesses.iter().copied(), rules, rows)?;
    let mut next = words.len()..;
    let column = |guess| words.binary_search(guess).ok().or_else(|| next.next());
    let columns = guesses.iter().filter_map(column).map(|column| column as Column).collect();
    let weights = answers.iter().map(|&(_, weight)| weight as f32).collect();
    Some(if instance.fits_bytes() {
        Box::new(Rollouts::<u8>::new(instance, weights, columns, probes)?)
    } else {
        Box::new(Rollouts::<u16>::new(instance, weights, columns, probes)?)
    })
}

struct Rollouts<T> {
    instance: Instance,
    table: PatternTable<T>,
    /// By answer.
    weights: Vec<f32>,
    /// All answers. In this and every other set the likeliest come first.
    set: Vec<Answer>,
    /// By guess.
    columns: Vec<Column>,
    probes: usize,
    /// For each row of marks, the weight of the answers that earn it. All 0 between uses.
    sums: Vec<f32>,
    /// The marks of each group, and the weight of its likeliest answer.
    groups: Vec<(T, f32)>,
    /// What a group costs for each unit of weight, beyond a perfect split, by its weight over its likeliest answer's.
    surplus: Vec<f32>,
}

impl<T: Lane> Estimator for Rollouts<T> {
    fn glance(&mut self, guess: usize) -> f32 {
        let set = std::mem::take(&mut self.set);
        let mean = self.likely_total(self.columns[guess], &set, self.instance.rows);
        self.set = set;
        mean / self.weight(&self.set)
    }

    fn roll_out(&mut self, guess: usize) -> f32 {
        let (set, probes) = (self.set.clone(), self.columns[..self.probes].to_vec());
        self.total(self.columns[guess], &set, &probes, self.instance.rows) / self.weight(&set)
    }
}

impl<T: Lane> Rollouts<T> {
    fn new(
        instance: Instance,
        weights: Vec<f32>,
        columns: Vec<Column>,
        probes: usize,
    ) -> Option<Self> {
        let (words, answers) = ((0..instance.words.len() as WordId).collect(), instance.answers);
        let never = Deadline::start(&Budget::default());
        let table = PatternTable::new(&instance, words, answers, &never).ok()?;
        let mut set = Vec::from_iter(0..answers as Answer);
        set.sort_by_key(|&answer| Reverse(weights[usize::from(answer)] as u32));
        let surplus =
            |size: usize| if size > 2 { SURPLUS * (size as f32).ln().powi(2) } else { 0.0 };
        Some(Self {
            sums: vec![0.0; instance.patterns()],
            groups: vec![(T::ZERO, 0.0); answers],
            surplus: (0..=answers + 1).map(surplus).collect(),
            instance,
            table,
            weights,
            set,
            columns,
            probes,
        })
    }

    fn weight(&self, set: &[Answer]) -> f32 {
        set.iter().map(|&answer| self.weights[usize::from(answer)]).sum()
    }

    /// Guesses times weight, summed over the set, when play starts with this guess.
    fn total(&mut self, guess: Column, set: &[Answer], probes: &[Column], rows: u8) -> f32 {
        let mut marked = Vec::from_iter(self.table.column(guess, set).zip(set.iter().copied()));
        marked.retain(|&(_, answer)| Column::from(answer) != guess);
        marked.sort_by_key(|&(marks, _)| marks);
        let mut total = self.weight(set);
        for group in marked.chunk_by(|a, b| a.0 == b.0) {
            let group = Vec::from_iter(group.iter().map(|&(_, answer)| answer));
            total += match group[..] {
                _ if rows == 1 => MISS * self.weight(&group),
                [_] => self.weight(&group),
                _ => self.total_after(guess, &group, probes, rows - 1),
            };
        }
        total
    }

    /// The total of a group that `last` has left.
    fn total_after(&mut self, last: Column, set: &[Answer], probes: &[Column], rows: u8) -> f32 {
        let legal;
        let probes = if self.instance.rules.is_hard() {
            legal = self.still_legal(probes, last, set[0]);
            &legal
        } else {
            probes
        };
        let guess = self.choose(set, probes, rows);
        self.total(guess, set, probes, rows)
    }

    fn still_legal(&self, probes: &[Column], last: Column, answer: Answer) -> Vec<Column> {
        let word = |column| &self.instance.words[column as usize];
        let row = [Row::scored(*word(last), word(answer.into()))];
        let is_legal = |&probe: &Column| self.instance.rules.allows(&row, word(probe));
        probes.iter().copied().filter(is_legal).collect()
    }

    /// The guess that looks best.
    fn choose(&mut self, set: &[Answer], probes: &[Column], rows: u8) -> Column {
        let (weight, most) = (self.weight(set), self.weights[usize::from(set[0])]);
        let mut best = (f32::INFINITY, Column::from(set[0]));
        // With two rows, even a likely word may leave too many for the last.
        if rows == 1 || rows > 2 && 2.0 * most >= weight {
            return best.1;
        }
        let likeliest =
            set.partition_point(|&answer| 2.0 * self.weights[usize::from(answer)] > most);
        let own = set[..likeliest].iter().map(|&answer| Column::from(answer));
        for (turn, guess) in own.chain(probes.iter().copied()).enumerate() {
            // No guess from outside the set takes fewer than two for each answer.
            if turn >= likeliest && best.0 <= 2.0 * weight {
                break;
            }
            let total = self.likely_total(guess, set, rows);
            if total < best.0 {
                best = (total, guess);
            }
        }
        best.1
    }

    /// Supposes that each group's likeliest answer is guessed next, and that this tells nearly all the others apart.
    fn likely_total(&mut self, guess: Column, set: &[Answer], rows: u8) -> f32 {
        let mut groups = 0;
        let mut won = 0.0;
        for (marks, &answer) in self.table.column(guess, set).zip(set) {
            let (weight, sum) = (self.weights[usize::from(answer)], &mut self.sums[marks.index()]);
            self.groups[groups] = (marks, weight);
            groups += usize::from(*sum == 0.0);
            *sum += weight;
            if Column::from(answer) == guess {
                won = weight;
            }
        }
        let (next, later) = match rows {
            1 => (MISS, MISS),
            2 => (1.0, 1.0 + MISS),
            _ => (1.0, 2.0),
        };
        let mut total = -won * next;
        for &(marks, most) in &self.groups[..groups] {
            let sum = std::mem::take(&mut self.sums[marks.index()]);
            let surplus = self.surplus[(sum / most + 0.5) as usize];
            total += sum * (1.0 + surplus) + most * next + (sum - most) * later;
        }
        total
    }
}
