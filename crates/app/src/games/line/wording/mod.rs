//! The words of k in a row, for the programs and the page alike.
//!
//! Core gives facts, and words only its errors and what it reports of files. Here are the names of cells, sides and
//! games; [`coach`] has what the coach says, and [`opening`] what an opening rule asks.

pub mod coach;
pub mod opening;
mod standing;

use gridwise_core::Cell;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::ai::solver::Solution;
use gridwise_core::line::notation::{BadMove, digit_of, parse_cell};
use gridwise_core::line::opening::Misstep;
use gridwise_core::line::record::Stated;
use gridwise_core::line::{Ending, Position, Refusal, Rule, Shape, Side};

pub use standing::{Detail, Headline};

use crate::Error;
use crate::platform::text::{capitalised, quoted, shortened};
use crate::store::GameResult;
use crate::ui::{Look, spoken};

/// "top right" in tic-tac-toe, "h8" elsewhere.
pub fn place(cell: Cell, shape: Shape) -> String {
    if digit_of(cell, shape).is_some() { spoken::place(cell) } else { cell.to_string() }
}

/// As [`place`], within a sentence: "the top right".
pub fn the_place(cell: Cell, shape: Shape) -> String {
    let article = if digit_of(cell, shape).is_some() { "the " } else { "" };
    format!("{article}{}", place(cell, shape))
}

pub fn side(side: Side, look: Look) -> &'static str {
    match (look, side) {
        (Look::Marks, Side::X) => "X",
        (Look::Marks, Side::O) => "O",
        (Look::Stones, Side::X) => "Black",
        (Look::Stones, Side::O) => "White",
    }
}

/// The boards that have a name, from the smallest up.
pub fn named_boards() -> impl Iterator<Item = (&'static str, Shape)> {
    let squares = [
        ("Tic-tac-toe", 3, 3),
        ("Four in a row", 6, 4),
        ("Little gomoku", 9, 5),
        ("Gomoku", 15, 5),
    ];
    squares.into_iter().filter_map(|(name, side, k)| Some((name, Shape::new(side, side, k).ok()?)))
}

/// Where the words must be those that a child of seven knows: up to four in a row, and up to little gomoku.
pub fn is_for_children(board: Shape) -> bool {
    board.k() <= 4 || board.width().max(board.height()) <= 9
}

pub fn game_title(board: Shape, rule: Rule) -> String {
    let named = named_boards().find(|&(_, named)| named == board);
    let name = named.map_or_else(|| board.to_string(), |(name, _)| name.into());
    match (board, rule) {
        (Shape::TIC_TAC_TOE, _) | (_, Rule::Freestyle) => name,
        (Shape::GOMOKU, Rule::Renju) => "Renju".into(),
        _ => format!("{name}, {rule}"),
    }
}

/// "Expert", or "Strength 5".
pub fn strength_title(strength: Strength) -> String {
    strength.level().map_or_else(|| format!("Strength {strength}"), capitalised)
}

/// Leaves room for the rest of a heading.
pub fn short_name(name: &str) -> String {
    shortened(name, 14)
}

pub fn rule_title(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::Exact => "Exact",
        Rule::Renju => "Renju",
    }
}

pub fn rule_meaning(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle: a longer line wins too.",
        Rule::Exact => "Exact: a line that is too long does not win.",
        Rule::Renju => "Renju: Black may not make six, two fours or two open threes.",
    }
}

/// For a position without players.
pub fn status(position: &Position, result: Option<GameResult>, look: Look) -> String {
    let name = |of: Side| match look {
        Look::Stones => format!("{} ({})", side(of, look), side(of, Look::Marks)),
        Look::Marks => side(of, look).into(),
    };
    match result.map(GameResult::winner) {
        None => format!("{} to move.", name(position.turn())),
        Some(Some(winner)) => format!("{} wins.", name(winner)),
        Some(None) => "Tie.".into(),
    }
}

