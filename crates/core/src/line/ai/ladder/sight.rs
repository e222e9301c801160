//! The lowest strength that sees a thing, by what each rung looks at when it plays.

use super::{BY_EYE, BY_SEARCH, Intuition, Strength, tic_tac_toe};
use crate::line::Position;
use crate::line::ai::{Analysis, Query};
use crate::{Cell, Stop};

/// A rung that plays by eye sees what it overlooks no more often than this, in percent.
const MOSTLY: u64 = 50;

impl Strength {
    /// `disguises` counts whether the shape is diagonal, and whether it has a gap.
    pub(crate) fn seeing_four(disguises: u32) -> Self {
        by_eye(|eye| eye.misses_four << disguises <= MOSTLY)
    }

    /// As [`Self::seeing_four`].
    pub(crate) fn seeing_three(disguises: u32) -> Self {
        by_eye(|eye| eye.misses_three << disguises <= MOSTLY)
    }

    pub(crate) fn seeing_forks() -> Self {
        by_eye(|eye| eye.misses_fork <= MOSTLY)
    }

    /// The first that mostly settles on one of its three best-looking moves.
    pub(crate) fn minding_looks() -> Self {
        by_eye(|eye| (100 - eye.care as u64).pow(3) <= MOSTLY * 100 * 100)
    }

    /// The first whose own search gives an answer that `sees` it.
    pub(crate) fn finding(
        position: &Position,
        query: &Query,
        stop: &Stop,
        sees: impl Fn(&Analysis) -> bool,
    ) -> Self {
        let mut rungs = Self::all().skip(BY_EYE.len()).zip(BY_SEARCH);
        let first =
            rungs.find(|(_, rung)| rung.analyse(position, query, stop).is_some_and(|it| sees(&it)));
        first.map_or(Self::STRONGEST, |(strength, _)| strength)
    }

    /// The first that never makes this move. None unless the game is tic-tac-toe, whose levels are exact.
    pub(crate) fn avoiding(position: &Position, cell: Cell) -> Option<Self> {
        let plays =
            |it: &Self| tic_tac_toe::candidates(position, it.nearest_level()).contains(&cell);
        tic_tac_toe::fits(position).then(|| Self::all().find(|it| !plays(it)))?
    }
}

fn by_eye(sees: impl Fn(&Intuition) -> bool) -> Strength {
    let first = Strength::all().zip(BY_EYE).find(|(_, eye)| sees(eye));
    first.map_or(Strength::STRONGEST, |(strength, _)| strength)
}
