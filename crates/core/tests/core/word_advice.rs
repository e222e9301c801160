//! Everyday advice, skill and luck.

use std::collections::HashMap;

use gridwise_core::word::ai;
use gridwise_core::word::coach::{
    self, Hint, Played, Prior, Remark, Review, ReviewError, RowReview,
};
use gridwise_core::word::{Board, Lexicon, Row, Rules, Word};
use gridwise_core::{Budget, Game, Random, Stop};

use crate::word_solver::{corpus_lexicon, lexicon};
use crate::wordie::word;

fn shipped() -> Lexicon {
    Lexicon::shipped(5).unwrap()
}

/// Every so-many-th word of the shipped lists.
fn sample(stride: usize) -> Lexicon {
    let shipped = shipped();
    let guesses = Vec::from_iter(shipped.guesses().iter().copied().step_by(stride));
    let answers = guesses.iter().copied().filter(|word| shipped.answers().contains(word));
    lexicon(&Vec::from_iter(answers), &guesses)
}

fn clues(text: &str) -> Vec<Row> {
    let clues = text.split_whitespace().filter_map(|clue| clue.split_once(':'));
    clues.map(|(guess, marks)| Row { guess: word(guess), marks: marks.parse().unwrap() }).collect()
}

fn hint(prior: Prior, text: &str) -> Hint {
    coach::hint(&shipped(), Rules::STANDARD, prior, &clues(text)).unwrap()
}

fn review(lexicon: &Lexicon, rules: Rules, answer: Word, guesses: &[Word]) -> Review {
    let rows = Vec::from_iter(guesses.iter().map(|&guess| Row::scored(guess, &answer)));
    let game = Played { rules, rows: &rows, answer: Some(answer), prior: Prior::Open };
    coach::review(lexicon, game, &Stop::default(), |_| ()).unwrap()
}

/// The guesses of each game that follows the advice. A missed answer comes seventh.
fn advised_games(answers: &[Word], prior: Prior) -> Vec<Vec<Word>> {
    let (lexicon, mut known) = (shipped(), HashMap::new());
    let play = |answer: &Word| {
        let mut rows: Vec<Row> = Vec::new();
        while rows.last().is_none_or(|row| row.guess != *answer) {
            let ask =
                || coach::hint(&lexicon, Rules::STANDARD, prior, &rows).ok().map(|it| it.everyday);
            let Some(guess) = *known.entry(rows.clone()).or_insert_with(ask) else {
                rows.resize(7, Row::scored(*answer, answer));
                break;
            };
            rows.push(Row::scored(guess, answer));
        }
        rows.iter().map(|row| row.guess).collect()
    };
    answers.iter().map(play).collect()
}

fn mean_length(games: &[Vec<Word>]) -> f64 {
    games.iter().map(Vec::len).sum::<usize>() as f64 / games.len() as f64
}

#[test]
fn everyday_advice_costs_little_on_our_own_answers() {
    let (lexicon, no_time) = (shipped(), Budget::time(std::time::Duration::ZERO));
    let best = ai::suggest(&lexicon, Rules::STANDARD, &[], &no_time).unwrap();
    let optimum = f64::from(best.total.unwrap()) / best.left.len() as f64;
    for prior in [Prior::Listed, Prior::Open] {
        let mean = mean_length(&advised_games(lexicon.answers(), prior));
        assert!(mean <= optimum + 0.08, "{mean} against {optimum}");
    }
}

#[test]
#[ignore = "reads GRIDWISE_CORPUS"]
fn everyday_advice_finds_another_games_answers_with_familiar_words() {
    let [answers, familiar] =
        [2315, 3158].map(|size| corpus_lexicon(size, 14855).answers().to_vec());
    let games = advised_games(&answers, Prior::Open);
    assert!(mean_length(&games) <= 3.7);
    assert!(games.iter().filter(|game| game.len() > 6).count() * 100 <= games.len());
    let advice = games.concat();
    assert!(advice.iter().filter(|word| !familiar.contains(word)).count() * 20 <= advice.len());
}

#[test]
fn elsewhere_every_valid_word_is_possible_and_common_ones_come_first() {
    let text = "board:bbggg guard:bbggg";
    assert_eq!(Vec::from_iter(hint(Prior::Listed, text).left.words()), [word("award")]);
    let open = Vec::from_iter(hint(Prior::Open, text).left.words());
    assert_eq!(open[0], word("award"));
    let place = |text| open.iter().position(|&own| own == word(text)).unwrap();
    assert!(place("shard") < place("chard") && place("chard") < place("liard"));
}