pub fn solution(solution: &Solution, position: &Position, look: Look) -> String {
    let mover = side(position.turn(), look);
    let best = solution.best.map(|cell| format!(" {mover} plays {cell}.")).unwrap_or_default();
    match (solution.ending, solution.cannot_lose) {
        (Some(ending), _) if position.ending().is_some() => {
            status(position, Some(ending.into()), look)
        }
        (Some(Ending::Win(winner)), _) => {
            format!("{} wins with best play.{best}", side(winner, look))
        }
        (Some(Ending::Draw), _) => format!("A draw with best play.{best}"),
        (None, Some(safe)) => format!("Unknown so far, but {} cannot lose.", side(safe, look)),
        (None, None) => "Unknown so far.".into(),
    }
}

fn extent(shape: Shape) -> String {
    let digits = if shape == Shape::TIC_TAC_TOE { ", or 1 to 9" } else { "" };
    format!("a1 to {}{digits}", Cell::new(shape.width() - 1, shape.height() - 1))
}

pub fn read_cell(text: &str, shape: Shape) -> Result<Cell, Error> {
    parse_cell(text.trim(), shape).map_err(|_| not_a_cell(text, shape))
}

pub fn not_a_cell(text: &str, shape: Shape) -> Error {
    Error::new(format_args!("{} is not a cell. The cells are {}.", quoted(text), extent(shape)))
}

pub fn bad_move(bad: &BadMove, shape: Shape) -> Error {
    not_a_cell(&bad.text, shape).at(format_args!("move {}", bad.number))
}

pub fn refusal(refusal: Refusal, shape: Shape) -> Error {
    match refusal {
        Refusal::OffBoard(cell) => {
            Error::new(format_args!("{cell} is off the board. The cells are {}.", extent(shape)))
        }
        Refusal::Occupied(cell) if shape == Shape::TIC_TAC_TOE => {
            Error::new(format_args!("The {} ({cell}) is already taken.", place(cell, shape)))
        }
        refusal => refusal.into(),
    }
}

pub fn misstep(misstep: Misstep, shape: Shape) -> Error {
    if let Misstep::Refused(it) = misstep { refusal(it, shape) } else { misstep.into() }
}

/// Of a game that Black has lost by playing on `cell`.
pub fn foul(position: &Position, cell: Cell) -> String {
    let ban = position.stones().get(cell).and_then(|_| position.ban(cell, Side::X));
    let ban = ban.map_or("a forbidden move", <&str>::from);
    format!("Black's {cell} is {}", ban.split(',').next().unwrap_or(ban))
}

/// In a list of games.
pub fn score(ending: Ending) -> &'static str {
    match ending {
        Ending::Win(Side::X) => "1-0",
        Ending::Win(Side::O) => "0-1",
        Ending::Draw => "draw",
    }
}

/// One of a game's details, by its SGF property. Few can read the codes of a result, such as `W+R`.
pub fn detail(property: &str, text: &str) -> String {
    let how = match text.split_once('+').map_or(text, |(_, how)| how) {
        "" | "0" => "",
        "R" => " by resignation",
        "T" => " on time",
        "F" => " by forfeit",
        _ => return text.into(),
    };
    let result = Stated::read(text).filter(|_| property == "RE");
    result.map_or(text.into(), |it| format!("{}{how}", score(it.ending)))
}

pub const CLOCK_HINT: &str = "none, or 5+3: minutes + seconds a move";

/// What ended a game that was played out on the board.
pub fn ending(position: &Position, look: Look) -> String {
    match (position.ending(), position.winning_lines().first()) {
        (Some(Ending::Win(winner)), Some(line)) => {
            format!("{} has {} in a row", side(winner, look), line.len())
        }
        _ if position.empty_cells().next().is_some() => {
            format!("{} has no allowed move", side(Side::X, look))
        }
        _ => "The board is full".into(),
    }
}
