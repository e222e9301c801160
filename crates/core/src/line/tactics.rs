//! Threats and forks, found with the rules alone.

use super::stones::DIRECTIONS;
use super::{Position, Setup, Side};
use crate::Cell;

/// A move after which its side could win on either of two cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fork {
    pub cell: Cell,
    pub threats: [Cell; 2],
}

/// The cells on which `side` would win if it were to move. A winning move is never forbidden.
pub(super) fn winning_cells(position: &Position, side: Side) -> Vec<Cell> {
    position.empty_cells().filter(|&cell| position.would_win(cell, side)).collect()
}

/// The line that a stone of `side` on `cell` would complete, from end to end.
pub(super) fn completed_line(position: &Position, cell: Cell, side: Side) -> Option<Vec<Cell>> {
    let line = || with_turn(position, side)?.after(cell, |won| won.winning_lines().pop());
    position.would_win(cell, side).then(line)?
}

/// The forks that `side` could make if it were to move. It must not have a winning cell already.
pub(super) fn forks(position: &Position, side: Side) -> Vec<Fork> {
    let Some(mut trial) = with_turn(position, side) else { return Vec::new() };
    let needed = usize::from(position.rules().shape().k()) - 2;
    let has_support = |&cell: &Cell| {
        in_line(position, cell).filter(|&near| position.stones()[near] == Some(side)).count()
            >= needed
    };
    let fork = |cell| {
        let threats = trial.after(cell, |after| {
            let empty = in_line(after, cell).filter(|&near| after.stones()[near].is_none());
            let mut wins = empty.filter(|&near| after.would_win(near, side));
            Some([wins.next()?, wins.next()?])
        })?;
        position.ban(cell, side).is_none().then_some(Fork { cell, threats })
    };
    position.empty_cells().filter(has_support).filter_map(fork).collect()
}

/// The other cells that could share a winning line with `cell`.
fn in_line(position: &Position, cell: Cell) -> impl Iterator<Item = Cell> {
    let reach = position.rules().shape().k() as i8 - 1;
    let steps = move |(x, y)| (-reach..=reach).filter(|&n| n != 0).map(move |n| (n * x, n * y));
    DIRECTIONS
        .into_iter()
        .flat_map(steps)
        .filter_map(move |step| position.stones().step(cell, step))
}

/// The same stones with this side to move, as if the other had passed.
pub(super) fn with_turn(position: &Position, to_move: Side) -> Option<Position> {
    Position::from_setup(&Setup { to_move, ..position.to_setup() }).ok()
}
