//! Everyday advice: the best guess among the words that people know.

use itertools::Itertools;

use super::candidates::Candidates;
use super::scores;
use crate::Budget;
use crate::word::ai::{self, Estimator, Weighted};
use crate::word::commonness::Commonness;
use crate::word::{Lexicon, Row, Rules, Word};

/// Lists with fewer common English words than this are taken to be about something else, and their answers serve.
const FEWEST_PROBES: usize = 500;
/// Beyond these numbers an even sample stands in, which keeps the table of their marks under 40 MB.
const MOST_PROBES: usize = 3000;
const MOST_ANSWERS: usize = 2800;
const MOST_LIKELIEST: usize = 1000;
/// Beyond so many answers, the least likely are left out: those that make up one part in `NEGLIGIBLE` of the odds.
const ALL_ANSWERS: usize = 100;
const NEGLIGIBLE: u64 = 50;
/// Answers times guesses times rollouts, which sets how many guesses are rolled out.
const WORK: usize = 16_000_000;
const MOST_ROLLOUTS: usize = 48;
/// A word of daily use is preferred to another that is better by less than so many guesses.
const FAMILIARITY: f32 = 0.01;
const BOOK_NODES: u64 = 200_000_000;
const BOOK_MEMORY: usize = 256 << 20;

/// Gives everyday advice for one kind of game. The same clues always get the same advice.
pub struct Adviser<'a> {
    lexicon: &'a Lexicon,
    rules: Rules,
    /// The words that may be advised although they cannot be the answer.
    probes: Vec<Word>,
    opener: Option<Word>,
    work: usize,
}

impl<'a> Adviser<'a> {
    /// For games with these lists and rules.
    pub fn new(lexicon: &'a Lexicon, rules: Rules) -> Self {
        let mut probes = lexicon.guesses().to_vec();
        probes.retain(|word| lexicon.commonness(word) <= Commonness::Common);
        if probes.len() < FEWEST_PROBES {
            probes.extend(lexicon.answers().iter().filter(|word| !lexicon.denies(word)));
            probes.sort();
            probes.dedup();
        }
        let opener = ai::book::everyday(lexicon, rules).map(|entry| entry.opener);
        Self { lexicon, rules, probes, opener, work: WORK }
    }

    /// One that ignores the book of openers and takes a second or two over an empty board, to make that book.
    pub fn thorough(self) -> Self {
        Self { opener: None, work: usize::MAX, ..self }
    }

