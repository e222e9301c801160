//! What Wordie's English answers mean, from WordNet. `build.rs` deflates the file of each length.

use std::sync::OnceLock;

use crate::Asset;
use crate::asset::asset;

const SHORTEST: usize = 4;

macro_rules! meanings {
    ($($length:literal)*) => {
        [$(asset!(
            concat!("meanings-", $length),
            "the meanings of the words",
            WhenNeeded,
            concat!(env!("OUT_DIR"), "/meanings-", $length, ".deflate")
        )),*]
    };
}

pub(crate) static PACKED: [Asset; 7] = meanings!(4 5 6 7 8 9 10);
static UNPACKED: [OnceLock<String>; 7] = [const { OnceLock::new() }; 7];

/// As "(noun): a broken piece". None for a word that has none, and while a browser has yet to fetch it.
pub fn meaning(word: &str) -> Option<&'static str> {
    let index = word.len().checked_sub(SHORTEST)?;
    let packed = PACKED.get(index).filter(|it| it.bytes().is_ok())?;
    let lines = UNPACKED[index].get_or_init(|| packed.inflated().unwrap_or_default());
    lines.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix(' '))
}

#[test]
fn a_word_of_any_length_has_its_meaning_unless_it_is_offensive() {
    assert_eq!(meaning("shard"), Some("(noun): a broken piece of a brittle artifact"));
    assert_eq!(meaning("wrote"), Some("(from write): produce a literary work"));
    assert!(meaning("frog").is_some() && meaning("blacksmith").is_some());
    let denied = include_str!("../words/denied.txt");
    assert!(denied.lines().chain(["", "käfig", "extraordinary"]).all(|it| meaning(it).is_none()));
    assert!(PACKED.iter().map(|it| it.bytes().unwrap().len()).sum::<usize>() < 500_000);
}
