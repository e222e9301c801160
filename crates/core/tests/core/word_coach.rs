//! Wordie's hints and reviews.

use std::time::Duration;

use gridwise_core::word::ai::{ClueError, Suggestion, suggest};
use gridwise_core::word::coach::{Figures, Played, Prior, ReviewError, figures, review};
use gridwise_core::word::{Board, Lexicon, Row, Rules, Word};
use gridwise_core::{Budget, Game, Stop};
use proptest::prelude::*;

use crate::support::seeded;
use crate::word_oracle::Oracle;
use crate::word_solver::{corpus_lexicon, lexicon, small_lexicon};
use crate::wordie::word;

fn suggested(lexicon: &Lexicon, clues: &str) -> Result<Suggestion, ClueError> {
    let clues = clues.split_whitespace().filter_map(|clue| clue.split_once(':'));
    let clues =
        clues.map(|(guess, marks)| Row { guess: word(guess), marks: marks.parse().unwrap() });
    suggest(lexicon, Rules::STANDARD, &Vec::from_iter(clues), &Budget::default())
}

/// Guesses that the board refuses are left out.
fn reviewed(lexicon: &Lexicon, rules: Rules, answer: Word, guesses: &[Word]) -> Figures {
    let mut board = Board::new(rules, answer).unwrap();
    guesses.iter().for_each(|guess| _ = board.play(guess));
    let review = figures(lexicon, &board, &Budget::default()).unwrap().unwrap();
    assert_eq!(review.rows.len(), board.rows().len());
    review
}

const IGHT: [&str; 5] = ["fight", "light", "might", "night", "sight"];

#[test]
fn clues_that_contradict_are_named() {
    let shipped = Lexicon::shipped(5).unwrap();
    for (clues, at_fault, letter) in [
        ("crane:gbbbb moist:bbbbb chump:bbbbb", vec![0, 2], Some('c')),
        ("crane:gbbbb moist:gbbbb", vec![0, 1], None),
        ("moist:bbbbb crane:ggggy", vec![1], None),
        ("geese:bbybb", vec![0], Some('e')),
        ("crane:yyybb moist:yyybb", vec![0, 1], None),
    ] {
        assert_eq!(
            suggested(&shipped, clues),
            Err(ClueError::Contradiction { clues: at_fault, letter })
        );
    }
}

#[test]
fn clues_that_leave_nothing_to_guess_say_why() {
    let shipped = Lexicon::shipped(5).unwrap();
    for (clues, error) in [
        ("crane:bbbbb qzxjv:ggggb", ClueError::NoWord { clue: 1 }),
        ("moist:bbbbb crane:ggggg", ClueError::Solved { clue: 1 }),
        (&"crane:bbbbb ".repeat(6), ClueError::NoRowLeft),
        ("cranes:bbbbbb", ClueError::WordLength { clue: 0, needed: 5, found: 6 }),
        ("crane:bbbb", ClueError::MarksLength { clue: 0, needed: 5, found: 4 }),
    ] {
        assert_eq!(suggested(&shipped, clues), Err(error));
    }
}

#[test]
fn the_guess_list_stands_in_when_no_answer_fits() {
    let suggestion = suggested(&lexicon(&["crane"], &["moist", "hoist"]), "joist:bgggg").unwrap();
    assert_eq!(suggestion.left, ["hoist", "moist"].map(word));
    assert_eq!((suggestion.is_wider, suggestion.total), (true, Some(3)));
}

#[test]
fn slurs_and_plurals_are_not_suggested() {
    // Only the slur tells all four apart at once.
    let lexicon = lexicon(&["eater", "hater", "oater", "water"], &["whore"]);
    assert_ne!(suggested(&lexicon, "").unwrap().guess, word("whore"));

    let shipped = Lexicon::shipped(5).unwrap();
    for answer in shipped.answers().iter().step_by(60) {
        let clue = format!("crane:{}", Row::scored(word("crane"), answer).marks);
        let guess = suggested(&shipped, &clue).unwrap().guess;
        let text = guess.to_string();
        assert!(!text.ends_with('s') || text.ends_with("ss") || shipped.answers().contains(&guess));
    }
}

#[test]
fn a_spent_budget_still_gives_a_guess_that_fits() {
    let clue = Row { guess: word("fuzzy"), marks: "bbbbb".parse().unwrap() };
    let budget = Budget::time(Duration::ZERO);
    let suggestion =
        suggest(&Lexicon::shipped(5).unwrap(), Rules::STANDARD, &[clue], &budget).unwrap();
    assert!(clue.fits(&suggestion.guess) && suggestion.total.is_none() && !suggestion.proven);
}

#[test]
fn every_shipped_list_has_an_opener_in_the_book() {
    // With no time at all, only the book can give a total.
    let budget = Budget::time(Duration::ZERO);
    for (length, hard) in Rules::LENGTHS.flat_map(|length| [(length, false), (length, true)]) {
        let rules = Rules::new(length, 6, hard).unwrap();
        let lexicon = Lexicon::shipped(rules.length()).unwrap();
        let suggestion = suggest(&lexicon, rules, &[], &budget).unwrap();
        assert!(suggestion.total.is_some() && lexicon.accepts(&suggestion.guess), "{rules:?}");
    }
}

