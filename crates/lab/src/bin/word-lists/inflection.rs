//! Regular inflection in English.

use crate::sources::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inflection {
    Plural,
    Past,
    Participle,
    Comparative,
}

/// Each ending, and what the stem had in its place.
const ENDINGS: [(&str, &str, Inflection); 14] = [
    ("s", "", Inflection::Plural),
    ("es", "", Inflection::Plural),
    ("ies", "y", Inflection::Plural),
    ("ed", "", Inflection::Past),
    ("ed", "e", Inflection::Past),
    ("ied", "y", Inflection::Past),
    ("ing", "", Inflection::Participle),
    ("ing", "e", Inflection::Participle),
    ("er", "", Inflection::Comparative),
    ("er", "e", Inflection::Comparative),
    ("ier", "y", Inflection::Comparative),
    ("est", "", Inflection::Comparative),
    ("est", "e", Inflection::Comparative),
    ("iest", "y", Inflection::Comparative),
];

/// How the word looks to be made from one of the stems. A noun such as `miner` passes for a comparative.
pub fn inflection(word: &str, stems: &Words) -> Option<Inflection> {
    if word.ends_with("ss") {
        return None;
    }
    let has_stem = |&&(ending, restored, _): &&(&str, &str, Inflection)| {
        word.strip_suffix(ending).is_some_and(|stem| {
            let undoubled = matches!(stem.as_bytes(), [.., a, b] if a == b);
            let stem = format!("{stem}{restored}");
            stem.len() >= 3
                && (stems.contains(&stem) || undoubled && stems.contains(&stem[..stem.len() - 1]))
        })
    };
    ENDINGS.iter().find(has_stem).map(|&(_, _, inflection)| inflection)
}
