//! Small pieces of sentences, and text from outside made safe to show.

use std::fmt::Display;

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

/// "1 move", "2 moves", "2 guesses".
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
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

/// Enough of the player's text to recognise it by.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text, 40))
}

pub(crate) fn shortened(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((cut, _)) => format!("{}...", text[..cut].trim_end()),
        None => text.to_owned(),
    }
}
