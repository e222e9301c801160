//! Games whose colours are copied from elsewhere.

use gridwise_core::Game;
use gridwise_core::word::ai::ClueError;
use gridwise_core::word::sheet::{Entry, Sheet, SheetRefusal};
use gridwise_core::word::{Ending, Rules, StrictRefusal};

use crate::wordie::word;

fn play(sheet: &mut Sheet, entry: &str) -> Result<(), SheetRefusal> {
    sheet.play(&entry.parse().unwrap())
}

#[test]
fn colours_that_contradict_are_refused_and_a_green_row_gives_the_answer() {
    let mut sheet = Sheet::new(Rules::STANDARD, None).unwrap();
    play(&mut sheet, "crane:bbbbb").unwrap();
    play(&mut sheet, "moist:ybbbb").unwrap();
    let Err(SheetRefusal::Clues { error, .. }) = play(&mut sheet, "chump:ggggg") else {
        panic!("CHUMP has a C")
    };
    assert_eq!(error, ClueError::Contradiction { clues: vec![0, 2], letter: Some('c') });
    assert!(matches!(play(&mut sheet, "dumpy:ggg"), Err(SheetRefusal::Clues { .. })));
    assert_eq!(play(&mut sheet, "dumpy"), Err(SheetRefusal::NoMarks));
    assert_eq!((sheet.rows().len(), sheet.answer()), (2, None));

    play(&mut sheet, "dumpy:ggggg").unwrap();
    assert_eq!((sheet.ending(), sheet.answer()), (Some(Ending::Won), Some(word("dumpy"))));
}

#[test]
fn a_known_answer_decides_the_colours_and_strict_hard_mode_is_enforced() {
    let mut sheet = Sheet::new(Rules::STANDARD.strict(), Some(word("dumpy"))).unwrap();
    assert_eq!(play(&mut sheet, "crane:bbbbb"), Err(SheetRefusal::NeedlessMarks));
    play(&mut sheet, "crane").unwrap();
    let grey = StrictRefusal::TooMany { letter: 'c', count: 0 };
    assert_eq!(play(&mut sheet, "chump"), Err(SheetRefusal::Strict(grey)));
}

#[test]
fn an_entry_may_be_typed_loosely() {
    for text in ["crane:bybbg", " CRANE = -y..G ", "crane ⬛🟨⬛⬛🟩", "crane b y b b g"] {
        assert_eq!(text.parse::<Entry>().unwrap().to_string(), "crane:bybbg");
    }
}
