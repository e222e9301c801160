//! The rule that `RU` names.

use crate::line::Rule;

/// What `RU` may hold: a number of the Gomocup protocol, or a word somewhere in it. Renju has many opening rules.
const RULES: [(&[&str], &[&str], Rule); 3] = [
    (&["2", "4", "rif"], &["renju", "soosyrv", "tara", "yamaguchi", "sakata"], Rule::Renju),
    (&["1"], &["exact", "standard"], Rule::Exact),
    (&["0"], &["free"], Rule::Freestyle),
];

pub(super) fn rule(value: &str) -> Option<Rule> {
    let value = value.to_lowercase();
    let fits = |(codes, words, _): &(&[&str], &[&str], Rule)| {
        codes.contains(&value.as_str()) || words.iter().any(|word| value.contains(word))
    };
    RULES.into_iter().find(fits).map(|(_, _, rule)| rule)
}
