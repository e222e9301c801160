//! Right moves and the longest resistance, where a goal has a limit. Of equal moves the likeliest is chosen.

use super::{Aim, Goal};
use crate::line::Position;
use crate::line::ai::mate::{MateSearch, OutOfNodes};
use crate::line::ai::policy;
use crate::line::tactics::winning_cells;
use crate::{Cell, Game};

/// Whether the legal move to `cell` reaches the goal, or stays on the way to it, in `moves`. The search's attacker
/// is the mover if the aim is to win, and else the opponent.
pub fn keeps_goal(
    search: &mut MateSearch,
    position: &Position,
    (aim, moves): (Aim, u8),
    cell: Cell,
) -> Result<bool, OutOfNodes> {
    position.clone().after(cell, |after| match aim {
        Aim::Win => search.wins_within(after, moves.saturating_sub(1)),
        Aim::Hold => Ok(!search.wins_within(after, moves)?),
    })
}

/// What a [`Puzzle`](super::Puzzle) holds as its solution; none if the goal has no limit, cannot be reached, or
/// takes more than `nodes` to search.
pub fn solution(position: &Position, goal: Goal, nodes: u64) -> Option<Vec<Cell>> {
    let (player, moves) = (position.turn(), goal.within?);
    match goal.aim {
        Aim::Win => winning_line(&mut MateSearch::new(player, nodes), position, moves).ok()?,
        Aim::Hold => {
            let search = &mut MateSearch::new(!player, nodes);
            Some(vec![likeliest(search, position, (Aim::Hold, moves)).ok()??])
        }
    }
}

/// The quickest win of the side to move against the longest resistance, if it takes at most `most` moves.
pub(super) fn winning_line(
    search: &mut MateSearch,
    start: &Position,
    most: u8,
) -> Result<Option<Vec<Cell>>, OutOfNodes> {
    let mut position = start.clone();
    loop {
        let Some(moves) = search.distance(&position, most)? else { return Ok(None) };
        let cell = if position.turn() == start.turn() {
            likeliest(search, &position, (Aim::Win, moves))?
        } else {
            resistance(search, &position, moves)?
        };
        if cell.is_none_or(|cell| position.play(&cell).is_err()) {
            return Ok(None);
        }
        if position.turn() != start.turn() && is_decided(&position) {
            return Ok(Some(position.moves()[start.moves().len()..].to_vec()));
        }
    }
}

/// The move that makes the attacker use all of the `distance` to its win.
pub(super) fn resistance(
    search: &mut MateSearch,
    position: &Position,
    distance: u8,
) -> Result<Option<Cell>, OutOfNodes> {
    match winning_cells(position, !position.turn()).first() {
        Some(&block) if position.ban(block, position.turn()).is_none() => Ok(Some(block)),
        _ => likeliest(search, position, (Aim::Hold, distance.saturating_sub(1))),
    }
}

/// The likeliest move that keeps the goal.
pub(super) fn likeliest(
    search: &mut MateSearch,
    position: &Position,
    goal: (Aim, u8),
) -> Result<Option<Cell>, OutOfNodes> {
    for (cell, _) in policy(position) {
        if keeps_goal(search, position, goal, cell)? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

/// Whether the last move has won, or has made a four that the rules forbid the side to move to block.
pub(super) fn is_decided(position: &Position) -> bool {
    let defender = position.turn();
    let blocks = winning_cells(position, !defender);
    let is_trapped = !blocks.is_empty()
        && blocks.iter().all(|&block| position.ban(block, defender).is_some())
        && winning_cells(position, defender).is_empty();
    !position.winning_lines().is_empty() || (is_trapped && position.ending().is_none())
}
