//! Wordie's word lists. `build.rs` says how the files of one length become one asset.

use crate::Asset;
use crate::asset::asset;

macro_rules! english {
    ($length:literal, $fetched:ident) => {
        asset!(
            concat!("words-en-", $length),
            concat!("the English words of ", $length, " letters"),
            $fetched,
            concat!(env!("OUT_DIR"), "/en-", $length, ".txt")
        )
    };
}

macro_rules! other {
    ($code:literal, $name:literal) => {
        asset!(
            concat!("words-", $code, "-5"),
            concat!("the ", $name, " words"),
            WhenNeeded,
            concat!(env!("OUT_DIR"), "/", $code, "-5.txt")
        )
    };
}

/// For words of 4 to 10 letters, in that order.
pub static ENGLISH: [Asset; 7] = [
    english!(4, Soon),
    english!(5, Never),
    english!(6, Soon),
    english!(7, Soon),
    english!(8, Soon),
    english!(9, Soon),
    english!(10, Soon),
];
/// For five letters, in the order of core's `Language`.
pub static OTHERS: [Asset; 8] = [
    other!("es", "Spanish"),
    other!("fr", "French"),
    other!("de", "German"),
    other!("pt", "Portuguese"),
    other!("it", "Italian"),
    other!("nl", "Dutch"),
    other!("pl", "Polish"),
    other!("ru", "Russian"),
];
/// The best openers found for six rows: mode, answers, opener, total, sure, proven.
pub static OPENERS: &str = include_str!("../words/openers.tsv");
/// The same for the best openers among the words that people know.
pub static EVERYDAY_OPENERS: &str = include_str!("../words/everyday-openers.tsv");
