//! Wordie's rules: marks, hard mode, the row being typed and the daily word.

use gridwise_core::word::{
    Board, Draft, Ending, Mark, Marks, MarksError, Refusal, Rules, RulesError, ScoreError, Slot,
    Word, WordError, daily, letter, score, score_text, streaks,
};
use gridwise_core::{Game, History};
use proptest::prelude::*;

use crate::support::seeded;

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn board(answer: &str, hard: bool, guesses: &[&str]) -> Board {
    let mut board = Board::new(Rules::new(5, 6, hard).unwrap(), word(answer)).unwrap();
    guesses.iter().for_each(|guess| board.play(&word(guess)).unwrap());
    board
}

/// A letter out of place is yellow while the answer has more copies out of place than the guess had before it.
pub fn plain_score(guess: &Word, answer: &Word) -> String {
    let (guess, answer) = (guess.letters(), answer.letters());
    let astray = |word: &[char], end: usize, letter| {
        (0..end).filter(|&at| word[at] == letter && guess[at] != answer[at]).count()
    };
    let mark = |at: usize| match guess[at] {
        letter if letter == answer[at] => 'g',
        letter if astray(guess, at, letter) < astray(answer, answer.len(), letter) => 'y',
        _ => 'b',
    };
    (0..guess.len()).map(mark).collect()
}

/// Hard mode, read straight from its definition.
pub fn plain_allows(guess: &Word, marks: &str, next: &Word) -> bool {
    let tiles = || guess.letters().iter().zip(marks.chars());
    tiles().enumerate().all(|(at, (letter, mark))| {
        let found = tiles().filter(|&(own, mark)| own == letter && mark != 'b').count();
        (mark != 'g' || next.letters()[at] == *letter)
            && next.letters().iter().filter(|&own| own == letter).count() >= found
    })
}

#[test]
fn repeated_letters_are_scored_by_count() {
    for (guess, answer, marks) in [
        ("geese", "those", "bbbgg"),
        ("added", "dread", "yybyg"),
        ("dodge", "wedge", "bbggg"),
        ("steer", "terse", "yyyyy"),
        ("error", "elder", "gbbbg"),
        ("sease", "essay", "yyyyb"),
    ] {
        assert_eq!(score(&word(guess), &word(answer)).to_string(), marks, "{guess} {answer}");
    }
    assert!(board("essay", false, &["sease"]).rows()[0].fits(&word("essay")));
}

#[test]
fn any_two_words_of_one_length_can_be_scored() {
    let marks = score_text("Abcdefghijkl", "abcdefghijlk").unwrap();
    assert_eq!(marks.iter().map(Mark::to_string).collect::<String>(), "ggggggggggyy");
    assert_eq!(score_text("ab", "abc"), Err(ScoreError::Lengths { guess: 2, answer: 3 }));
    assert_eq!(score_text("ab", "a1"), Err(ScoreError::Answer(WordError::NotALetter('1'))));
}

#[test]
fn marks_are_read_in_every_form() {
    for text in ["gybbb", "GYBBB", "gy-.X", "🟩🟨⬛⬜\u{fe0f}⬛", "🟧 🟦 ⬛ ⬛ ⬛"] {
        assert_eq!(text.parse::<Marks>().unwrap().to_string(), "gybbb");
    }
    assert_eq!("gyq".parse::<Marks>(), Err(MarksError::NotAMark('q')));
    assert_eq!("g".repeat(11).parse::<Marks>(), Err(MarksError::TooLong(11)));
    assert_eq!("".parse::<Marks>(), Err(MarksError::Empty));
}

#[test]
fn letters_of_any_alphabet_take_one_tile_each() {
    assert_eq!(word("Ka\u{308}fig"), word("KÄFIG"));
    assert_eq!(word("Käfig").letters(), ['k', 'ä', 'f', 'i', 'g']);
    assert_eq!(word("GRÖẞE").letters(), ['g', 'r', 'ö', 'ß', 'e']);
    assert_eq!(word("İzmir"), word("izmir"));
    assert_eq!(word("ΛΌΓΟΣ"), word("λόγος"));
    assert_eq!(word("ΛΌΓΟΣ").to_string(), "λόγος");
    assert_eq!(word("नमस्ते").len(), 6);
    assert_eq!("\u{308}a".parse::<Word>(), Err(WordError::NotALetter('\u{308}')));
    assert_eq!("a\u{1b}b".parse::<Word>(), Err(WordError::NotALetter('\u{1b}')));
    assert_eq!("abcdefghijk".parse::<Word>(), Err(WordError::TooLong(11)));
    assert_eq!(['A', 'Ä', '1', ' '].map(letter), [Some('a'), Some('ä'), None, None]);
}

#[test]
fn rules_name_what_is_out_of_range() {
    assert_eq!(Rules::new(3, 6, false), Err(RulesError::Length(3)));
    assert_eq!(Rules::new(5, 21, false), Err(RulesError::Rows(21)));
    let wrong = Refusal::WrongLength { needed: 5, found: 4 };
    assert_eq!(Board::new(Rules::STANDARD, word("four")), Err(wrong));
}

