//! Easy and Medium: rules of thumb, no search. Each gives the moves that it picks from with equal chance.

use crate::Cell;
use crate::line::Position;

pub(super) fn any_move(position: &Position) -> Vec<Cell> {
    position.legal_moves()
}

pub(super) fn win_block_or_any(position: &Position) -> Vec<Cell> {
    let legal = position.legal_moves();
    let winning_for = |side| {
        legal.iter().copied().filter(|&cell| position.would_win(cell, side)).collect::<Vec<_>>()
    };
    let urgent = [position.turn(), !position.turn()]
        .into_iter()
        .map(winning_for)
        .find(|moves| !moves.is_empty());
    urgent.unwrap_or_else(|| any_move(position))
}
