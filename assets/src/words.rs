//! Wordie's word lists, made from SCOWL and WordNet. Each has one word a line, in the letters a to z.

/// The lists of one length, both sorted. Every answer is also a guess.
pub struct Lists {
    pub answers: &'static str,
    pub guesses: &'static str,
    /// A digit for each guess in turn, from 0 for an everyday word to 7 for a rare plural.
    pub commonness: &'static [u8],
}

macro_rules! lists {
    ($($length:literal)*) => {
        [$(Lists {
            answers: include_str!(concat!("../words/answers-", $length, ".txt")),
            guesses: include_str!(concat!("../words/guesses-", $length, ".txt")),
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
