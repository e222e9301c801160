//! Easy and Medium: rules of thumb, no search. Each gives the moves that it picks from with equal chance.

use super::engine::centre;
use crate::Cell;
use crate::line::Position;

/// On a board of more cells than this, a stone dropped anywhere would not look like a move in the same game.
const SMALL_AREA: usize = 36;

pub(super) fn any_move(position: &Position) -> Vec<Cell> {
    let legal = position.legal_moves();
    if position.rules().shape().area() <= SMALL_AREA {
        return legal;
    }
    let stones: Vec<_> = position.to_setup().stones.into_iter().map(|(cell, _)| cell).collect();
    if stones.is_empty() {
        return centre(position);
    }
    let is_near = |cell: &Cell| stones.iter().any(|stone| stone.distance(*cell) == 1);
    let near: Vec<_> = legal.iter().copied().filter(is_near).collect();
    if near.is_empty() { legal } else { near }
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
