//! The quoted strings of source code, in whatever language.
//!
//! Only strings, comments and brackets are told apart. A string belongs to the names before `=` or `:` that lead to
//! it, so that two arrays, or the keys of a record, stay apart as they do in JSON.

use super::lines::{QUOTES, lines, sample};
use super::strings::{Place, Strings, joined};
use super::{Entry, ListError, Result};

const DEEPEST: usize = 100;
/// How a program starts whose first line has no bracket and no `=`.
const OPENINGS: [&str; 6] = ["/*", "\"\"\"", "<?", "import ", "from ", "package "];

/// What stands within one pair of brackets.
#[derive(Default)]
struct Group {
    start: usize,
    /// What the values that now come are called.
    name: String,
    commas: usize,
    has_value: bool,
}

/// Whether it starts as a program does, and has a string where a program would.
pub fn is_source(text: &str) -> bool {
    let text = sample(text);
    let first = lines(text).next().map_or("", |(_, line)| line);
    let starts_as_code =
        first.split([',', '\t', '|']).take(1).any(|it| it.contains(['=', '[', '{', '(']))
            || first.ends_with(';')
            || OPENINGS.iter().any(|opening| first.starts_with(opening));
    let has_string = |(at, sign): (usize, &str)| {
        let next = lines(&text[at + 1..]).next();
        next.is_some_and(|(_, line)| line.starts_with(QUOTES))
            && (sign != ":" || text[..at].contains('{'))
    };
    (starts_as_code || text.trim_start().starts_with(['[', '{']))
        && !first.starts_with("sep=")
        && text.match_indices(['=', '[', '{', '(', ':']).any(has_string)
}

pub fn strings(text: &str) -> Result<Strings> {
    let syntax = |at: usize| ListError::Syntax(Entry::at(text, at));
    let (mut strings, mut outer, mut group) = (Strings::default(), Vec::new(), Group::default());
    let (mut at, mut last_word) = (0, "");
    while at < text.len() {
        let token = token(&text[at..]).ok_or_else(|| syntax(at))?;
        let next = text[at + token.len()..].trim_start_matches([' ', '\t']);
        match token {
            "[" | "{" | "(" if outer.len() == DEEPEST => return Err(syntax(at)),
            "[" | "{" | "(" => {
                outer.push(std::mem::replace(&mut group, Group { start: at, ..Group::default() }))
            }
            "]" | "}" | ")" => {
                let has_value = group.has_value;
                group = outer.pop().ok_or_else(|| syntax(at))?;
                group.has_value |= has_value;
            }
            ":" | "=" if group.name.is_empty() => group.name = joined("", last_word),
            "," | ";" => {
                group = Group { start: group.start, commas: group.commas + 1, ..Group::default() }
            }
            "\n" if group.has_value || !next.starts_with(['[', '{', '"', '\'']) => {
                (group.name, group.has_value) = (String::new(), false);
            }
            "+" => group.has_value = false,
            _ if token.starts_with(QUOTES) && !is_key(next, outer.len()) => {
                let (name, place) = place(text, &outer, &group);
                strings.add(&unescaped(token.trim_matches(QUOTES)), &name, place)?;
                group.has_value = true;
            }
            _ if has_lost_its_quotes(&text[group.start..at], token, next) => {
                return Err(syntax(at));
            }
            _ if token.starts_with(|c: char| c.is_alphabetic() || QUOTES.contains(&c)) => {
                last_word = token.trim_matches(QUOTES)
            }
            _ => {}
        }
        at += token.len();
    }
    if outer.is_empty() { Ok(strings) } else { Err(syntax(group.start)) }
}

/// The comment, string, word or single sign at the start. None for a string that does not end.
fn token(text: &str) -> Option<&str> {
    let up_to = |start: usize, end: &str| Some(start + text[start..].find(end)? + end.len());
    let length = match text.as_bytes() {
        [b'#', ..] | [b'/', b'/', ..] => text.find('\n').unwrap_or(text.len()),
        [b'/', b'*', ..] => up_to(2, "*/")?,
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => up_to(3, &text[..3])?,
        [b' ' | b'\t', ..] => text.len() - text.trim_start_matches([' ', '\t']).len(),
        // In Rust these are a lifetime and a path.
        [b'&', b'\'', ..] | [b':', b':', ..] => 2,
        [quote @ (b'"' | b'\'' | b'`'), ..] => {
            let is_end = |&(at, _): &(usize, &str)| at > 0 && !text[..at].ends_with('\\');
            let end = text.match_indices(char::from(*quote)).find(is_end)?.0;
            (*quote == b'`' || !text[..end].contains('\n')).then_some(end + 1)?
        }
        _ => {
            let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
            (text.len() - rest.len()).max(text.chars().next()?.len_utf8())
        }
    };
    Some(&text[..length])
}

/// Whether a string before this text names a value. In `{"crane": 12}` it is a word with its count instead.
fn is_key(after: &str, depth: usize) -> bool {
    let value = after.strip_prefix(':').or(after.strip_prefix("=>"));
    value.is_some_and(|value| depth > 1 || !value.trim_start().starts_with(char::is_numeric))
}

/// A bare word in an array of strings, of which `before` is the part so far, must not vanish.
fn has_lost_its_quotes(before: &str, token: &str, after: &str) -> bool {
    let is_item =
        token.chars().all(char::is_lowercase) && after.starts_with([',', ']', '\r', '\n']);
    is_item && before.strip_prefix('[').is_some_and(|it| it.trim_start().starts_with(QUOTES))
}

/// The name and the place of a string that stands in this group.
fn place(text: &str, outer: &[Group], group: &Group) -> (String, Place) {
    let name = outer.iter().chain([group]).fold(String::new(), |name, it| joined(&name, &it.name));
    let arrays = outer.iter().skip(1).filter(|it| it.name.is_empty()).count();
    let is_rows = |it: &Group| it.name.is_empty() && !text[it.start..].starts_with('(');
    let is_in_row = outer.len() > 1 && outer.last().is_some_and(is_rows);
    let column = group.commas.min(12) + 1;
    match (outer.is_empty(), group.name.is_empty()) {
        (false, true) if is_in_row => (format!("{name}[{column}]"), Place::Record),
        (false, true) => (name, Place::Array),
        _ if arrays > 0 => (name, Place::Record),
        _ => (name, Place::Alone),
    }
}

/// An escape that is not known stays as it is, so that its entry is left out rather than changed.
fn unescaped(string: &str) -> String {
    let mut parts = string.split('\\');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match escape(part) {
            Some((sign, rest)) => text.extend([sign].into_iter().chain(rest.chars())),
            None => text.extend(["\\", part]),
        }
    }
    text
}

/// The character that the text after a backslash starts with, and the rest.
fn escape(part: &str) -> Option<(char, &str)> {
    let (digits, rest) = match part.split_at_checked(1)? {
        ("n" | "r" | "t" | "\n", rest) => return Some(('\n', rest)),
        ("x", rest) => rest.split_at_checked(2)?,
        ("u", rest) if rest.starts_with('{') => rest[1..].split_once('}')?,
        ("u", rest) => rest.split_at_checked(4)?,
        _ => return None,
    };
    Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
}
