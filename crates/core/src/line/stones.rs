//! Runs of stones along the four directions.

use std::iter::successors;

use super::Side;
use crate::{Cell, Grid};

pub(super) type Stones = Grid<Option<Side>>;
pub(super) type Direction = (i8, i8);

pub(super) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// An unbroken run of one side's stones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    first: Cell,
    last: Cell,
    direction: Direction,
}

impl Run {
    /// The run that a stone of `side` on `cell` is, or would be, part of.
    pub fn through(stones: &Stones, cell: Cell, side: Side, direction: Direction) -> Self {
        let end = |direction| {
            let next = |&cell: &Cell| {
                stones.step(cell, direction).filter(|&next| stones[next] == Some(side))
            };
            successors(Some(cell), next).last().unwrap_or(cell)
        };
        Self { first: end(opposite(direction)), last: end(direction), direction }
    }

    pub fn len(self) -> usize {
        usize::from(self.first.distance(self.last)) + 1
    }

    pub fn cells(self, stones: &Stones) -> impl Iterator<Item = Cell> {
        successors(Some(self.first), move |&cell| stones.step(cell, self.direction))
            .take(self.len())
    }

    /// The cells just beyond each end, where they are on the board and empty.
    pub fn open_ends(self, stones: &Stones) -> impl Iterator<Item = Cell> + use<> {
        let beyond =
            |cell, direction| stones.step(cell, direction).filter(|&next| stones[next].is_none());
        [beyond(self.first, opposite(self.direction)), beyond(self.last, self.direction)]
            .into_iter()
            .flatten()
    }
}

fn opposite((columns, rows): Direction) -> Direction {
    (-columns, -rows)
}
