//! Strict hard mode.

use gridwise_core::word::ai::{Scope, suggest};
use gridwise_core::word::{Board, Lexicon, Refusal, Row, Rules};
use gridwise_core::{Budget, Game};
use proptest::prelude::*;

use crate::support::seeded;
use crate::word_oracle::{Oracle, replay};
use crate::word_solver::solve;
use crate::word_solver::{lexicon, small_lexicon};
use crate::wordie::word;

#[test]
fn greys_may_not_return_and_yellows_must_move() {
    let mut board = Board::new(Rules::STANDARD.strict(), word("those")).unwrap();
    board.play(&word("geese")).unwrap();
    for (guess, refusal) in [
        ("goose", Err(Refusal::TooMany { letter: 'g', count: 0 })),
        ("these", Err(Refusal::TooMany { letter: 'e', count: 1 })),
        ("chose", Ok(())),
    ] {
        assert_eq!(board.clone().play(&word(guess)), refusal, "{guess}");
    }
    board.play(&word("house")).unwrap();
    assert_eq!(board.play(&word("horse")), Err(Refusal::MustMove { letter: 'h', column: 0 }));
    assert!(board.play(&word("chomp")).is_err(), "hard mode's rules hold too");
}

#[test]
fn a_strategy_for_many_words_obeys_every_row() {
    let shipped = Lexicon::shipped(5).unwrap();
    let answers = Vec::from_iter(shipped.answers().iter().step_by(5));
    let (lexicon, rules) = (lexicon(&answers, shipped.guesses()), Rules::STANDARD.strict());
    let scope = Scope { opener: Some(word("crane")), width: None };
    let solution = solve(&lexicon, rules, scope, &Budget::default(), |_| ()).unwrap();
    let strategy = solution.strategy.unwrap();
    assert_eq!(replay(&strategy, &lexicon, rules), strategy.total);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_guess_is_allowed_exactly_if_it_fits(words in prop::collection::vec("[a-c]{4}", 3)) {
        let (row, next) = (Row::scored(word(&words[0]), &word(&words[1])), word(&words[2]));
        let is_allowed = row.allows(&next).is_ok() && row.allows_strictly(&next).is_ok();
        prop_assert_eq!(is_allowed, row.fits(&next));
    }

    #[test]
    fn suggestions_agree_with_brute_force(lexicon in small_lexicon(), rows in 1..=5_usize) {
        let rules = Rules::new(lexicon.length().into(), rows, true).unwrap().strict();
        let suggestion = suggest(&lexicon, rules, &[], &Budget::default()).unwrap();
        let mut oracle = Oracle::new(&lexicon, true, !suggestion.sure).strict();
        prop_assert!(suggestion.proven);
        prop_assert_eq!(suggestion.total, oracle.total(None, rules.rows()));
    }
}
