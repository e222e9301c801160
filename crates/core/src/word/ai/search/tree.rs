//! Decision trees, and what is known of a set's best total.

use std::sync::Arc;

use itertools::Itertools;

use super::instance::{Instance, WordId};
use crate::word::{Word, score};

/// Guesses, summed over the answers of a set.
pub type Total = u32;
/// The total of a set that cannot be finished in the rows left. Sums of totals saturate here.
pub const NEVER: Total = Total::MAX;

#[derive(Clone)]
pub struct Tree {
    pub guess: WordId,
    pub total: Total,
    /// How to go on in each group, known by its first answer. A group with no branch is guessed word by word.
    pub branches: Option<Arc<[(WordId, Tree)]>>,
}

#[derive(Clone)]
pub enum Value {
    /// A floor; a search for the sharpest guess might raise it.
    Rough(Total),
    /// A floor that only trying guesses can raise.
    AtLeast(Total),
    Exact(Tree),
}

impl Value {
    pub fn floor(&self) -> Total {
        match self {
            Self::Rough(floor) | Self::AtLeast(floor) => *floor,
            Self::Exact(tree) => tree.total,
        }
    }
}

impl Tree {
    pub fn leaf(guess: WordId, total: Total) -> Self {
        Self { guess, total, branches: None }
    }

    /// For each answer in order, the guesses that find it.
    pub fn lines(&self, instance: &Instance) -> Vec<Vec<Word>> {
        let mut lines = vec![Vec::new(); instance.answers];
        let answers: Vec<_> = (0..instance.answers as WordId).collect();
        self.follow(instance, &answers, &mut lines);
        lines
    }

    fn follow(&self, instance: &Instance, set: &[WordId], lines: &mut [Vec<Word>]) {
        let guess = instance.word(self.guess);
        set.iter().for_each(|&answer| lines[answer as usize].push(guess));
        let others = set.iter().copied().filter(|&answer| answer != self.guess);
        let branches = self.branches.as_deref().unwrap_or_default();
        let groups = others.into_group_map_by(|&answer| score(&guess, &instance.word(answer)));
        for group in groups.values() {
            let branch = branches.iter().find(|(first, _)| *first == group[0]);
            let word_by_word = Self::leaf(group[0], 0);
            branch.map_or(&word_by_word, |(_, tree)| tree).follow(instance, group, lines);
        }
    }
}