#[test]
fn a_plural_is_advised_only_if_nothing_else_fits() {
    assert_eq!(hint(Prior::Listed, "jumpy:ggggb").everyday, word("jumps"));
    let among_plurals = hint(Prior::Open, "crane:bbbbb limbs:bbbbg");
    assert!(among_plurals.left.words().any(|word| word.to_string() == "pouts"));
    assert!(shipped().answers().contains(&among_plurals.everyday));
}

#[test]
fn advice_is_a_listed_answer_and_obeys_the_mode() {
    let lexicon = shipped();
    let hard = Rules::new(5, 6, true).unwrap();
    for rules in [Rules::STANDARD, hard, hard.strict()] {
        for &answer in lexicon.answers().iter().step_by(200) {
            let mut board = Board::new(rules, answer).unwrap();
            while board.ending().is_none() {
                let hint = coach::hint(&lexicon, rules, Prior::Listed, board.rows()).unwrap();
                assert!(lexicon.answers().contains(&hint.everyday));
                board.play(&hint.everyday).unwrap();
            }
            assert_eq!(board.rows().last().unwrap().guess, answer);
        }
    }
}

#[test]
fn every_shipped_list_has_an_everyday_opener_with_its_total() {
    let no_time = Budget::time(std::time::Duration::ZERO);
    for (length, hard) in Rules::LENGTHS.flat_map(|length| [(length, false), (length, true)]) {
        let rules = Rules::new(length, 6, hard).unwrap();
        let lexicon = Lexicon::shipped(rules.length()).unwrap();
        let everyday = coach::hint(&lexicon, rules, Prior::Listed, &[]).unwrap().everyday;
        let best = ai::suggest(&lexicon, rules, &[], &no_time).unwrap();
        let optimum = coach::Optimum::new(&lexicon, rules, &[], &best, everyday, &no_time).unwrap();
        assert!(lexicon.answers().contains(&everyday) && optimum.gain.unwrap() < 0.08, "{rules:?}");
    }
}

#[test]
fn the_letter_to_test_is_new_and_divides_the_words() {
    let hint = hint(Prior::Listed, "crane:bbbbb");
    let letter = hint.letter.unwrap();
    let have_it = hint.left.words().filter(|word| word.letters().contains(&letter.letter)).count();
    assert_eq!((letter.column, letter.words), (None, have_it));
    assert!(have_it.abs_diff(hint.left.count().words / 2) < 20);
}

#[test]
fn once_all_letters_are_found_the_hint_is_a_place() {
    let letter = hint(Prior::Listed, "least:yygyy").letter.unwrap();
    assert!(letter.column.is_some_and(|column| column != 2));
}

#[test]
fn the_advice_scores_99_and_a_wasted_one_0() {
    let (lexicon, rules) = (sample(12), Rules::STANDARD);
    for &answer in lexicon.answers().iter().step_by(8) {
        let mut rows = vec![Row::scored(word("fuzzy"), &answer)];
        while rows[rows.len() - 1].guess != answer {
            let hint = coach::hint(&lexicon, rules, Prior::Open, &rows).unwrap();
            rows.push(Row::scored(hint.everyday, &answer));
        }
        let guesses = Vec::from_iter(rows.iter().map(|row| row.guess));
        let review = review(&lexicon, rules, answer, &guesses);
        assert!(review.rows[0].skill < 70 && review.rows[1..].iter().all(|row| row.skill == 99));
        assert_eq!(review.summary.coach.last().unwrap().guess, answer);
    }
    let wasted = review(&lexicon, rules, word("about"), &[word("mamma"), word("mmmmm")]).rows[1];
    assert_eq!((wasted.skill, wasted.remark), (0, Remark::NothingNew));
}

