//! The themes of the puzzles that the player gets wrong most often.

use std::collections::BTreeMap;

use gridwise_core::line::Rules;
use gridwise_core::line::puzzle::{Theme, by_id};

use super::{Progress, Score};

/// Fewer tries than this say nothing.
const LEAST_TRIES: usize = 3;
/// Puzzles are chosen so that about two in three are solved.
const USUAL_PERCENT: usize = 60;

/// The first tries at one theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weakness {
    pub theme: Theme,
    /// Those under which it was failed most often.
    pub rules: Rules,
    /// Without a hint.
    pub solved: usize,
    pub tried: usize,
}

impl Weakness {
    fn percent(&self) -> usize {
        100 * self.solved / self.tried
    }
}

impl Progress {
    /// The weakest first.
    pub fn weak_themes(&self) -> Vec<Weakness> {
        let mut themes: BTreeMap<Theme, Vec<_>> = BTreeMap::new();
        for (puzzle, &score) in self.puzzles.iter().filter_map(|(&id, it)| Some((by_id(id)?, it))) {
            themes.entry(puzzle.theme).or_default().push((puzzle.setup.rules, score));
        }
        let weakness = |(theme, tries): (Theme, Vec<(Rules, Score)>)| {
            let missed = Vec::from_iter(tries.iter().filter(|it| it.1 != Score::Clean));
            let misses = |rules| missed.iter().filter(|it| it.0 == rules).count();
            let rules = missed.iter().map(|it| it.0).max_by_key(|&rules| misses(rules))?;
            Some(Weakness { theme, rules, solved: tries.len() - missed.len(), tried: tries.len() })
        };
        let mut weak = Vec::from_iter(themes.into_iter().filter_map(weakness));
        weak.retain(|it| it.tried >= LEAST_TRIES && it.percent() < USUAL_PERCENT);
        weak.sort_by_key(Weakness::percent);
        weak
    }
}
