//! Alphabets other than English.

use gridwise_core::word::list::Options;
use gridwise_core::word::{Lexicon, List, is_right_to_left, score};

use super::{list, spelled};
use crate::wordie::word;

fn without_accents(text: &str) -> List {
    let options = Options { ignores_accents: true, ..Options::default() };
    List::read(text.as_bytes(), &options).unwrap().0
}

fn lexicon(answers: List) -> Lexicon {
    Lexicon::from_lists(Some(answers), None, None).unwrap()
}

fn accepts_typed(lexicon: &Lexicon, typed: &str) -> bool {
    lexicon.accepts(&lexicon.orthography().word(typed).unwrap())
}

#[test]
fn a_hebrew_final_form_is_the_same_letter() {
    assert_eq!(score(&word("חשבון"), &word("נחשול")).to_string(), "yybgy");
    assert_eq!(word("חשבונ").to_string(), "חשבון");
    assert_eq!(['ח', 'ك', 'a', 'я'].map(is_right_to_left), [true, true, false, false]);
}

#[test]
fn a_turkish_game_has_two_kinds_of_i() {
    let turkish = lexicon(list("kalın\nincir"));
    for typed in ["KALIN", "kalın", "İNCİR", "I\u{307}NCI\u{307}R", "incir"] {
        assert!(accepts_typed(&turkish, typed), "{typed}");
    }
    assert_eq!(['ı', 'i'].map(|letter| turkish.orthography().capital(letter)), ['I', 'İ']);
    assert!(accepts_typed(&lexicon(list("moist")), "MOIST"));
}

#[test]
fn accents_can_be_ignored_and_letters_of_their_own_stay() {
    let spanish = lexicon(without_accents("árbol\nsuen\u{303}o"));
    assert!(["arbol", "ÁRBOL", "sueño"].iter().all(|typed| accepts_typed(&spanish, typed)));
    assert!(!accepts_typed(&spanish, "sueno") && !accepts_typed(&lexicon(list("árbol")), "arbol"));
    assert_eq!(
        spelled(without_accents("żółwi\nλόγος\nёжикй\nשָׁלוֹם\nガギグゲ").words()),
        "zolwi λογος ежикй שלום ガギグゲ"
    );
    // They are still not English, so they do not go with the shipped answers.
    let guesses = Lexicon::from_lists(None, Some(without_accents("árbol\nlimón")), None).unwrap();
    assert_eq!(spelled(guesses.answers()), "arbol limon");
}

#[test]
fn short_korean_words_are_played_jamo_by_jamo() {
    for text in ["하늘", "\u{1112}\u{1161}\u{1102}\u{1173}\u{11af}"] {
        let korean = lexicon(list(text));
        assert_eq!(spelled(korean.answers()), "ㅎㅏㄴㅡㄹ");
        assert!(accepts_typed(&korean, "하늘") && accepts_typed(&korean, "ㅎㅏㄴㅡㄹ"));
    }
    assert!(accepts_typed(&lexicon(list("ㅎㅏㄴㅡㄹ")), "하늘"));
    assert_eq!(list("안녕하세요").words()[0].len(), 5);
}
