//! The tokens that most programming languages share: strings, names and signs, without comments.

/// Each opening quotation mark with its closing one, and whether the string may run over several lines.
const QUOTES: [(&str, &str, bool); 7] = [
    ("\"\"\"", "\"\"\"", true),
    ("'''", "'''", true),
    ("`", "`", true),
    ("\"", "\"", false),
    ("'", "'", false),
    ("“", "”", false),
    ("‘", "’", false),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// As it is written between its quotation marks.
    Text(&'a str),
    /// A name or a number.
    Name(&'a str),
    Sign(char),
    /// A string or a comment that never ends.
    Unclosed,
}

/// The tokens of a text, each with the offset where it starts.
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// The token that `rest` starts with, if it is no comment, and its length in bytes.
    fn token(&self, rest: &'a str, first: char) -> (Option<Token<'a>>, usize) {
        let line = || rest.find('\n').unwrap_or(rest.len());
        if ["//", "#", "-- ", ";;"].iter().any(|mark| rest.starts_with(mark)) {
            return (None, line());
        }
        if rest.starts_with("/*") {
            return rest
                .find("*/")
                .map_or((Some(Token::Unclosed), rest.len()), |end| (None, end + 2));
        }
        if rest.starts_with("::") {
            // A step in a path, as in `String::from`, and not the colon after a key.
            return (Some(Token::Sign('.')), 2);
        }
        if is_in_name(first) {
            let length = rest.find(|c| !is_in_name(c)).unwrap_or(rest.len());
            return (Some(Token::Name(&rest[..length])), length);
        }
        let is_lifetime = rest.starts_with("'static") && self.text[..self.at].ends_with('&');
        match QUOTES.into_iter().find(|(open, ..)| rest.starts_with(open) && !is_lifetime) {
            Some((open, close, is_long)) => {
                match string_length(&rest[open.len()..], close, is_long) {
                    Some(length) => (
                        Some(Token::Text(&rest[open.len()..][..length])),
                        open.len() + length + close.len(),
                    ),
                    None => (Some(Token::Unclosed), if is_long { rest.len() } else { line() }),
                }
            }
            None => (Some(Token::Sign(first)), first.len_utf8()),
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = self.text[self.at..].trim_start_matches(super::cells::is_padding);
            let start = self.text.len() - rest.len();
            self.at = start;
            let (token, length) = self.token(rest, rest.chars().next()?);
            self.at += length;
            if let Some(token) = token {
                return Some((start, token));
            }
        }
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric()
        || character == '_'
        || unicode_normalization::char::is_combining_mark(character)
}

fn string_length(inside: &str, close: &str, is_long: bool) -> Option<usize> {
    let mut characters = inside.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if !is_long => return None,
            _ if inside[at..].starts_with(close) => return Some(at),
            _ => {}
        }
    }
    None
}

/// The text that a string stands for. An escape that is not known stays, so its entry is left out as no word.
pub fn unescape(written: &str) -> String {
    let mut text = String::new();
    let mut rest = written;
    while let Some((before, after)) = rest.split_once('\\') {
        let (character, length) = escape(after).unwrap_or(('\\', 0));
        text.push_str(before);
        text.push(character);
        rest = &after[length..];
    }
    text + rest
}

/// The character that the text after a backslash stands for, and the bytes that say so.
fn escape(after: &str) -> Option<(char, usize)> {
    let code = |digits: &str| char::from_u32(u32::from_str_radix(digits, 16).ok()?);
    let fixed = |digits: usize| Some((code(after.get(1..=digits)?)?, digits + 1));
    match after.bytes().next()? {
        b'u' if after.starts_with("u{") => {
            let end = after.bytes().take(10).position(|byte| byte == b'}')?;
            Some((code(&after[2..end])?, end + 1))
        }
        b'u' => fixed(4),
        b'U' => fixed(8),
        b'x' => fixed(2),
        b'n' | b'r' | b't' | b'\n' | b'\r' => Some(('\n', 1)),
        sign @ (b'\\' | b'\'' | b'"') => Some((sign.into(), 1)),
        _ => None,
    }
}
