//! The `key: value` lines above the moves.

use crate::line::notation::{BadShape, parse_game, parse_moves};
use crate::line::record::{rule, size};
use crate::line::{Rule, Shape, Side};

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Game,
    /// The board without K: `15` or `15x15`.
    Size,
    Rule,
    First,
    Name(Side),
    Stones(Side),
}

/// None for any other line. A title may well begin with one of these words, so some keys need a fitting value.
pub fn header(line: &str) -> Option<(Key, &str)> {
    let (key, value) = line.split_once([':', '：', '='])?;
    let (key, value) = (key.to_lowercase(), value.trim());
    let is_game = || parse_game(value) != Err(BadShape::Unreadable);
    let key = match key.split_whitespace().collect::<Vec<_>>()[..] {
        ["game" | "board" | "size"] if is_game() => Key::Game,
        ["game"] if starts_with_rule(value) => Key::Rule,
        ["rules" | "правила"] if rule::named(value).is_some() => Key::Rule,
        // `game: 2` numbers a game.
        ["game"] if value.contains(['x', 'X', '×']) && size(value).is_some() => Key::Size,
        ["board" | "size"] | ["board", "size"] if size(value).is_some() => Key::Size,
        ["rule" | "规则" | "ルール"] => Key::Rule,
        ["first"] => Key::First,
        [side @ ("black" | "white")] if parse_moves(value, Shape::GOMOKU).is_err() => {
            Key::Name(side.parse().ok()?)
        }
        [side, "name"] => Key::Name(side.parse().ok()?),
        [side, "stones"] => Key::Stones(side.parse().ok()?),
        _ => return None,
    };
    Some((key, value))
}

/// As `Renju (RIF)` does.
fn starts_with_rule(value: &str) -> bool {
    value.split(|c: char| !c.is_alphabetic()).next().is_some_and(|it| it.parse::<Rule>().is_ok())
}
