//! The arrays of strings in source code, in any language with the usual brackets and quotation marks.

use super::lexer::{Lexer, Token, unescape};
use super::node::{Node, check_size};
use super::report::excerpt;
use super::{Entry, ReadError};

/// Whether it is source code is judged from so many tokens.
const SAMPLE_TOKENS: usize = 5000;
/// As deep as serde_json goes.
const DEEPEST: usize = 128;

/// Whether strings stand within brackets or are assigned, and the lines are not those of a table or a plain list.
pub fn is_source(text: &str) -> bool {
    let tokens: Vec<_> = Lexer::new(text).take(SAMPLE_TOKENS).collect();
    let holds_strings = tokens.windows(4).any(|four| {
        matches!(
            [four[0].1, four[1].1, four[2].1, four[3].1],
            [Token::Sign('('), Token::Text(_), Token::Sign(','), _]
                | [Token::Sign('('), Token::Text(_), Token::Text(_), _]
                | [Token::Sign('('), Token::Text(_), Token::Sign(')'), Token::Sign(',' | ';')]
                | [Token::Sign('{'), Token::Name(_), Token::Sign(':'), _]
        )
    }) || tokens.windows(2).any(|two| match (two[0].1, two[1].1) {
        (Token::Sign('[' | '{' | '='), Token::Text(_)) => true,
        (_, Token::Text(text)) => text.contains("\\u") || text.contains('\n'),
        _ => false,
    });
    holds_strings && !has_rows(text, &tokens)
}

/// Whether most lines start as a row does: with a word, and then a separator or nothing.
fn has_rows(text: &str, tokens: &[(usize, Token)]) -> bool {
    let (mut lines, mut rows, mut depth, mut previous) = (0, 0, 0, 0);
    for &(at, token) in tokens {
        if depth <= 0 && (lines == 0 || text[previous..at].contains('\n')) {
            lines += 1;
            if let Token::Name(name) = token {
                let rest = &text[at + name.len()..];
                rows += usize::from(
                    rest.starts_with([',', ';', '\t', '|', '\r', '\n']) || rest.starts_with(" - "),
                );
            }
        }
        match token {
            Token::Sign('[' | '{' | '(') => depth += 1,
            Token::Sign(']' | '}' | ')') => depth -= 1,
            _ => {}
        }
        previous = at;
    }
    rows * 2 > lines
}

pub fn parse(text: &str) -> Result<Node, ReadError> {
    check_size(text)?;
    let mut open: Vec<Bracket> = Vec::new();
    let mut current = Bracket::new(0, ' ');
    for (at, token) in Lexer::new(text) {
        match token {
            Token::Unclosed => return Err(fault(text, at)),
            Token::Sign(sign @ ('[' | '{' | '(')) => {
                if open.len() == DEEPEST {
                    return Err(ReadError::TooComplex);
                }
                open.push(std::mem::replace(&mut current, Bracket::new(at, sign)));
            }
            Token::Sign(sign @ (']' | '}' | ')')) => {
                let is_partner =
                    matches!((current.sign, sign), ('[', ']') | ('{', '}') | ('(', ')'));
                let outer = open.pop().filter(|_| is_partner).ok_or_else(|| fault(text, at))?;
                let inner = std::mem::replace(&mut current, outer);
                current.add_bracket(inner.close().map_err(|at| fault(text, at))?);
            }
            token => current.add(at, token),
        }
    }
    if !open.is_empty() {
        return Err(fault(text, current.start));
    }
    current.close().map_err(|at| fault(text, at))
}

fn fault(text: &str, at: usize) -> ReadError {
    ReadError::Syntax(Entry::new(text[..at].matches('\n').count() + 1, &text[at..]))
}

