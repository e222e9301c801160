//! How far a proof of the best opener has got.

use serde::{Deserialize, Serialize};

use super::search::{Instance, Settled, Tree, WordId};
use crate::word::Word;

/// What a stopped proof leaves, so that [`solve`](super::solve()) can go on with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    /// Stands for the lists and the rules. With any others, the checkpoint means nothing.
    problem: String,
    /// The best opener so far, and its total.
    pub(super) best: Option<(Word, u32)>,
    /// The openers that do no better.
    settled: Vec<Word>,
}

impl Checkpoint {
    pub(super) fn new(instance: &Instance, best: Option<&Tree>, settled: &Settled) -> Self {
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
    pub(super) fn settled_by(&self, instance: &Instance, best: Option<&Tree>) -> Settled {
        let settled = Settled::none(instance.words.len());
        if self.best.is_none_or(|(_, total)| best.is_some_and(|best| best.total <= total)) {
            let words: rustc_hash::FxHashSet<_> = self.settled.iter().collect();
            let known = (0..).zip(&instance.words).filter(|(_, word)| words.contains(word));
            known.for_each(|(word, _)| settled.insert(word));
        }
        settled
    }
}
