//! The puzzles that come with the programs, each a row of tab-separated values. They are read when the first is asked
//! for.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;
use std::sync::LazyLock;

use gridwise_assets::training::PUZZLES;
use itertools::Itertools;

use super::{Aim, Goal, Puzzle, Theme};
use crate::Cell;
use crate::line::{Position, Rules, Setup, Shape, Side, Symmetry};

/// 2026-01-01, counted from 1970-01-01, which has the first of the daily puzzles.
const FIRST_DAY: i64 = 20_454;
/// The daily puzzles go round those up to this id, so that adding more moves no date.
const LAST_DAILY_ID: u32 = 3000;

/// A puzzle of the collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shipped {
    /// Never given to another puzzle.
    pub id: u32,
    /// What it is about.
    pub theme: Theme,
    /// How hard it is, on the scale of the player's rating.
    pub rating: u16,
    /// Each side's stones are in the order of the game.
    pub setup: Setup,
    /// See [`Goal`].
    pub aim: Aim,
    /// The goal's limit.
    pub within: u8,
    /// See [`Puzzle`].
    pub solution: Vec<Cell>,
}

/// The row is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's row has these columns: {}", Shipped::HEADER.replace('\t', ", "))]
pub struct BadRow;

/// All of them, in the order of their ids.
pub fn shipped() -> &'static [Shipped] {
    // A test counts the rows, so that none is dropped unnoticed.
    static ALL: LazyLock<Vec<Shipped>> =
        LazyLock::new(|| PUZZLES.lines().skip(1).filter_map(|row| row.parse().ok()).collect());
    &ALL
}

/// The puzzle with this id.
pub fn by_id(id: u32) -> Option<&'static Shipped> {
    let all = shipped();
    all.binary_search_by_key(&id, |puzzle| puzzle.id).ok().map(|index| &all[index])
}

/// The puzzle of a day, counted from 1970-01-01: a win in gomoku that takes four to six moves.
pub fn daily(day: i64) -> Option<&'static Shipped> {
    let is_daily = |puzzle: &&Shipped| {
        puzzle.id <= LAST_DAILY_ID
            && (puzzle.setup.rules, puzzle.aim) == (Rules::GOMOKU, Aim::Win)
            && (4..=6).contains(&puzzle.within)
    };
    let round: Vec<_> = shipped().iter().filter(is_daily).collect();
    let index = day.saturating_sub(FIRST_DAY).checked_rem_euclid(round.len() as i64)?;
    Some(round[index as usize])
}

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

    /// The same for two puzzles exactly if one is the other turned, mirrored or with the colours swapped.
    pub fn canonical_form(&self) -> (Shape, Vec<(Cell, bool)>) {
        let shape = self.setup.rules.shape();
        let image = |symmetry: Symmetry| {
            let moved = |&(cell, side)| (symmetry.apply(cell, shape), side == self.setup.to_move);
            self.setup.stones.iter().map(moved).sorted().collect()
        };
        (shape, Symmetry::all(shape).map(image).min().unwrap_or_default())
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
