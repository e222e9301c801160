//! A shipped puzzle as a row of tab-separated values.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use itertools::Itertools;

use super::{Goal, Puzzle, Shipped};
use crate::Cell;
use crate::line::{Position, Rules, Setup, Side};

/// The row is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's row has these columns: {}", Shipped::HEADER.replace('\t', ", "))]
pub struct BadRow;

impl Shipped {
    /// The first row of the file.
    pub const HEADER: &str = "id\tgame\trule\ttheme\tgoal\tin\trating\tto_move\tx\to\tsolution";

    /// The stones of one side, in the order of the game.
    pub fn stones(&self, side: Side) -> impl Iterator<Item = Cell> {
        self.setup.stones.iter().filter(move |stone| stone.1 == side).map(|stone| stone.0)
    }

    /// The opponent's move that led to the puzzle.
    pub fn last_move(&self) -> Option<Cell> {
        self.stones(!self.setup.to_move).last()
    }

    /// Sets up the board; none if the stones do not fit it.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let start = Position::from_setup(&self.setup).ok()?;
        let goal = Goal { aim: self.aim, within: Some(self.within) };
        Some(Puzzle { start, goal, solution: self.solution.clone() })
    }
}

impl Display for Shipped {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { id, theme, aim, within, rating, .. } = self;
        let (rules, to_move) = (self.setup.rules, self.setup.to_move);
        let [x, o] = Side::BOTH.map(|side| self.stones(side).join(" "));
        write!(f, "{id}\t{}\t{}\t{theme}\t{aim}\t{within}", rules.shape(), rules.rule())?;
        write!(f, "\t{rating}\t{to_move}\t{x}\t{o}\t{}", self.solution.iter().format(" "))
    }
}

impl FromStr for Shipped {
    type Err = BadRow;

    fn from_str(row: &str) -> Result<Self, BadRow> {
        let fields: Vec<_> = row.split('\t').collect();
        let [id, game, rule, theme, aim, within, rating, to_move, x, o, solution] = fields[..]
        else {
            return Err(BadRow);
        };
        let rules = Rules::new(field(game)?, field(rule)?).map_err(|_| BadRow)?;
        let mut setup = Setup { to_move: field(to_move)?, ..Setup::empty(rules) };
        for (side, stones) in [(Side::X, x), (Side::O, o)] {
            setup.stones.extend(cells(stones)?.into_iter().map(|cell| (cell, side)));
        }
        Ok(Self {
            id: field(id)?,
            theme: field(theme)?,
            rating: field(rating)?,
            setup,
            aim: field(aim)?,
            within: field(within)?,
            solution: cells(solution)?,
        })
    }
}

fn field<T: FromStr>(text: &str) -> Result<T, BadRow> {
    text.parse().map_err(|_| BadRow)
}

fn cells(text: &str) -> Result<Vec<Cell>, BadRow> {
    text.split_whitespace().map(field).collect()
}
