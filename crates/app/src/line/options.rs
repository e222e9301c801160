//! What is decided before a game starts. These are stored with it.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use gridwise_core::Cell;
use gridwise_core::line::ai::Level;
use gridwise_core::line::record::Record;
use gridwise_core::line::{Position, Rule, Rules, Setup, Shape, Side};
use serde::{Deserialize, Serialize};

use super::Thinking;
use crate::store::{GameResult, Settings, Shelf, as_text};
use crate::view::{Look, Span, Tone};
use crate::wording::{capitalised, printable, quoted, shortened};
use crate::{Problem, Result, machine, refuse};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    #[serde(with = "as_text")]
    pub board: Shape,
    #[serde(with = "as_text")]
    pub rule: Rule,
    #[serde(with = "as_text")]
    pub first: Side,
    /// Set-up stones.
    #[serde(with = "as_text::list", default, skip_serializing_if = "Vec::is_empty")]
    pub x: Vec<Cell>,
    #[serde(with = "as_text::list", default, skip_serializing_if = "Vec::is_empty")]
    pub o: Vec<Cell>,
    /// The computer makes the first few moves for both sides.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub even_opening: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub imported: bool,
    /// The player's own side.
    #[serde(with = "as_text")]
    pub side: Side,
    #[serde(with = "as_text")]
    pub opponent: Opponent,
    #[serde(with = "as_text::option", default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(with = "as_text::option", default, skip_serializing_if = "Option::is_none")]
    pub opponent_name: Option<Name>,
    #[serde(default)]
    pub thinking: Thinking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Human,
    Computer(Level),
}

/// Who plays a side, as the statistics know them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Seat<'a> {
    Computer(Level),
    Person(&'a str),
}

/// A player's name: one short line of printable text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Default for Options {
    /// Tic-tac-toe against Medium.
    fn default() -> Self {
        Self {
            board: Shape::TIC_TAC_TOE,
            rule: Rule::Freestyle,
            first: Side::X,
            x: Vec::new(),
            o: Vec::new(),
            even_opening: false,
            imported: false,
            side: Side::X,
            opponent: Opponent::Computer(Level::Medium),
            name: None,
            opponent_name: None,
            thinking: Thinking::default(),
        }
    }
}

impl Options {
    pub(crate) fn gomoku() -> Self {
        Self { board: Shape::GOMOKU, ..Self::default() }
    }

    pub(crate) fn of_record(Record { setup, names, .. }: &Record) -> Self {
        let stones = |side| {
            setup.stones.iter().filter(|stone| stone.1 == side).map(|stone| stone.0).collect()
        };
        let [name, opponent_name] = names.each_ref().map(|name| name.as_ref()?.parse().ok());
        let (board, rule) = (setup.rules.shape(), setup.rules.rule());
        let (x, o) = (stones(Side::X), stones(Side::O));
        Self {
            board,
            rule,
            first: setup.to_move,
            x,
            o,
            imported: true,
            opponent: Opponent::Human,
            name,
            opponent_name,
            ..Self::default()
        }
    }

    /// X's and O's. Two people who gave no names have none to write down.
    pub(crate) fn record_names(&self) -> [Option<String>; 2] {
        let is_known = |side| self.opponent != Opponent::Human || self.given_name(side).is_some();
        Side::BOTH.map(|side| is_known(side).then(|| self.name_of(side)))
    }

    /// Another game like this one. The players of an opened file stay in it.
    pub(crate) fn again(&self) -> Self {
        let seed = self.thinking.seed.map(machine::next_seed);
        let again =
            Self { imported: false, thinking: Thinking { seed, ..self.thinking }, ..self.clone() };
        if self.imported && self.opponent == Opponent::Human {
            let opponent = Self::default().opponent;
            return Self { opponent, name: None, opponent_name: None, ..again };
        }
        again
    }

