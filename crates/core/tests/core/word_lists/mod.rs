//! The shipped word lists, and lists as people save them.

mod forms;
mod letters;
mod round_trip;

use std::collections::HashSet;

use gridwise_core::Random;
use gridwise_core::word::list::{Entry, Options};
use gridwise_core::word::{Lexicon, LexiconError, List, ListError, Role, Word, daily};
use proptest::prelude::*;

use crate::support::seeded;
use crate::wordie::word;

pub fn list(text: &str) -> List {
    read(text.as_bytes()).unwrap()
}

fn read(bytes: &[u8]) -> Result<List, ListError> {
    List::read(bytes, &Options::default()).map(|(list, _)| list)
}

fn spelled(words: &[Word]) -> String {
    words.iter().map(Word::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn shipped_lists_are_sorted_and_decent() {
    let file = |name: &str| {
        let text = std::fs::read_to_string(format!("../../assets/words/{name}.txt")).unwrap();
        Vec::from_iter(text.lines().map(word))
    };
    let denied = HashSet::<_>::from_iter(file("denied"));
    for length in 4..=10 {
        let lexicon = Lexicon::shipped(length).unwrap();
        assert!(lexicon.answers().len() > 1000);
        assert!(lexicon.answers() == file(&format!("answers-{length}")));
        assert!(lexicon.guesses() == file(&format!("guesses-{length}")));
        assert!(lexicon.guesses().is_sorted_by(|a, b| a < b) && lexicon.answers().is_sorted());
        assert!(lexicon.guesses().iter().all(|guess| guess.len() == usize::from(length)));
        assert!(
            lexicon.answers().iter().all(|word| lexicon.accepts(word) && !denied.contains(word))
        );
    }
    assert!(Lexicon::shipped(3).is_err() && Lexicon::shipped(11).is_err());
}

#[test]
fn slurs_plurals_past_tenses_and_names_are_only_guesses() {
    let lexicon = Lexicon::shipped(5).unwrap();
    for text in ["chink", "whore", "gypsy", "books", "women", "baked", "wrote", "peter"] {
        assert!(lexicon.accepts(&word(text)) && !lexicon.answers().contains(&word(text)), "{text}");
    }
}

#[test]
fn no_daily_word_comes_twice_in_five_years() {
    let lexicon = Lexicon::shipped(5).unwrap();
    let words: HashSet<_> = (20_000..21_900).map(daily).collect();
    assert_eq!(words.len(), 1900);
    assert!(words.iter().all(|word| lexicon.answers().contains(word)));
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    for text in [
        "crane\nkäfig\nmoist\ndumpy",
        "\u{feff}crane\r\nka\u{308}fig\r\nmoist\r\ndumpy\r\n\u{1a}",
        "crane\rkäfig\rmoist\rdumpy\r",
        "CRANE\nKÄFIG\nMOIST\nDUMPY",
        "Crane\nKäfig\n\n  moist \u{a0}\ndumpy\ncrane\n",
        "# mine\ncrane # a bird\n// more\nkäfig\n; yet more\nmoist\ndumpy",
        "My five letter words\n=====\ncrane\nkäfig\nmoist\ndumpy",
        "Favourites\ncrane\nkäfig\nmoist\ndumpy",
        "words\ncrane\nkäfig\nmoist\ndumpy",
        "Export of May\nword,count\ncrane,12\nkäfig,7\nmoist,1.5e-3\ndumpy,1",
        "Wort;Anzahl\ncrane;1,5\nkäfig;7\nmoist;3\ndumpy;1",
        "rank\tentry\n1\tcrane\n2\tkäfig\n3\tmoist\n4\tdumpy",
        "word,count\ncrane,12\nkäfig,7\nmoist,3\ndumpy,1\nTotal,23",
        "crane 12\nkäfig 7\nmoist 3\ndumpy 1",
        "   12 crane\n    7 käfig\n    3 moist\n    1 dumpy",
        "1. crane\n2. käfig\n- moist\n* dumpy",
        "crane: a tall bird\nkäfig: a cage\nmoist: slightly wet\ndumpy: short and stout",
        "4\ncrane/SM\nkäfig/Ep po:noun\nmoist\ndumpy/RT",
        "[\"crane\", \"käfig\", \"moist\", \"dumpy\"]",
        "[\n  'crane',\n  'käfig',\n  'moist',\n  'dumpy'\n]",
        "crane käfig moist
dumpy",
        "crane\ndon't\nkäfig\nice cream\nmoist\nx-ray\ndumpy\nat\nincomprehensible",
        "Aaron\nAaron's\ncrane\ncrane's\ndumpy\nkäfig\nmoist\nNASA",
    ] {
        assert_eq!(spelled(list(text).words()), "crane dumpy käfig moist", "{text:?}");
    }
    assert_eq!(spelled(read(b"K\xe4fig\n").unwrap().words()), "käfig");
    assert_eq!(spelled(list("KAPI\nİNCİ").words()), "inci kapı");
}

#[test]
fn a_dictionary_loses_its_names_but_keeps_german_nouns() {
    let words = [5, 6].map(|length| Lexicon::shipped(length).unwrap().guesses().to_vec()).concat();
    let with_capitals = |every: usize| {
        let spell = |(index, word): (usize, &Word)| match word.to_string() {
            text if index % every == 0 => text[..1].to_uppercase() + &text[1..] + "\n",
            text => text + "\n",
        };
        list(&words.iter().enumerate().map(spell).collect::<String>()).words().len()
    };
    assert_eq!(with_capitals(10), words.len() - words.len().div_ceil(10));
    assert_eq!(with_capitals(3), words.len());
}

#[test]
fn a_useless_list_is_refused_with_the_cause() {
    let entry = |line, text: &str| Entry { line: Some(line), text: text.into() };
    assert_eq!(read(b"\n# nothing\n"), Err(ListError::Empty));
    assert_eq!(read(b"PK\x03\x04\x14\0\x06"), Err(ListError::NotText));
    assert_eq!(read(b"crane\0\nslate\n"), Err(ListError::Damaged(entry(1, "crane\0"))));
    assert_eq!(read(b"a\nan\nthe"), Err(ListError::NoPlayableLength));
    assert_eq!(read(b"\ncr4ne\n"), Err(ListError::NoWords(entry(2, "cr4ne"), None)));
    assert!(matches!(read(b"word,count\n"), Err(ListError::NoWords(..))));
    assert_eq!(read(&vec![0; List::LARGEST + 1]), Err(ListError::TooLarge));
}

#[test]
fn lists_combine_into_a_lexicon() {
    let of = |answers: Option<&str>, guesses: Option<&str>, length| {
        Lexicon::from_lists(answers.map(list), guesses.map(list), length)
    };
    let both = of(Some("crane\nsix\nplanet"), Some("moist"), None).unwrap();
    assert_eq!(
        (spelled(both.answers()), spelled(both.guesses())),
        ("crane".into(), "crane moist".into())
    );
    assert_eq!(of(Some("planet\nrocket"), None, None).unwrap().length(), 6);
    assert_eq!(of(None, None, None), Ok(Lexicon::shipped(5).unwrap()));

    let extra = of(None, Some("qwert"), None).unwrap();
    assert!(extra.accepts(&word("qwert")) && extra.answers().contains(&word("crane")));
    let german = of(None, Some("käfig\nblume"), None).unwrap();
    assert_eq!(spelled(german.answers()), "blume käfig");
    assert_eq!(String::from_iter(german.alphabet()), "befgiklmuä");
    assert!(german.with_answer(word("zebra")).accepts(&word("zebra")));

    let missing = LexiconError::NoWord { list: Role::Answers, length: 5, found: vec![4, 6] };
    assert_eq!(of(Some("four\nplanet"), None, None), Err(missing));
}

#[test]
fn a_denied_word_is_not_picked_from_a_players_list() {
    let lexicon = Lexicon::from_lists(Some(list("whore\ncrane")), None, None).unwrap();
    assert!((0..20).all(|seed| lexicon.pick(&mut Random::new(seed)) == word("crane")));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_gives_playable_words_or_an_error(text in "([a-cÄ]{3,6}|[0-9]|[ ,;\t\n\r\"'/#]|word){0,40}") {
        if let Ok(list) = read(text.as_bytes()) {
            prop_assert!(list.words().iter().all(|word| (4..=10).contains(&word.len())));
        }
    }
}

#[test]
fn a_list_of_too_many_words_is_refused() {
    let text = "crane\n".repeat(List::MOST_WORDS + 1);
    assert_eq!(read(text.as_bytes()), Err(ListError::TooMany));
}

#[test]
fn arrays_of_one_name_under_different_keys_stay_apart() {
    for [first, second] in [["answers", "guesses"], ["english", "german"]] {
        let text = format!(
            r#"{{"{first}": {{"words": ["crane", "moist"]}}, "{second}": {{"words": ["kranz", "blume"]}}}}"#
        );
        assert!(read(text.as_bytes()).is_err());
        let options = Options { column: Some(second.into()), ..Options::default() };
        let (list, _) = List::read(text.as_bytes(), &options).unwrap();
        assert_eq!(spelled(list.words()), "blume kranz");
    }
}

#[test]
fn turkish_meanings_do_not_make_the_words_turkish() {
    assert_eq!(spelled(list("word,anlam\nMOIST,ıslak\nCRANE,turna\n").words()), "crane moist");
}