/// What has been read within one pair of brackets, or in the file as a whole.
struct Bracket<'a> {
    start: usize,
    sign: char,
    /// Each value with the key or variable that it belongs to, if any.
    members: Vec<(String, Node)>,
    key: String,
    /// The last two tokens, the later one first, with where it starts.
    last: (usize, Token<'a>),
    before_last: Token<'a>,
    /// Whether a colon has been seen since the last comma or statement: `WORDS: string[] = ..` assigns to `WORDS`.
    is_typed: bool,
    /// The last name, which `String words[] = ..` assigns to.
    name: &'a str,
    has_statements: bool,
    /// Where a name stands alone between commas, as a word that has lost its quotation marks would.
    bare_word: Option<usize>,
}

impl<'a> Bracket<'a> {
    fn new(start: usize, sign: char) -> Self {
        let comma = Token::Sign(',');
        Self {
            start,
            sign,
            members: Vec::new(),
            key: String::new(),
            last: (start, comma),
            before_last: comma,
            is_typed: false,
            name: "",
            has_statements: sign == ' ',
            bare_word: None,
        }
    }

    fn add(&mut self, at: usize, token: Token<'a>) {
        match (self.last.1, token) {
            (_, Token::Text(written)) => {
                self.members.push((self.key.clone(), Node::Text(unescape(written))))
            }
            (_, Token::Name(name)) => self.name = name,
            (Token::Text(_), Token::Sign(':' | '=')) => {
                if let Some((_, Node::Text(key))) = self.members.pop() {
                    self.key = excerpt(&key);
                    // It stays a member, whatever its value turns out to be.
                    self.members.push((self.key.clone(), Node::Other));
                }
            }
            (Token::Name(name), Token::Sign(':')) => {
                (self.key, self.is_typed) = (excerpt(name), true);
                self.members.push((self.key.clone(), Node::Other));
            }
            (_, Token::Sign('=')) => {
                if !std::mem::take(&mut self.is_typed) {
                    self.key = excerpt(self.name);
                }
                self.has_statements = true;
            }
            (_, Token::Sign(sign @ (',' | ';'))) => {
                self.end_item();
                self.has_statements |= sign == ';' && self.sign == '{';
            }
            _ => {}
        }
        (self.before_last, self.last) = (self.last.1, (at, token));
    }

    fn end_item(&mut self) {
        if let (Token::Sign(','), (at, Token::Name(name))) = (self.before_last, self.last)
            && name.chars().all(char::is_alphabetic)
            && !["null", "nil", "none", "true", "false", "undefined"]
                .contains(&name.to_lowercase().as_str())
        {
            self.bare_word = self.bare_word.or(Some(at));
        }
        self.key.clear();
        self.is_typed = false;
    }

    fn add_bracket(&mut self, node: Node) {
        let is_separator = matches!(self.last.1, Token::Name("split" | "Split" | "join"));
        if !is_separator && !matches!(node, Node::Other) {
            self.members.push((self.key.clone(), node));
        }
        (self.before_last, self.last.1) = (self.last.1, Token::Sign(')'));
    }

    /// The error is the offset of a bare word among strings.
    fn close(mut self) -> Result<Node, usize> {
        self.end_item();
        let is_keyed = self.members.iter().any(|(key, _)| !key.is_empty());
        if self.has_statements && (is_keyed || self.sign == '{') {
            return Ok(Node::Variables(self.members));
        }
        if is_keyed {
            return Ok(Node::Object(with_values(self.members)));
        }
        let mut items: Vec<_> = self.members.into_iter().map(|(_, node)| node).collect();
        match self.bare_word {
            Some(at) if items.len() > 1 && self.sign != '(' => Err(at),
            // The brackets of a call such as `String::from("crane")` make no array.
            _ if items.len() == 1 && self.sign != '[' => Ok(items.remove(0)),
            _ if items.is_empty() => Ok(Node::Other),
            _ => Ok(Node::Array(items)),
        }
    }
}

/// Without the members that only hold a key's place until its value comes.
fn with_values(members: Vec<(String, Node)>) -> Vec<(String, Node)> {
    let mut kept: Vec<(String, Node)> = Vec::new();
    for member in members {
        kept.pop_if(|(key, node)| *key == member.0 && matches!(node, Node::Other));
        kept.push(member);
    }
    kept
}