    pub(crate) fn setup(&self) -> Result<Setup> {
        let of = |cells: &[Cell], side| cells.iter().map(|&cell| (cell, side)).collect::<Vec<_>>();
        let stones = [of(&self.x, Side::X), of(&self.o, Side::O)].concat();
        Ok(Setup { rules: Rules::new(self.board, self.rule)?, stones, to_move: self.first })
    }

    pub fn start(&self) -> Result<Position> {
        Ok(Position::from_setup(&self.setup()?)?)
    }

    pub(crate) fn is_set_up(&self) -> bool {
        !self.x.is_empty() || !self.o.is_empty()
    }

    pub(crate) fn shelf(&self) -> Shelf {
        shelf_of(self.board)
    }

    pub(crate) fn title(&self) -> String {
        match (self.board, self.rule) {
            (Shape::TIC_TAC_TOE, _) => "Tic-tac-toe".into(),
            (Shape::GOMOKU, Rule::Freestyle) => "Gomoku".into(),
            (Shape::GOMOKU, Rule::Exact) => "Gomoku, exact".into(),
            (Shape::GOMOKU, Rule::Renju) => "Renju".into(),
            (board, Rule::Freestyle) => board.to_string(),
            (board, rule) => format!("{board}, {rule}"),
        }
    }

    pub(crate) fn seat(&self, side: Side) -> Seat<'_> {
        let unnamed = match (self.opponent, side == self.side) {
            (Opponent::Computer(level), false) => return Seat::Computer(level),
            (Opponent::Computer(_), true) => "You",
            (Opponent::Human, true) => "Player 1",
            (Opponent::Human, false) => "Player 2",
        };
        Seat::Person(self.given_name(side).unwrap_or(unnamed))
    }

    pub(crate) fn is_computer(&self, side: Side) -> bool {
        matches!(self.seat(side), Seat::Computer(_))
    }

    pub(crate) fn name_of(&self, side: Side) -> String {
        match self.seat(side) {
            Seat::Person(name) => name.to_owned(),
            Seat::Computer(level) => {
                self.given_name(side).map_or_else(|| capitalised(level), str::to_owned)
            }
        }
    }

    /// Leaves room for the rest of a heading.
    pub(crate) fn short_name_of(&self, side: Side) -> String {
        shortened(&self.name_of(side), 14)
    }

    fn given_name(&self, side: Side) -> Option<&str> {
        if side == self.side { &self.name } else { &self.opponent_name }
            .as_ref()
            .map(|name| name.0.as_str())
    }

    pub(crate) fn verdict(&self, result: GameResult) -> Span {
        match result.winner() {
            None => Tone::Strong.span("Tie"),
            Some(winner) if self.is_computer(winner) => Tone::Bad.span("You lose"),
            Some(winner) if self.is_computer(!winner) => Tone::Good.span("You win"),
            Some(winner) => Tone::Good.span(format_args!("{} wins", self.short_name_of(winner))),
        }
    }
}

fn shelf_of(board: Shape) -> Shelf {
    if board.k() >= 5 { Shelf::Gomoku } else { Shelf::TicTacToe }
}

impl Look {
    pub fn of(board: Shape, settings: &Settings) -> Self {
        if settings.stones && shelf_of(board) == Shelf::Gomoku { Self::Stones } else { Self::Marks }
    }
}

impl Name {
    const LONGEST: usize = 200;
}

impl FromStr for Name {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        match printable(text).trim() {
            "" => refuse!("A name cannot be empty."),
            name => Ok(Self(name.chars().take(Self::LONGEST).collect())),
        }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl FromStr for Opponent {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        match text.parse() {
            Ok(level) => Ok(Self::Computer(level)),
            Err(_) if text.eq_ignore_ascii_case("human") => Ok(Self::Human),
            Err(_) => refuse!(
                "{} is not an opponent: use human, easy, medium, hard, expert or master.",
                quoted(text)
            ),
        }
    }
}

impl Display for Opponent {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}
