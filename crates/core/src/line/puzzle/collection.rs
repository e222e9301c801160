//! The puzzles that come with the programs. They are read when the first is asked for.

use std::sync::LazyLock;

use gridwise_assets::training::PUZZLES;

use super::{Aim, Theme};
use crate::Cell;
use crate::line::{Rules, Setup, Shape, Symmetry};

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
    /// See [`Goal`](super::Goal).
    pub aim: Aim,
    /// The goal's limit.
    pub within: u8,
    /// See [`Puzzle`](super::Puzzle).
    pub solution: Vec<Cell>,
}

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
    /// The same for two puzzles exactly if one is the other turned, mirrored or with the colours swapped.
    pub fn canonical_form(&self) -> (Shape, Vec<(Cell, bool)>) {
        let shape = self.setup.rules.shape();
        let image = |symmetry: Symmetry| {
            let mut stones = Vec::new();
            for &(cell, side) in &self.setup.stones {
                stones.push((symmetry.apply(cell, shape), side == self.setup.to_move));
            }
            stones.sort();
            stones
        };
        (shape, Symmetry::all(shape).map(image).min().unwrap_or_default())
    }
}
