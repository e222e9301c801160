//! What a quiet move is for: the win by fours that it threatens, or guards against.

use serde::Serialize;

use super::{Effect, ForcedWin, threats};
use crate::line::ai::win_by_fours;
use crate::line::tactics::with_turn;
use crate::line::{Position, Side};
use crate::{Budget, Cell};

/// A millisecond's worth. A win that takes more is too deep to explain a move by.
const NODES: u64 = 1_000;

/// The wins by fours that a move brings about or takes away. Each is a win that its side would have if the other
/// side passed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Purpose {
    /// The mover's after the move, if a short search finds none before it.
    pub threatens: Option<ForcedWin>,
    /// The opponent's before the move, if a short search finds none after it.
    pub stops: Option<ForcedWin>,
}

impl Purpose {
    /// Of the move to `cell` by the side whose turn it is; none if that is illegal. A four or an open three, made or
    /// blocked, speaks for itself, and then the matching part is left empty.
    pub fn of(position: &Position, cell: Cell) -> Option<Self> {
        let (effect, after) = (Effect::of(position, cell)?, position.with_move(cell).ok()?);
        let mover = position.turn();
        let mut purpose = Self::default();
        if after.ending().is_some() || effect.makes_four() {
            return Some(purpose);
        }
        // A three that had to wait for this block is not the move's own threat.
        let had_threat = threats(position).iter().any(|threat| threat.side == mover);
        if !effect.makes_threat() && !had_threat && by_fours(position, mover).is_none() {
            purpose.threatens = by_fours(&after, mover);
        }
        let blocks_threat = effect.blocks.iter().any(|blocked| blocked.kind.is_threat());
        if !blocks_threat && by_fours(&after, !mover).is_none() {
            purpose.stops = by_fours(position, !mover);
        }
        Some(purpose)
    }
}

pub(crate) fn by_fours(position: &Position, to_move: Side) -> Option<ForcedWin> {
    let position = with_turn(position, to_move)?;
    ForcedWin::of(&position, &win_by_fours(&position, &Budget::nodes(NODES))?)
}