#[test]
fn a_lost_game_counts_one_guess_more_than_its_rows() {
    let (lexicon, rules) = (lexicon(&IGHT, &[""; 0]), Rules::new(5, 3, true).unwrap());
    let review = reviewed(&lexicon, rules, word("sight"), &IGHT.map(word));
    assert_eq!((review.expected, review.remaining), (f64::from(1 + 2 + 3 + 4 + 4) / 5.0, 1.0));
    assert!(review.proven && review.rows.iter().all(|row| row.cost == 0.0));
}

#[test]
fn giving_up_a_sure_win_is_risky() {
    let (lexicon, rules) = (lexicon(&IGHT, &["flame"]), Rules::new(5, 3, true).unwrap());
    let row = reviewed(&lexicon, rules, word("fight"), &[word("fight")]).rows[0];
    assert_eq!((row.best, row.left), (word("flame"), 1));

    let rows = [Row::scored(word("fight"), &word("fight"))];
    let game = Played { rules, rows: &rows, answer: Some(word("fight")), prior: Prior::Listed };
    assert!(review(&lexicon, game, &Stop::default(), |_| ()).unwrap().rows[0].skill <= 74);
}

#[test]
fn with_little_memory_the_guesses_are_thinned_out_and_nothing_is_proven() {
    let (lexicon, clue) =
        (Lexicon::shipped(5).unwrap(), Row::scored(word("crane"), &word("shard")));
    let within = |memory| {
        suggest(&lexicon, Rules::STANDARD, &[clue], &Budget { memory, ..Budget::default() })
            .unwrap()
    };
    let (ample, scant) = (within(24 << 20), within(100_000));
    assert!(ample.proven && !scant.proven && scant.total >= ample.total);
    assert_eq!(within(100).total, None);
}

#[test]
fn a_review_can_be_stopped() {
    let (board, budget) = (Board::new(Rules::STANDARD, word("qwert")).unwrap(), Budget::default());
    budget.stop.raise();
    assert_eq!(figures(&lexicon(&IGHT, &[""; 0]), &board, &budget), Err(ReviewError::Stopped));
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn the_published_second_guesses_are_proven() {
    let lexicon = corpus_lexicon(2315, 12972);
    for (clue, left, guess, total) in
        [("crane:bbbbb", 263, "sloth", 735), ("salet:bbbbb", 221, "courd", 609)]
    {
        let found = suggested(&lexicon, clue).unwrap();
        assert_eq!((found.left.len(), found.guess, found.total), (left, word(guess), Some(total)));
        assert!(found.proven && found.sure);
    }
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn the_published_review_is_reproduced() {
    let guesses = ["crane", "moist", "dumpy"].map(word);
    let review = reviewed(&corpus_lexicon(2315, 12972), Rules::STANDARD, guesses[2], &guesses);
    let rows =
        review.rows.iter().map(|row| format!("{} {:.4} {:+.4}", row.best, row.cost, row.luck));
    assert_eq!(
        Vec::from_iter(rows),
        ["salet 0.0043 -0.3692", "sloth 0.0837 -0.2217", "dumpy 0.0000 +1.1000"]
    );
    assert_eq!((format!("{:.4}", review.expected).as_str(), review.proven), ("3.4212", false));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn suggestions_agree_with_brute_force(lexicon in small_lexicon(), rows in 1..=5_usize, hard: bool) {
        let rules = Rules::new(lexicon.length().into(), rows, hard).unwrap();
        let suggestion = suggest(&lexicon, rules, &[], &Budget::default()).unwrap();
        let sure = Oracle::new(&lexicon, hard, false).total(None, rules.rows()).is_some();
        let mut oracle = Oracle::new(&lexicon, hard, !sure);
        prop_assert_eq!((suggestion.sure, suggestion.proven), (sure, true));
        prop_assert_eq!(suggestion.total, oracle.total(None, rules.rows()));
        prop_assert_eq!(suggestion.total, oracle.total(Some(suggestion.guess), rules.rows()));
    }

    #[test]
    fn guesses_are_the_expected_plus_cost_less_luck(
        lexicon in small_lexicon(),
        rows in 1..=6_usize,
        hard: bool,
        picks in prop::collection::vec(any::<prop::sample::Index>(), 1..12),
    ) {
        let rules = Rules::new(lexicon.length().into(), rows, hard).unwrap();
        let words = Vec::from_iter(picks.iter().map(|index| *index.get(lexicon.guesses())));
        let review = reviewed(&lexicon, rules, words[words.len() - 1], &words);
        let balance: f64 = review.rows.iter().map(|row| row.cost - row.luck).sum();
        let guesses = review.rows.len() as f64 + review.remaining;
        prop_assert!((guesses - review.expected - balance).abs() < 1e-9);
        prop_assert!(review.proven && review.rows.iter().all(|row| row.cost >= 0.0));
    }

    #[test]
    fn true_clues_never_contradict_and_keep_the_answer(words in prop::collection::vec("[a-d]{5}", 2..6)) {
        let answer = word(&words[0]);
        let guesses = words.iter().map(|text| word(text)).filter(|&guess| guess != answer);
        let clues = Vec::from_iter(guesses.map(|guess| Row::scored(guess, &answer)));
        let suggestion = suggest(&lexicon(&words, &[""; 0]), Rules::STANDARD, &clues, &Budget::default());
        prop_assert!(suggestion.unwrap().left.contains(&answer));
    }
}