#[test]
fn hard_mode_names_the_letter() {
    let mut cynic = board("cynic", true, &["cecum"]);
    assert_eq!(cynic.play(&word("candy")), Err(Refusal::MustUse { letter: 'c', count: 2 }));
    assert_eq!(cynic.play(&word("sonic")), Err(Refusal::MustStay { letter: 'c', column: 0 }));
    // Greys may come back, and yellows need not move.
    assert_eq!(cynic.play(&word("cecal")), Ok(()));
    assert_eq!(board("cynic", false, &["cecum"]).play(&word("candy")), Ok(()));
}

#[test]
fn a_key_is_never_downgraded() {
    let board = board("shake", false, &["shows", "oasis"]);
    assert_eq!(board.rows()[0].marks.to_string(), "ggbbb");
    let keys = [Some(Mark::Right), Some(Mark::Elsewhere), Some(Mark::Absent), None];
    assert_eq!(['s', 'a', 'o', 'z'].map(|key| board.known(key)), keys);
}

#[test]
fn a_refused_guess_costs_no_turn() {
    let mut game = board("shake", false, &["crane"]);
    assert_eq!(game.play(&word("crane")), Err(Refusal::Repeated { row: 0 }));
    assert_eq!(game.play(&word("cranes")), Err(Refusal::WrongLength { needed: 5, found: 6 }));
    assert_eq!(game, board("shake", false, &["crane"]));
}

#[test]
fn the_last_row_wins_or_loses() {
    let five = ["crane", "moist", "dumpy", "shade", "shame"];
    for (last, ending) in [("shake", Ending::Won), ("shape", Ending::Lost)] {
        let mut game = board("shake", false, &five);
        assert_eq!(game.ending(), None);
        game.play(&word(last)).unwrap();
        assert_eq!(game.ending(), Some(ending));
        assert_eq!(game.play(&word("shave")), Err(Refusal::GameOver));
    }
}

#[test]
fn undo_empties_the_row() {
    let mut history = History::new(board("shake", false, &[]));
    history.play(word("shows")).unwrap();
    assert_eq!(history.game().rows()[0].tiles().nth(1), Some(('h', Mark::Right)));
    history.undo();
    assert_eq!(history.game(), &board("shake", false, &[]));
}

#[test]
fn any_cell_of_the_draft_can_be_retyped() {
    let mut draft = Draft::new(5);
    assert!(draft.type_letter('K') && draft.placeholder() && draft.type_letter('f'));
    assert!(!draft.type_letter('1'));
    assert_eq!(draft.word(), Err(Refusal::Placeholder { column: 1 }));
    draft.point_at(1);
    assert!(draft.type_letter('a') && draft.type_letter('\u{308}'));
    assert_eq!(draft.word(), Err(Refusal::WrongLength { needed: 5, found: 3 }));
    draft.right();
    assert!(draft.type_letter('i') && draft.type_letter('g') && !draft.type_letter('s'));
    assert_eq!((draft.word(), draft.pointer()), (Ok(word("käfig")), None));

    draft.backspace();
    draft.backspace();
    assert_eq!((&draft.cells()[3..], draft.pointer()), (&[Slot::Empty; 2][..], Some(3)));
    draft.point_at(0);
    draft.delete();
    assert_eq!(draft.cells()[..2], [Slot::Empty, Slot::Letter('ä')]);
    draft.clear();
    assert_eq!(draft, Draft::new(5));
}

#[test]
fn the_daily_words_are_pinned() {
    assert_eq!([20_454, 20_455, 20_456].map(daily), ["parch", "bawdy", "state"].map(word));
    let digest = (20_454 - 1986..20_454 + 1986)
        .flat_map(|day| daily(day).letters().to_vec())
        .fold(0_u64, |digest, letter| digest.wrapping_mul(31).wrapping_add(letter.into()));
    assert_eq!(digest, 56_520_164_728_055_444);
    assert_eq!([i64::MIN, -1, i64::MAX].map(|day| daily(day).len()), [5; 3]);
}

#[test]
fn streaks_count_runs_of_days() {
    assert_eq!(streaks([1, 2, 3, 5], 5), (1, 3));
    assert_eq!(streaks([3, 1, 2, 2], 4), (3, 3));
    assert_eq!(streaks([1, 2, 3, 5], 7), (0, 3));
    assert_eq!(streaks([], 7), (0, 0));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_scorer_agrees_with_a_plain_one(
        pairs in prop::collection::vec((prop::char::range('a', 'd'), prop::char::range('a', 'd')), 1..=10),
    ) {
        let (guess, answer): (String, String) = pairs.into_iter().unzip();
        let (guess, answer) = (word(&guess), word(&answer));
        prop_assert_eq!(score(&guess, &answer).to_string(), plain_score(&guess, &answer));
    }

    #[test]
    fn hard_mode_obeys_every_earlier_row(words in prop::collection::vec("[a-c]{4}", 2..30)) {
        let answer = word(&words[0]);
        let mut board = Board::new(Rules::new(4, 20, true).unwrap(), answer).unwrap();
        for next in words[1..].iter().map(|text| word(text)) {
            let is_allowed = board.ending().is_none() && board.rows().iter().all(|row| {
                row.guess != next && plain_allows(&row.guess, &plain_score(&row.guess, &answer), &next)
            });
            prop_assert_eq!(board.play(&next).is_ok(), is_allowed);
        }
    }

    #[test]
    fn a_word_reads_back_as_it_is_written(text in "[\\p{L}\\p{M}]{1,8}") {
        if let Ok(word) = text.parse::<Word>() {
            prop_assert_eq!(word.to_string().parse(), Ok(word));
        }
    }
}
