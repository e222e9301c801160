//! Games whose colours are copied from elsewhere.

use gridwise_core::Game;
use gridwise_core::word::ai::ClueError;
use gridwise_core::word::{Board, Ending, Entry, Refusal, Rules};

use crate::wordie::word;

fn play(board: &mut Board<Entry>, entry: &str) -> Result<(), Refusal> {
    board.play(&entry.parse().unwrap())
}

#[test]
fn colours_that_contradict_are_refused_and_a_green_row_gives_the_answer() {
    let mut board = Board::elsewhere(Rules::STANDARD, None).unwrap();
    play(&mut board, "crane:bbbbb").unwrap();
    play(&mut board, "moist:ybbbb").unwrap();
    let Err(Refusal::Clues { error, .. }) = play(&mut board, "chump:ggggg") else {
        panic!("CHUMP has a C")
    };
    assert_eq!(error, ClueError::Contradiction { clues: vec![0, 2], letter: Some('c') });
    assert!(matches!(play(&mut board, "dumpy:ggg"), Err(Refusal::Clues { .. })));
    assert_eq!(play(&mut board, "dumpy"), Err(Refusal::NoMarks));
    assert_eq!((board.rows().len(), board.answer()), (2, None));

    play(&mut board, "dumpy:ggggg").unwrap();
    assert_eq!((board.ending(), board.answer()), (Some(Ending::Won), Some(word("dumpy"))));
}

#[test]
fn a_known_answer_decides_the_colours_and_strict_hard_mode_is_enforced() {
    let mut board = Board::elsewhere(Rules::STANDARD.strict(), Some(word("dumpy"))).unwrap();
    assert_eq!(play(&mut board, "crane:bbbbb"), Err(Refusal::NeedlessMarks));
    play(&mut board, "crane").unwrap();
    let grey = Refusal::TooMany { letter: 'c', count: 0 };
    assert_eq!(play(&mut board, "chump"), Err(grey));
}

#[test]
fn an_entry_may_be_typed_loosely() {
    for text in ["crane:bybbg", " CRANE = -y..G ", "crane ⬛🟨⬛⬛🟩", "crane b y b b g"] {
        assert_eq!(text.parse::<Entry>().unwrap().to_string(), "crane:bybbg");
    }
}

#[test]
fn only_elsewhere_may_a_guess_be_repeated() {
    let mut elsewhere = Board::elsewhere(Rules::STANDARD, Some(word("shard"))).unwrap();
    let mut here = Board::<Entry>::from(Board::new(Rules::STANDARD, word("shard")).unwrap());
    let twice = |board: &mut Board<Entry>| play(board, "crane").and(play(board, "crane"));
    assert_eq!(twice(&mut elsewhere), Ok(()));
    assert_eq!(twice(&mut here), Err(Refusal::Repeated { row: 0 }));
}
