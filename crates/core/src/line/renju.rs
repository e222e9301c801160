//! The moves that renju forbids to X, written to be read rather than to be fast.

use super::Side;
use super::stones::{DIRECTIONS, Direction, Run, Stones};
use crate::Cell;

/// Why renju forbids a move to X. A move that makes exactly five is always allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
#[allow(missing_docs, reason = "the texts explain the variants")]
pub enum Ban {
    #[strum(to_string = "an overline, six or more in a row")]
    Overline,
    #[strum(to_string = "a double four")]
    DoubleFour,
    #[strum(to_string = "a double three")]
    DoubleThree,
}

/// The ban that an X stone on the empty `cell` would break. `stones` is scratch space and ends as it began.
pub(super) fn ban(stones: &mut Stones, cell: Cell) -> Option<Ban> {
    if DIRECTIONS.iter().any(|&direction| run(stones, cell, direction).len() == 5) {
        return None;
    }
    if DIRECTIONS.iter().any(|&direction| run(stones, cell, direction).len() > 5) {
        return Some(Ban::Overline);
    }
    with_stone(stones, cell, |stones| {
        if DIRECTIONS.iter().map(|&direction| fours(stones, cell, direction)).sum::<usize>() >= 2 {
            return Some(Ban::DoubleFour);
        }
        let threes = DIRECTIONS.iter().filter(|&&direction| is_open_three(stones, cell, direction));
        (threes.take(2).count() == 2).then_some(Ban::DoubleThree)
    })
}

/// Every ban takes four more stones of X in line with `cell` and near it. Most moves are cleared by this alone.
pub(super) fn is_crowded(stones: &Stones, cell: Cell) -> bool {
    let mut near = 0;
    for (columns, rows) in DIRECTIONS {
        for steps in -4..5 {
            let other = stones.step(cell, (steps * columns, steps * rows));
            near += usize::from(other.is_some_and(|it| stones[it] == Some(Side::X)));
        }
    }
    near >= 4
}

/// Whether X may play on `cell` only because one of two threes is false, which a distant stone can change.
pub(super) fn is_barely_allowed(stones: &mut Stones, cell: Cell) -> bool {
    with_stone(stones, cell, |stones| {
        let is_open_four = |run: Run| run.len() == 4 && run.open_ends(stones).count() == 2;
        let looks_like_three = |&direction: &Direction| {
            let mut ends = run(stones, cell, direction).open_ends(stones);
            ends.any(|end| is_open_four(run(stones, end, direction)))
        };
        DIRECTIONS.into_iter().filter(looks_like_three).count() >= 2
    })
}

/// How many fours the stone on `cell` is part of in this direction. The two ends of a straight four count as one.
fn fours(stones: &Stones, cell: Cell, direction: Direction) -> usize {
    if is_straight_four(stones, cell, direction) { 1 } else { five_points(stones, cell, direction) }
}

/// How many of the two ends of the run through `cell` would make it exactly five.
fn five_points(stones: &Stones, cell: Cell, direction: Direction) -> usize {
    run(stones, cell, direction)
        .open_ends(stones)
        .filter(|&end| run(stones, end, direction).len() == 5)
        .count()
}

fn is_straight_four(stones: &Stones, cell: Cell, direction: Direction) -> bool {
    run(stones, cell, direction).len() == 4 && five_points(stones, cell, direction) == 2
}

/// A three counts only if an allowed move turns it into a straight four, rather than into a five elsewhere.
fn is_open_three(stones: &mut Stones, cell: Cell, direction: Direction) -> bool {
    run(stones, cell, direction).open_ends(stones).any(|end| {
        with_stone(stones, end, |stones| is_straight_four(stones, end, direction))
            && DIRECTIONS.iter().all(|&across| run(stones, end, across).len() != 5)
            && ban(stones, end).is_none()
    })
}

fn run(stones: &Stones, cell: Cell, direction: Direction) -> Run {
    Run::through(stones, cell, Side::X, direction)
}

fn with_stone<T>(stones: &mut Stones, cell: Cell, look: impl FnOnce(&mut Stones) -> T) -> T {
    stones[cell] = Some(Side::X);
    let seen = look(stones);
    stones[cell] = None;
    seen
}
