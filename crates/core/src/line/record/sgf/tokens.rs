//! SGF's syntax: brackets, nodes and the values of properties.

use std::iter;

use crate::line::record::{Limit, ReadError};

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    /// With the byte that it stands at.
    Open(usize),
    /// With the byte after it.
    Close(usize),
    Node,
    /// The name of a property and one of its values, as they are written.
    Value(&'a str, &'a str),
}

/// The tokens of one game after another, each with its line.
#[derive(Clone, Debug)]
pub(super) struct Tokens<'a> {
    /// Of the whole text.
    length: usize,
    rest: &'a str,
    line: usize,
    /// The property whose values are being read.
    name: Option<&'a str>,
    /// The line of each bracket that is open.
    open: Vec<usize>,
}

/// Where the first game starts: at a bracket before a node or a property.
pub(in crate::line::record) fn find_game(content: &str) -> Option<usize> {
    content.match_indices('(').map(|(at, _)| at).find(|at| {
        let inside = content[at + 1..].trim_start();
        let after_name = inside.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        inside.starts_with(';') || (after_name.len() < inside.len() && after_name.starts_with('['))
    })
}

impl<'a> Tokens<'a> {
    /// From a byte of the text on, which stands on this line.
    pub fn at(content: &'a str, start: usize, line: usize) -> Self {
        Self { length: content.len(), rest: &content[start..], line, name: None, open: Vec::new() }
    }

    /// Goes to the next game or the end, and gives the line of any text on the way.
    pub fn skip_to_game(&mut self) -> Option<usize> {
        self.skip_blanks();
        let line = self.line;
        let skipped = self.take(find_game(self.rest).unwrap_or(self.rest.len()));
        (!skipped.is_empty()).then_some(line)
    }

    /// The byte and the line that come next.
    pub fn place(&self) -> (usize, usize) {
        (self.length - self.rest.len(), self.line)
    }

    /// Goes on at a later byte.
    pub fn skip_to(&mut self, at: usize) {
        self.take(at - self.place().0);
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// Each line, name and value of the tree that starts here, up to its first variation. Its syntax must be sound.
    pub fn own_values(mut self) -> impl Iterator<Item = (usize, String, String)> {
        let tokens = iter::from_fn(move || self.token().ok()).skip(1);
        let own = tokens.take_while(|(_, token)| matches!(token, Token::Node | Token::Value(..)));
        own.filter_map(|(line, token)| match token {
            Token::Value(name, raw) => Some((line, identifier(name), unescape(raw))),
            _ => None,
        })
    }

    /// The tokens of the game that starts here. An error must end the reading.
    pub fn game(&mut self) -> impl Iterator<Item = Result<(usize, Token<'a>), ReadError>> {
        let first = self.token();
        iter::once(first).chain(iter::from_fn(|| (!self.open.is_empty()).then(|| self.token())))
    }

    fn token(&mut self) -> Result<(usize, Token<'a>), ReadError> {
        self.skip_blanks();
        let (line, at) = (self.line, self.length - self.rest.len());
        let token = match self.rest.bytes().next() {
            None => return Err(ReadError::Unclosed { line: self.open.pop().unwrap_or(line) }),
            Some(b'(') => {
                self.open.push(line);
                Limit::Nesting.check(self.open.len())?;
                Token::Open(at)
            }
            Some(b')') => {
                self.open.pop();
                Token::Close(at + 1)
            }
            Some(b';') => Token::Node,
            Some(_) => return Ok((line, self.value()?)),
        };
        self.name = None;
        self.take(1);
        Ok((line, token))
    }

    fn value(&mut self) -> Result<Token<'a>, ReadError> {
        let (line, text) = (self.line, self.rest);
        // Renju servers have a property `5A`.
        let letters = self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        if letters > 0 {
            self.name = Some(self.take(letters));
            self.skip_blanks();
        }
        let name = self.name.filter(|_| self.rest.starts_with('['));
        let name = name.ok_or_else(|| ReadError::unreadable(line, text))?;
        let mut is_escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let is_end = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        });
        let end = end.ok_or(ReadError::Unclosed { line: self.line })?;
        let raw = &self.take(end + 1)[1..end];
        // No real property has a name this long, and a longer one would be looked through once a value.
        Ok(Token::Value(&name[..name.len().min(64)], raw))
    }

    fn skip_blanks(&mut self) {
        self.take(self.rest.len() - self.rest.trim_start().len());
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }
}

/// A property's name in capitals. Old files spell names out, as in `AddBlack`, where only the capitals count.
pub(super) fn identifier(name: &str) -> String {
    if name.len() <= 2 {
        name.to_ascii_uppercase()
    } else {
        name.chars().filter(|it| !it.is_ascii_lowercase()).collect()
    }
}

/// A backslash keeps the next character, but removes a line end.
pub(super) fn unescape(raw: &str) -> String {
    let mut text = String::new();
    let mut characters = raw.chars().filter(|&c| c != '\0');
    while let Some(c) = characters.next() {
        text.extend(if c == '\\' { characters.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    text
}

/// Zero bytes would end the text early in some programs.
pub(super) fn escape(text: &str) -> String {
    text.replace('\0', "").replace('\\', "\\\\").replace(']', "\\]")
}
