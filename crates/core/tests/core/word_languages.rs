//! The languages other than English.

use std::collections::HashSet;

use gridwise_core::word::challenge::Challenge;
use gridwise_core::word::{Language, Lexicon, LexiconError, Rules};

use crate::wordie::word;

#[test]
fn each_language_has_enough_decent_answers_and_each_has_its_day() {
    for &language in &Language::ALL[1..] {
        let lexicon = Lexicon::of(language, 5).unwrap();
        let file = |name: &str| {
            let path = format!("../../assets/words/{language}/{name}.txt");
            Vec::from_iter(std::fs::read_to_string(path).unwrap().lines().map(word))
        };
        let answers = lexicon.answers();
        assert!(answers.len() >= 700 && answers == file("answers-5"), "{language}");
        assert!(lexicon.guesses() == file("guesses-5") && lexicon.guesses().is_sorted());
        assert!(file("denied").iter().all(|word| !answers.contains(word)));
        let mut letters = lexicon.guesses().iter().flat_map(|word| word.letters());
        assert!(letters.all(|&letter| language.alphabet().contains(letter)), "{language}");
        let days = (20_454..).take(answers.len()).map(|day| language.daily(day).unwrap());
        assert!(HashSet::<_>::from_iter(days) == answers.iter().copied().collect(), "{language}");
        assert!([i64::MIN, 0, i64::MAX].iter().all(|&day| language.daily(day).is_ok()));
        assert_eq!(Lexicon::of(language, 6), Err(LexiconError::OnlyFive(language)));
    }
}

#[test]
fn accents_count_as_each_languages_players_expect() {
    for (code, typed, tiles) in [
        ("es", "ÁRBOL", "arbol"),
        ("es", "sen\u{303}or", "señor"),
        ("fr", "Cœur", "coeur"),
        ("fr", "leçon", "lecon"),
        ("de", "Käfig", "käfig"),
        ("de", "groß", "gross"),
        ("pt-BR", "manhã", "manha"),
        ("Italiano", "città", "citta"),
        ("dutch", "Naïef", "naief"),
        ("PL", "ŁÓŻKO", "łóżko"),
        ("ru", "полёт", "полет"),
        ("ru", "музей", "музей"),
    ] {
        let language: Language = code.parse().unwrap();
        let read = language.orthography().word(typed).unwrap();
        assert_eq!(read, word(tiles));
        assert!(Lexicon::of(language, 5).unwrap().accepts(&read), "{tiles}");
    }
}

#[test]
fn a_code_keeps_its_language() {
    let challenge = Challenge::new(Rules::STANDARD, word("plaza")).unwrap();
    let codes = Language::ALL.iter().map(|&language| {
        let code = challenge.in_language(language).unwrap().to_string();
        assert_eq!(code.parse::<Challenge>().unwrap().language(), language);
        code
    });
    // Codes like these have been sent to friends. If this fails, the change must be undone.
    let sent = "Z53G-PY1Y 4892-PDCT-JF 53K3-XDQJ-84 5YHE-P8EQ-TJ 6S0Z-6CHT-36 7M3M-N7AW-6E \
        8FRZ-D0MA-KH 9AHK-VBT5-RW A545-Y783-K4";
    assert_eq!(Vec::from_iter(codes).join(" "), sent);
}

#[test]
fn newer_english_words_may_be_guessed() {
    for text in ["wifi", "covid", "vlogs", "hangry"] {
        assert!(Lexicon::shipped(text.len() as u8).unwrap().accepts(&word(text)), "{text}");
    }
}
