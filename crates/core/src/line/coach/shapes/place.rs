//! Where a point lies: how much room it has, and how near the stones are.

use crate::Cell;
use crate::line::Position;
use crate::line::stones::DIRECTIONS;

/// What an empty point offers the side to move, before any shape is made there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The winning lines through it that hold none of the opponent's stones.
    pub room: usize,
    /// Those that the opponent has begun and could still complete.
    pub spoils: usize,
    /// The nearest stone of either side; none on an empty board.
    pub nearest: Option<Cell>,
}

impl Place {
    /// Of `cell`.
    pub fn of(position: &Position, cell: Cell) -> Self {
        let (stones, mover) = (position.stones(), position.turn());
        let k = position.rules().shape().k() as i8;
        let (mut room, mut spoils) = (0, 0);
        for (x, y) in DIRECTIONS {
            for first in 1 - k..=0 {
                let at = |n| Some(stones[stones.step(cell, (n * x, n * y))?]);
                let Some(line) = (first..first + k).map(at).collect::<Option<Vec<_>>>() else {
                    continue;
                };
                let [has_own, has_other] = [mover, !mover].map(|side| line.contains(&Some(side)));
                room += usize::from(!has_other);
                spoils += usize::from(has_other && !has_own);
            }
        }
        let taken = stones.iter().filter(|(_, stone)| stone.is_some()).map(|(at, _)| at);
        Self { room, spoils, nearest: taken.min_by_key(|at| at.distance(cell)) }
    }
}
