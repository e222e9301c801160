//! Small pieces of sentences, and text from outside made safe to show.

use std::fmt::Display;

pub use gridwise_core::text::{capitalised, count, quoted, shortened};

/// Characters that steer a terminal, or turn the text after them round.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from outside, made safe to show on one line.
pub fn printable(text: &str) -> String {
    text.chars().map(|character| if is_control(character) { ' ' } else { character }).collect()
}

/// The same, with each control character spelled out, since it may be what is wrong.
pub fn escaped(text: &str) -> String {
    let shown = |c: char| if is_control(c) { c.escape_default().to_string() } else { c.into() };
    if text.contains(is_control) { text.chars().map(shown).collect() } else { text.to_owned() }
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}
