//! The rule that a file names, in whichever words and language.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::line::Rule;

/// The starts of words, in the order in which they are tried: "no forbidden moves" holds "forbidden moves", and
/// "standard renju" is renju. Renju also goes by the names of its opening rules.
const NAMES: [(&[&str], Rule); 4] = [
    (&["free", "自由", "свобод", "无禁", "無禁", "禁手なし", "禁手無"], Rule::Freestyle),
    (&RENJU, Rule::Renju),
    (&["soosyrv", "soosorv", "tara", "yamaguchi", "sakata", "山口", "ямагу"], Rule::Renju),
    (&["exact", "standard", "标准", "標準", "стандарт"], Rule::Exact),
];
/// Those that are no part of a person's name, and so count in a game's title too.
const RENJU: [&str; 10] =
    ["renju", "rif ", "连珠", "連珠", "有禁", "禁手", "れんじゅ", "렌주", "рэндзю", "рендзю"];

/// From a field that is meant for the rule. The numbers are those of the Gomocup protocol.
pub(super) fn named(text: &str) -> Option<Rule> {
    // A free opening is played under any rule.
    let text = &text.to_lowercase().replace("free opening", "").replace("自由开局", "");
    match text.trim() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Exact),
        "2" | "4" => Some(Rule::Renju),
        _ => NAMES.into_iter().find(|(names, _)| mentions(text, names)).map(|(_, rule)| rule),
    }
}

/// Whether a game's titles say that it is one of renju. Renju's clubs and sites host gomoku too.
pub(super) fn is_renju_title(title: &str) -> bool {
    mentions(title, &RENJU) && !mentions(title, &["gomoku"]) && named(title) == Some(Rule::Renju)
}

/// Chinese and Japanese have no spaces between words.
fn mentions(text: &str, names: &[&str]) -> bool {
    let text = format!(" {} ", plain(text));
    names.iter().any(|name| {
        let gap = if name.is_ascii() { " " } else { "" };
        text.contains(&format!("{gap}{}", plain(name)))
    })
}

/// In small letters without accents, with a space for all else.
fn plain(text: &str) -> String {
    let letters = text.nfkd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase);
    letters.map(|it| if it.is_alphabetic() { it } else { ' ' }).collect()
}
