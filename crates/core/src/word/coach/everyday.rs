//! Everyday advice: the best guess among the words that people know.

use super::candidates::Candidates;
use crate::Budget;
use crate::word::ai::{self, Weighted};
use crate::word::commonness::Commonness;
use crate::word::{Lexicon, Row, Rules, Word};

/// Lists with fewer common English words than this are taken to be about something else, and their answers serve.
const FEWEST_PROBES: usize = 500;
/// Beyond these numbers an even sample stands in.
const MOST_PROBES: usize = 3000;
const MOST_ANSWERS: usize = 3500;
/// Beyond so many answers, the least likely are left out: those that make up one part in `NEGLIGIBLE` of the odds.
const ALL_ANSWERS: usize = 100;
const NEGLIGIBLE: u64 = 50;
/// Answers times guesses times rollouts, which sets how many guesses are rolled out.
const WORK: usize = 8_000_000;
const MOST_ROLLOUTS: usize = 24;
/// A word of daily use is preferred to another that is better by less than so many guesses.
const FAMILIARITY: f32 = 0.01;
const BOOK_NODES: u64 = 200_000_000;

/// The advice, and the mean number of guesses that the coach expects to need with it and with the guess played.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub advice: Word,
    pub mean: f64,
    pub played: f64,
}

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
        match self.opener {
            Some(opener) if clues.is_empty() => Some(opener),
            _ => Some(self.compare(clues, left, None)?.advice),
        }
    }

    pub(super) fn compare(
        &self,
        clues: &[Row],
        left: &Candidates,
        played: Option<Word>,
    ) -> Option<Estimate> {
        let answers = sample(left);
        let likeliest = self.likeliest(left);
        let fallback = *likeliest.first()?;
        let mut guesses = self.probes.clone();
        guesses.retain(|probe| self.rules.allows(clues, probe));
        guesses = thin(&guesses, MOST_PROBES);
        let probes = guesses.len();
        let mut place = |word: Word| {
            let added =
                || guesses[probes..].iter().position(|&own| own == word).map(|at| probes + at);
            guesses[..probes].binary_search(&word).ok().or_else(added).unwrap_or_else(|| {
                guesses.push(word);
                guesses.len() - 1
            })
        };
        let choices = match self.opener {
            Some(opener) if clues.is_empty() => vec![place(opener)],
            _ => {
                // Among equals the first wins, and that should be a word that can.
                let mut choices = Vec::from_iter(likeliest.into_iter().map(&mut place));
                let own = choices.clone();
                choices.extend((0..probes).filter(|probe| !own.contains(probe)));
                choices
            }
        };
        let played = played.map(place);
        let rows = self.rules.rows() - clues.len() as u8;
        let Some(mut estimator) = ai::estimator(&answers, &guesses, probes, self.rules, rows)
        else {
            return Some(Estimate { advice: fallback, mean: 0.0, played: 0.0 });
        };

        let mut shortlist = Vec::from_iter(choices.iter().map(|&at| (estimator.glance(at), at)));
        shortlist.sort_by(|a, b| a.0.total_cmp(&b.0));
        shortlist.truncate((self.work / (answers.len() * guesses.len())).clamp(1, MOST_ROLLOUTS));
        let merit = |&(mean, at): &(f32, usize)| {
            let is_everyday = self.lexicon.commonness(&guesses[at]) == Commonness::Everyday;
            if is_everyday { mean } else { mean + FAMILIARITY }
        };
        let means = shortlist.into_iter().map(|(_, at)| (estimator.roll_out(at), at));
        let (mean, at) = means.min_by(|a, b| merit(a).total_cmp(&merit(b)))?;
        let other = played.filter(|&played| played != at);
        let played = other.map_or(mean, |played| estimator.roll_out(played));
        Some(Estimate { advice: guesses[at], mean: mean.into(), played: played.into() })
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
        thin(&Vec::from_iter(likeliest.map(|&(word, _)| word)), MOST_PROBES)
    }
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
    let evaluation = ai::evaluate(lexicon, rules, &[], opener, &Budget::nodes(BOOK_NODES))?;
    Some((evaluation.total, evaluation.sure))
}
