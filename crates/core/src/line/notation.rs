//! How cells, moves, shapes and games are written.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::{PASS, Rule, RulesError, Shape};
use crate::Cell;

/// The text is not the notation that was expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the text is not in the expected notation")]
pub struct Unreadable;

impl Unreadable {
    /// For derived parsers, which pass the text.
    pub(super) fn of(_: &str) -> Self {
        Self
    }
}

/// A column letter and a row number, `a1` at the bottom left.
impl Display for Cell {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if *self == PASS {
            return f.pad("pass");
        }
        f.pad(&format!(
            "{}{}",
            char::from(b'a'.saturating_add(self.column)),
            u16::from(self.row) + 1
        ))
    }
}

impl FromStr for Cell {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let [letter, digits @ ..] = text.as_bytes() else { return Err(Unreadable) };
        if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(Unreadable);
        }
        let row =
            text[1..].parse::<u8>().ok().and_then(|row| row.checked_sub(1)).ok_or(Unreadable)?;
        Ok(Self::new(letter.to_ascii_lowercase() - b'a', row))
    }
}

/// The digit that also names `cell` on a 3x3 board: 1 to 9 in reading order.
pub fn digit_of(cell: Cell, shape: Shape) -> Option<u8> {
    (shape == Shape::TIC_TAC_TOE && cell.row < 3 && cell.column < 3)
        .then(|| (2 - cell.row) * 3 + cell.column + 1)
}

/// A cell in either notation. Whether it is on the board is for the rules to say.
pub fn parse_cell(text: &str, shape: Shape) -> Result<Cell, Unreadable> {
    match *text.as_bytes() {
        [digit @ b'1'..=b'9'] if shape == Shape::TIC_TAC_TOE => {
            Ok(Cell::new((digit - b'1') % 3, 2 - (digit - b'1') / 3))
        }
        _ => text.parse(),
    }
}

/// Move `number`, counted from 1, is not a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, {text:?}, is not a cell")]
pub struct BadMove {
    /// Counted from 1.
    pub number: usize,
    /// The word that holds it, as it was written.
    pub text: String,
}

/// Reads `b2 a1`, `B2,A1`, `h8i9j10`, `h8-i9!` and `1. h8 i9 2. j10`, in full-width letters too; on 3x3 also `5 7` and
/// `57`. A web address that holds a game, as GomoCalc's do, stands for its moves.
pub fn parse_moves(text: &str, shape: Shape) -> Result<Vec<Cell>, BadMove> {
    let mut moves = Vec::new();
    for word in words(&half_width(text)) {
        let word = moves_in_address(word).unwrap_or(without_move_number(word));
        for name in word.split(['-', '–', '—', '→', '>']).flat_map(|it| cell_names(bare(it), shape))
        {
            let bad = |_| BadMove { number: moves.len() + 1, text: word.to_owned() };
            moves.push(parse_cell(name, shape).map_err(bad)?);
        }
    }
    Ok(moves)
}

/// Without a judgement or a full stop after it.
fn bare(word: &str) -> &str {
    Some(word.trim_end_matches(['!', '?', '.'])).filter(|it| !it.is_empty()).unwrap_or(word)
}

/// With ASCII for the letters, digits and stops that a Chinese or Japanese keyboard types.
pub(super) fn half_width(text: &str) -> String {
    let plain = |character| match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        other => other,
    };
    text.chars().map(plain).collect()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

/// Whether the word is the address of a web page.
pub fn is_address(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    ["http://", "https://", "gomocalc.com/", "playok.com/"].iter().any(|part| word.contains(part))
}

/// GomoCalc keeps the moves after `#/`, and PlayOK after `g=gm+`.
pub(super) fn moves_in_address(word: &str) -> Option<&str> {
    let (site, rest) = ["#/", "g=gm+"].iter().find_map(|mark| word.split_once(mark))?;
    let moves = rest.split(['?', '&', '#', '/', '"', '>', ')']).next()?.trim_end_matches('.');
    let starts_with_cell = moves.get(..2).is_some_and(|start| start.parse::<Cell>().is_ok());
    (is_address(site) && starts_with_cell).then_some(moves)
}

pub(super) fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < word.len() && rest.starts_with(['.', ')']) {
        rest.trim_start_matches(['.', ')'])
    } else {
        word
    }
}

/// Splits cells that were written without a gap.
fn cell_names(word: &str, shape: Shape) -> impl Iterator<Item = &str> {
    let digits_only = shape == Shape::TIC_TAC_TOE && word.bytes().all(|byte| byte.is_ascii_digit());
    let mut rest = word;
    std::iter::from_fn(move || {
        let next = rest.char_indices().skip(1).find(|(_, c)| digits_only || !c.is_ascii_digit());
        let name;
        (name, rest) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        (!name.is_empty()).then_some(name)
    })
}

/// `WxHxK`.
impl Display for Shape {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}x{}", self.width(), self.height(), self.k()))
    }
}

/// A game by its name or as `WxHxK`: its board, and its rule if the name says.
pub fn parse_game(text: &str) -> Result<(Shape, Option<Rule>), BadShape> {
    match text.trim().to_lowercase().as_str() {
        "tictactoe" | "tic-tac-toe" => Ok((Shape::TIC_TAC_TOE, None)),
        "gomoku" => Ok((Shape::GOMOKU, None)),
        "renju" => Ok((Shape::GOMOKU, Some(Rule::Renju))),
        size => Ok((size.parse()?, None)),
    }
}

/// Why a text is not a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
pub enum BadShape {
    #[error("a board is written as WxHxK")]
    Unreadable,
    #[error("no such board can be played")]
    Impossible(RulesError),
}

impl FromStr for Shape {
    type Err = BadShape;

    fn from_str(text: &str) -> Result<Self, BadShape> {
        let numbers: Result<Vec<usize>, _> =
            text.split(['x', 'X', '×']).map(|part| part.trim().parse()).collect();
        match numbers.as_deref() {
            Ok(&[width, height, k]) => Self::new(width, height, k).map_err(BadShape::Impossible),
            _ => Err(BadShape::Unreadable),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, shape: Shape) -> Result<String, BadMove> {
        Ok(parse_moves(text, shape)?.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn moves_are_read_however_they_are_written() {
        for text in ["h8 i9 j10", "H8,I9, J10", "h8i9j10", "1. h8 i9 2. j10", "1.h8 i9\r\n2.j10\n"]
        {
            assert_eq!(read(text, Shape::GOMOKU).as_deref(), Ok("h8 i9 j10"), "{text}");
        }
        for text in
            ["H8，I9、J10。", "ｈ８　ｉ９　Ｊ１０", "h8-i9 - j10", "h8 i9?! j10!", "h8→i9->j10"]
        {
            assert_eq!(read(text, Shape::GOMOKU).as_deref(), Ok("h8 i9 j10"), "{text}");
        }
        for text in ["5 1 9", "519", "b2 1 c1", "1. 5 1 2. 9"] {
            assert_eq!(read(text, Shape::TIC_TAC_TOE).as_deref(), Ok("b2 a3 c1"), "{text}");
        }
    }

    #[test]
    fn a_bad_move_is_named_with_its_number() {
        for word in ["5", "h", "h0", "h999", "é1", "h+1", "h-1"] {
            let bad = BadMove { number: 2, text: word.to_owned() };
            assert_eq!(read(&format!("h8 {word}"), Shape::GOMOKU), Err(bad));
        }
    }
}
