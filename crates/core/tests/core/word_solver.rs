//! Wordie's exact solver, against brute force and published totals.

use std::num::NonZeroUsize;

use gridwise_core::word::ai::{self, Checkpoint, Progress, Scope, Solution, SolveError};
use gridwise_core::word::{Lexicon, Rules, Word};
use gridwise_core::{Budget, Random};
use proptest::prelude::*;

use crate::support::{corpus, seeded};
use crate::word_lists::list;
use crate::word_oracle::{Oracle, replay};
use crate::wordie::word;

pub fn lexicon(answers: &[impl ToString], guesses: &[impl ToString]) -> Lexicon {
    let answers: Vec<_> = answers.iter().map(ToString::to_string).collect();
    let guesses: Vec<_> = guesses.iter().map(ToString::to_string).chain(answers.clone()).collect();
    Lexicon::from_lists(Some(list(&answers.join("\n"))), Some(list(&guesses.join("\n"))), None)
        .unwrap()
}

pub fn corpus_lexicon(answers: usize, guesses: usize) -> Lexicon {
    let read =
        |name| Some(list(&std::fs::read_to_string(corpus(&format!("words/{name}.txt"))).unwrap()));
    Lexicon::from_lists(
        read(format!("answers-{answers}")),
        read(format!("guesses-{guesses}")),
        None,
    )
    .unwrap()
}

/// Small lists of few letters, whose words repeat them and differ little.
pub fn small_lexicon() -> impl Strategy<Value = Lexicon> {
    let spellings = ["[a-e]{4}", "[a-c]{5}", "[a-j]ig[hk][st]", "[a-f]{2}xyz[a-c]", "[ab]{9}[a-f]"];
    prop::sample::select(spellings.to_vec()).prop_flat_map(|spelling| {
        let words = |count| prop::collection::vec(spelling, count);
        (words(1..14), words(0..12)).prop_map(|(answers, guesses)| lexicon(&answers, &guesses))
    })
}

/// Without a checkpoint.
pub fn solve(
    lexicon: &Lexicon,
    rules: Rules,
    scope: Scope,
    budget: &Budget,
    on_progress: impl FnMut(Progress) + Send,
) -> Result<Solution, SolveError> {
    Ok(ai::solve(lexicon, rules, scope, budget, |_| None, on_progress)?.0)
}

/// The total of a solution that is proven and that replays.
fn proven(lexicon: &Lexicon, rules: Rules, opener: Option<Word>, budget: &Budget) -> Option<u32> {
    let solution = solve(lexicon, rules, Scope { opener, width: None }, budget, |_| ()).unwrap();
    assert!(solution.proven && !solution.stopped);
    let strategy = solution.strategy?;
    assert_eq!(replay(&strategy, lexicon, rules), strategy.total);
    assert!(opener.is_none_or(|opener| opener == strategy.opener));
    Some(strategy.total)
}

/// The shipped five-letter answers that end alike, which are hard to tell apart, and every so-many-th guess.
fn rhymes(ending: &str, count: usize, stride: usize) -> Lexicon {
    let shipped = Lexicon::shipped(5).unwrap();
    let mut answers = shipped.answers().to_vec();
    answers.retain(|answer| answer.to_string().ends_with(ending));
    Random::new(1).shuffle(&mut answers);
    answers.truncate(count);
    lexicon(&answers, &Vec::from_iter(shipped.guesses().iter().step_by(stride)))
}

#[test]
fn rhymes_with_guesses_in_several_blocks_agree_with_brute_force() {
    for (ending, rows, hard) in
        [("er", 4, false), ("ch", 3, false), ("y", 4, false), ("er", 4, true)]
    {
        let (lexicon, rules) = (rhymes(ending, 12, 130), Rules::new(5, rows, hard).unwrap());
        let total = Oracle::new(&lexicon, hard, false).total(None, rules.rows());
        assert_eq!(proven(&lexicon, rules, None, &Budget::default()), total, "{ending}");
    }
}

#[test]
fn dropping_guesses_that_split_alike_loses_no_best_opener() {
    // A given opener is always tried, while a free choice among so many is made from a narrowed table.
    let (lexicon, budget) = (rhymes("er", 60, 30), Budget::default());
    for hard in [false, true] {
        let rules = Rules::new(5, 8, hard).unwrap();
        let total = |opener| solve(&lexicon, rules, Scope { opener, width: None }, &budget, |_| ());
        let total = |opener| Some(total(opener).unwrap().strategy?.total);
        let least = lexicon.guesses().iter().filter_map(|&opener| total(Some(opener))).min();
        assert_eq!(total(None), Some(least.unwrap()));
    }
}

#[test]
fn threads_and_a_tiny_cache_change_no_total() {
    let lexicon = rhymes("e", 230, 8);
    for hard in [false, true] {
        let rules = Rules::new(5, 7, hard).unwrap();
        let total = proven(&lexicon, rules, None, &Budget::default());
        let budget = Budget { threads: 3, memory: 100_000, ..Budget::default() };
        assert!(total.is_some());
        assert_eq!(proven(&lexicon, rules, None, &budget), total);
    }
}

