//! The network's first impression of the moves, before any search.

use super::board::{Board, Outlook};
use super::network::{BIT, Evaluator, Network};
use crate::Cell;
use crate::line::Position;

/// The network has never been shown a position with a five to make or to block, or a winning four to make. Such a
/// move gets this much over its best rating.
const OBVIOUS: f32 = 8.0;

/// Every legal move with the probability that the network gives it, the likeliest first.
pub fn policy(position: &Position) -> Vec<(Cell, f32)> {
    if position.ending().is_some() {
        return Vec::new();
    }
    let mut board = Board::new(position);
    let allowed = board.allowed(*board.empty());
    let (mut evaluator, mut rated) = (Evaluator::new(Network::shipped(), &board), Vec::new());
    evaluator.rate(&board, &allowed, &mut rated);

    let top = rated.iter().map(|&(rating, _)| rating).max().unwrap_or(0);
    let obvious = match board.outlook() {
        Outlook::Wins(spot, ..=3) | Outlook::MustBlock(spot) => Some(spot),
        _ => None,
    };
    let odds = |&(rating, spot): &(i16, _)| {
        let behind = (f32::from(rating) - f32::from(top)) / BIT as f32;
        if obvious == Some(spot) { OBVIOUS.exp2() } else { behind.exp2() }
    };
    let total: f32 = rated.iter().map(odds).sum();
    let mut moves = Vec::from_iter(rated.iter().map(|it| (Cell::from(it.1), odds(it) / total)));
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves
}