#[test]
fn skill_goes_by_the_colours_seen_and_never_by_the_answer() {
    let lexicon = sample(12);
    let guesses = ["crane", "moist"].map(word);
    let first = Row::scored(guesses[0], &word("dumpy"));
    // Listed answers, other valid words, and a word of no list.
    let mut answers =
        Vec::from_iter(lexicon.guesses().iter().filter(|word| first.fits(word)).copied());
    Random::new(1).shuffle(&mut answers);
    answers.truncate(25);
    answers.push(word("zzzzz"));
    let skills = |answer| {
        let review = review(&lexicon, Rules::STANDARD, answer, &guesses);
        (review.rows[0].skill, review.rows[1].skill)
    };
    assert!(answers.iter().any(|answer| lexicon.answers().contains(answer)));
    assert!(answers.iter().all(|&answer| skills(answer) == skills(answers[0])));
}

#[test]
fn a_games_luck_is_the_mean_of_its_rows_and_averages_about_50() {
    let (lexicon, mut mean) = (sample(12), 0.0);
    for &answer in lexicon.answers() {
        let mut rows = vec![Row::scored(word("adieu"), &answer)];
        while rows[rows.len() - 1].guess != answer {
            rows.push(Row::scored(ai::left(&lexicon, &rows)[0], &answer));
        }
        let guesses = Vec::from_iter(rows.iter().map(|row| row.guess));
        let Review { rows, summary } = review(&lexicon, Rules::STANDARD, answer, &guesses);
        let sum: f64 = rows.iter().map(|row| f64::from(row.luck)).sum();
        assert_eq!(f64::from(summary.luck), (sum / rows.len() as f64).round());
        mean += f64::from(summary.luck) / lexicon.answers().len() as f64;
    }
    assert!((mean - 50.0).abs() < 3.0, "{mean}");
}

/// The review of the last of these guesses.
fn last_row(answer: &str, guesses: &str) -> RowReview {
    let guesses = Vec::from_iter(guesses.split(' ').map(word));
    *review(&shipped(), Rules::STANDARD, word(answer), &guesses).rows.last().unwrap()
}

#[test]
fn a_guess_that_walks_into_a_trap_scores_well_below_the_advice() {
    let payer = last_row("parer", "adieu water paper payer");
    let advised = last_row("parer", &format!("adieu water paper {}", payer.everyday));
    assert!(payer.skill < 80 && advised.skill == 99, "{payer:?}");
    assert!(matches!(payer.remark, Remark::Traps { rows: 2, .. }), "{payer:?}");
}

#[test]
fn an_everyday_word_that_is_not_on_our_list_is_as_good_as_its_neighbours() {
    assert!(!shipped().answers().contains(&word("found")));
    for before in ["crane moist bound", "crane moist bound hound wound"] {
        let skill = |guess| last_row("pound", &format!("{before} {guess}")).skill;
        assert_eq!(skill("found"), skill("pound"), "{before}");
    }
    let skill = |guess| last_row("breed", &format!("moist vault punch glyph vixen {guess}")).skill;
    assert_eq!([skill("freed"), skill("erred")], [skill("breed"); 2]);
}

#[test]
fn one_word_left_is_as_lucky_as_any_other() {
    let luck = |answer| last_row(answer, "crane moist bound found alpha").luck;
    assert_eq!(["pound", "wound", "hound"].map(luck), [50; 3]);
    let luck = |answer| last_row(answer, "stare cloud shake").luck;
    assert_eq!(luck("shade"), luck("spade"));
}

#[test]
fn a_game_among_30_000_answers_gets_scores_but_no_exact_review() {
    let spell =
        |number: u32| (0..5).map(move |place| char::from(b'a' + (number >> (3 * place)) as u8 % 8));
    let answers = Vec::from_iter((0..30_000).map(|number| String::from_iter(spell(number))));
    let lexicon = lexicon(&answers, &[""; 0]);
    let rows = [Row::scored(word("abcde"), &word("abcde"))];
    let game = Played {
        rules: Rules::STANDARD,
        rows: &rows,
        answer: Some(word("abcde")),
        prior: Prior::Listed,
    };
    let row = coach::review(&lexicon, game, &Stop::default(), |_| ()).unwrap().rows[0];
    assert_eq!((row.before.words, row.luck), (30_000, 99));
    let board = Board::new(Rules::STANDARD, word("abcde")).unwrap();
    let exact = coach::figures(&lexicon, &board, &Budget::default());
    assert!(matches!(exact, Err(ReviewError::TooLarge { answers: 30_000, .. })));
    assert!(coach::hint(&lexicon, Rules::STANDARD, Prior::Listed, &[]).is_ok());
}