#[test]
fn an_alphabet_too_large_for_a_byte_is_solved() {
    let letter = |code: u32| char::from_u32(0x4e00 + code).unwrap();
    let spell = |n: u32| String::from_iter([n % 7, 10 + n % 11, 30 + n, 200 + n].map(letter));
    let lexicon = lexicon(&Vec::from_iter((0..140).map(spell)), &[""; 0]);
    let rules = Rules::new(4, 20, false).unwrap();
    let scope = Scope { opener: None, width: NonZeroUsize::new(2) };
    let strategy =
        solve(&lexicon, rules, scope, &Budget::default(), |_| ()).unwrap().strategy.unwrap();
    assert_eq!(replay(&strategy, &lexicon, rules), strategy.total);
}

#[test]
fn a_stopped_search_gives_the_best_so_far() {
    let (lexicon, budget) = (Lexicon::shipped(5).unwrap(), Budget::default());
    let mut heard = None;
    let solution = solve(&lexicon, Rules::STANDARD, Scope::default(), &budget, |progress| {
        heard = progress.best;
        progress.best.inspect(|_| budget.stop.raise());
    });
    let Ok(Solution { strategy: Some(strategy), proven: false, stopped: true, .. }) = solution
    else {
        panic!("{solution:?}");
    };
    assert_eq!(heard, Some((strategy.opener, replay(&strategy, &lexicon, Rules::STANDARD))));
}

#[test]
fn a_stopped_proof_goes_on_from_its_checkpoint_and_from_no_other() {
    let (lexicon, scope) = (rhymes("e", 230, 8), Scope::default());
    let go = |rules, from: Option<Checkpoint>, most: usize| {
        let (budget, mut counts) = (Budget::default(), Vec::new());
        let (solution, checkpoint) = ai::solve(
            &lexicon,
            rules,
            scope,
            &budget,
            |_| from,
            |progress| {
                counts.extend((progress.of > 1000).then_some(progress.done));
                counts.iter().filter(|&&done| done >= most).for_each(|_| budget.stop.raise());
            },
        )
        .unwrap();
        (solution, checkpoint.unwrap(), counts[0])
    };
    let (stopped, checkpoint, _) = go(Rules::STANDARD, None, 100);
    assert!(stopped.stopped && !stopped.proven && checkpoint.settled() >= 100);

    let (resumed, _, first_count) = go(Rules::STANDARD, Some(checkpoint.clone()), usize::MAX);
    assert!(resumed.proven && first_count > checkpoint.settled());
    let total = replay(&resumed.strategy.unwrap(), &lexicon, Rules::STANDARD);
    assert_eq!(Some(total), proven(&lexicon, Rules::STANDARD, None, &Budget::default()));

    let (_, _, first_count) = go(Rules::new(5, 7, false).unwrap(), Some(checkpoint), 1);
    assert_eq!(first_count, 1);
}

#[test]
fn an_unknown_opener_is_refused() {
    let scope = Scope { opener: Some(word("zzzzz")), width: None };
    let solution = solve(&rhymes("er", 5, 999), Rules::STANDARD, scope, &Budget::default(), |_| ());
    assert_eq!(solution, Err(SolveError::UnknownOpener(word("zzzzz"))));
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn the_published_totals_are_proven() {
    let (first, later) = (corpus_lexicon(2315, 12972), corpus_lexicon(2309, 14855));
    for (lexicon, opener, rows, hard, total) in [
        (&first, "salet", 6, false, 7920),
        (&first, "salet", 5, false, 7920),
        (&first, "salet", 6, true, 8122),
        (&first, "salet", 7, true, 8116),
        (&first, "palet", 5, true, 8206),
        (&later, "tarse", 6, false, 7883),
        (&later, "salet", 6, false, 7894),
        (&later, "salet", 6, true, 8097),
    ] {
        let rules = Rules::new(5, rows, hard).unwrap();
        assert_eq!(proven(lexicon, rules, Some(word(opener)), &Budget::default()), Some(total));
    }
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn ten_guesses_wide_finds_the_best_opener() {
    let (lexicon, scope) =
        (corpus_lexicon(2315, 12972), Scope { opener: None, width: NonZeroUsize::new(10) });
    let solution = solve(&lexicon, Rules::STANDARD, scope, &Budget::default(), |_| ()).unwrap();
    let strategy = solution.strategy.unwrap();
    assert_eq!(
        (strategy.opener, replay(&strategy, &lexicon, Rules::STANDARD)),
        (word("salet"), 7920)
    );
    assert!(!solution.proven);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_lists_agree_with_brute_force(
        lexicon in small_lexicon(),
        rows in 1..=6_usize,
        hard: bool,
        opener: Option<prop::sample::Index>,
    ) {
        let rules = Rules::new(lexicon.length().into(), rows, hard).unwrap();
        let opener = opener.map(|index| *index.get(lexicon.guesses()));
        let total = Oracle::new(&lexicon, hard, false).total(opener, rules.rows());
        prop_assert_eq!(proven(&lexicon, rules, opener, &Budget::default()), total);

        let narrow = Scope { opener, width: NonZeroUsize::new(1) };
        let narrow = solve(&lexicon, rules, narrow, &Budget::default(), |_| ()).unwrap();
        let narrow_total = narrow.strategy.map(|strategy| replay(&strategy, &lexicon, rules));
        prop_assert!(!narrow.proven || narrow_total == total);
    }
}
