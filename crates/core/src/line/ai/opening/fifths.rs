//! What a position is worth while fifth moves have yet to be offered. White keeps the worst of them, so an offer of
//! three is worth as much as Black's third best move.

use std::cmp::Reverse;

use itertools::Itertools;

use super::look;
use crate::line::ai::{Estimate, Query, policy};
use crate::line::opening::Opening;
use crate::line::{Fingerprint, Position, Side};
use crate::{Budget, Cell};

/// So many more moves are searched than are wanted.
const SPARE: usize = 12;

/// Every move, the likeliest first, but only one of those that are symmetrical.
pub fn likely_moves(position: &Position) -> impl Iterator<Item = Cell> + use<> {
    let print = Fingerprint::of(position);
    policy(position).into_iter().map(|it| it.0).unique_by(move |&cell| print.to_standard(cell))
}

/// The best so many, best first, each with the mover's chances after it.
pub fn best_moves(position: &Position, count: usize, budget: &Budget) -> Vec<(Cell, f32)> {
    ranked(position, likely_moves(position).take(count + SPARE).collect(), count, budget)
}

/// The same among these moves.
pub fn ranked(
    position: &Position,
    cells: Vec<Cell>,
    count: usize,
    budget: &Budget,
) -> Vec<(Cell, f32)> {
    let query =
        Query { only: Some(cells), alternatives: count.saturating_sub(1), ..Query::default() };
    let lines = look(position, &query, budget).lines.into_iter();
    lines.map(|line| (line.moves[0], line.estimate.map_or(0.5, Estimate::winning_chance))).collect()
}

/// The number of fifth moves that has been declared, or else the one that makes the game most even, and Black's
/// chances with it.
pub fn outlook(opening: Opening, position: &Position, budget: &Budget) -> (u8, f32) {
    let counts = opening.declared().map_or(opening.rule().fifths.clone(), |count| count..=count);
    let unknown = (*counts.start(), 0.5);
    match position.moves().len() {
        // The later stones can still make it anyone's game.
        ..3 => unknown,
        3 if *counts.end() > 1 => {
            let reply = look(position, &Query::default(), &budget.percent(30)).best_move();
            let after = reply.and_then(|cell| position.with_move(cell).ok());
            after.map_or(unknown, |after| outlook(opening, &after, &budget.percent(70)))
        }
        4 => {
            let best = best_moves(position, usize::from(*counts.end()), budget).into_iter();
            let chances = best.map(|(_, chance)| chance).sorted_by(|a, b| b.total_cmp(a));
            let open = (1..).zip(chances).filter(|(count, _)| counts.contains(count));
            // Where several moves win for Black, the most is still the least uneven.
            open.min_by_key(|&(count, chance)| (lean(chance), Reverse(count))).unwrap_or(unknown)
        }
        _ => {
            let estimate = look(position, &Query::default(), budget).estimate();
            let chance = estimate.map_or(0.5, Estimate::winning_chance);
            (unknown.0, if position.turn() == Side::X { chance } else { 1.0 - chance })
        }
    }
}

/// How far chances are from even, in thousandths.
pub fn lean(chance: f32) -> u32 {
    ((chance - 0.5).abs() * 1000.0) as u32
}
