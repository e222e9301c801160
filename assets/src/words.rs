//! Wordie's word lists, made from SCOWL and WordNet. Each has one word a line, in the letters a to z.

use std::sync::LazyLock;

/// The lists of one length, both sorted. Every answer is also a guess.
pub struct Lists {
    pub answers: &'static str,
    pub guesses: LazyLock<String>,
    /// A digit for each guess in turn, from 0 for an everyday word to 7 for a rare plural.
    pub commonness: &'static [u8],
}

macro_rules! lists {
    ($($length:literal)*) => {
        [$(Lists {
            answers: include_str!(concat!("../words/answers-", $length, ".txt")),
            guesses: LazyLock::new(|| unfold(include_str!(concat!(env!("OUT_DIR"), "/guesses-", $length, ".txt")), $length)),
            commonness: include_bytes!(concat!("../words/commonness-", $length, ".txt")),
        }),*]
    };
}

/// For words of 4 to 10 letters, in that order.
pub static LISTS: [Lists; 7] = lists!(4 5 6 7 8 9 10);
/// Slurs and obscenities of every length, sorted.
pub static DENIED: &str = include_str!("../words/denied.txt");
/// The daily words in the order of their dates.
pub static DAILY: &str = include_str!("../words/daily.txt");
/// The best openers found for six rows: mode, answers, opener, total, sure, proven.
pub static OPENERS: &str = include_str!("../words/openers.tsv");
/// The same for the best openers among the words that people know.
pub static EVERYDAY_OPENERS: &str = include_str!("../words/everyday-openers.tsv");
pub static LICENCE: &str = include_str!("../words/LICENSE");

/// Undoes what `build.rs` did: each word begins as the one before it.
fn unfold(folded: &str, length: usize) -> String {
    let (mut list, mut word) = (String::new(), String::new());
    for ending in folded.lines() {
        word.replace_range(length - ending.len().., ending);
        list.extend([&word, "\n"]);
    }
    list
}

#[test]
fn the_guesses_unfold_to_their_files() {
    for (length, lists) in (4..).zip(&LISTS) {
        let file = std::fs::read_to_string(format!("words/guesses-{length}.txt")).unwrap();
        assert!(lists.guesses.lines().eq(file.lines()), "{length}");
    }
}