    /// The guess to play after these clues, which leave a row and these candidates. None if there is no candidate.
    pub fn advise(&self, clues: &[Row], left: &Candidates) -> Option<Word> {
        if let Some(opener) = self.opener.filter(|_| clues.is_empty()) {
            return Some(opener);
        }
        let likeliest = self.likeliest(left);
        let Some(mut trial) = self.trial(clues, left, &likeliest) else {
            return likeliest.first().copied();
        };
        let unfamiliarity = |word: &Word| {
            let is_everyday = self.lexicon.commonness(word) == Commonness::Everyday;
            if is_everyday { 0.0 } else { FAMILIARITY }
        };
        // Among equals the first wins, and that should be a word that can.
        let choices = trial.named.iter().copied().chain(0..trial.probes).unique();
        let mut shortlist = Vec::from_iter(
            choices.map(|at| (trial.estimator.glance(at) + unfamiliarity(&trial.guesses[at]), at)),
        );
        shortlist.sort_by(|a, b| a.0.total_cmp(&b.0));
        shortlist.truncate((self.work / trial.size).clamp(1, MOST_ROLLOUTS));
        let merits = shortlist.into_iter().map(|(_, at)| {
            (trial.estimator.roll_out(at) + unfamiliarity(&trial.guesses[at]), trial.guesses[at])
        });
        Some(merits.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    /// From 99 for a guess that is as good as the `advice` in this position, to 0 for a wasted one.
    pub fn skill(&self, clues: &[Row], left: &Candidates, advice: Word, guess: Word) -> u8 {
        let left = left.levelled();
        let is_last_row = clues.len() + 1 >= usize::from(self.rules.rows());
        let cost = if guess == advice {
            0.0
        } else if is_last_row {
            1.0 - f64::from(left.odds(&guess)) / f64::from(left.odds(&advice).max(1))
        } else if !left.contains(&guess) && left.split(&guess).len() <= 1 {
            1.0
        } else {
            let named = [vec![advice], left.neighbours(guess)].concat();
            self.trial(clues, &left, &named).map_or(
                0.0,
                |Trial { mut estimator, named, .. }| {
                    let advised = estimator.roll_out(named[0]);
                    let own = named[1..].iter().map(|&at| estimator.roll_out(at));
                    f64::from(own.fold(f32::INFINITY, f32::min) - advised)
                },
            )
        };
        scores::skill(cost)
    }

    /// None if there is no candidate, or if the words have too many different letters.
    fn trial(&self, clues: &[Row], left: &Candidates, named: &[Word]) -> Option<Trial> {
        let answers = sample(left);
        let mut guesses = self.probes.clone();
        guesses.retain(|probe| self.rules.allows(clues, probe));
        guesses = thin(&guesses, MOST_PROBES);
        let probes = guesses.len();
        let place = |word: &Word| {
            guesses[..probes].binary_search(word).unwrap_or_else(|_| {
                guesses.push(*word);
                guesses.len() - 1
            })
        };
        let named = named.iter().map(place).collect();
        let rows = self.rules.rows() - clues.len() as u8;
        let estimator = ai::estimator(&answers, &guesses, probes, self.rules, rows)?;
        Some(Trial { estimator, size: answers.len() * guesses.len(), guesses, probes, named })
    }

    /// The candidates that may be advised however rare they are, since no other is likelier. Offensive words and
    /// plurals come into it only when nothing else is left.
    fn likeliest(&self, left: &Candidates) -> Vec<Word> {
        let may_name = |(word, _): &Weighted| {
            self.lexicon.suggests(word)
                || !self.lexicon.denies(word) && self.lexicon.commonness(word) <= Commonness::Rare
        };
        let mut words = left.weighted.to_vec();
        if words.iter().any(may_name) {
            words.retain(may_name);
        }
        let most = words.first().map_or(0, |&(_, weight)| weight);
        let likeliest = words.iter().take_while(|&&(_, weight)| weight == most);
        thin(&Vec::from_iter(likeliest.map(|&(word, _)| word)), MOST_LIKELIEST)
    }
}

/// One position, ready for guesses to be valued in it.
struct Trial {
    estimator: Box<dyn Estimator>,
    /// The probes, and then those of the named words that are none.
    guesses: Vec<Word>,
    probes: usize,
    /// The place of each named word among the guesses.
    named: Vec<usize>,
    /// Answers times guesses.
    size: usize,
}

/// The candidates that matter to an estimate, in alphabetical order.
fn sample(left: &Candidates) -> Vec<Weighted> {
    let mut words = left.weighted.to_vec();
    let (least, mut spare) =
        (words.first().map_or(0, |&(_, most)| most), left.weight() / NEGLIGIBLE);
    while words.len() > ALL_ANSWERS
        && let Some(&(_, weight)) = words.last()
        && weight < least
        && u64::from(weight) <= spare
    {
        spare -= u64::from(weight);
        words.pop();
    }
    words = thin(&words, MOST_ANSWERS);
    words.sort();
    words
}

fn thin<T: Copy>(items: &[T], most: usize) -> Vec<T> {
    items.iter().step_by(items.len().div_ceil(most).max(1)).copied().collect()
}

/// For the book: the guesses that all answers take after an opener, and whether every one is found in time.
pub fn opener_total(lexicon: &Lexicon, rules: Rules, opener: Word) -> Option<(u32, bool)> {
    let budget = Budget { memory: BOOK_MEMORY, ..Budget::nodes(BOOK_NODES) };
    let evaluation = ai::evaluate(lexicon, rules, &[], opener, &budget)?;
    Some((evaluation.total, evaluation.sure))
}
