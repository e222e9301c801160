//! Tic-tac-toe is small enough to see to its end, so its levels are defined exactly and ignore their budget.

use std::collections::HashMap;

use itertools::Itertools;

use super::Level;
use crate::Cell;
use crate::line::{Ending, Position, Shape, Side};

/// Hard sees a fork coming, but not the moves that force one.
const HARD_PLIES: i8 = 4;
const ALL_PLIES: i8 = 9;
/// The worth of a win on the spot; each ply on the way takes one off, so faster wins and slower losses rank higher.
const WIN: i8 = ALL_PLIES + 1;

pub(super) fn fits(position: &Position) -> bool {
    position.rules().shape() == Shape::TIC_TAC_TOE
}

/// The moves among which `level` picks with equal chance in a tic-tac-toe position; none on any other board.
pub fn candidates(position: &Position, level: Level) -> Vec<Cell> {
    if !fits(position) {
        return Vec::new();
    }
    let mut search = Lookahead::default();
    let position = &mut position.clone();
    match level {
        Level::Easy => position.legal_moves(),
        Level::Medium => win_block_or_any(position),
        Level::Hard => search.best_moves(position, HARD_PLIES),
        Level::Expert => search.best_moves(position, ALL_PLIES),
        Level::Master => {
            let best = search.best_moves(position, ALL_PLIES);
            let traps = |&cell: &Cell| position.after(cell, |next| search.ways_to_go_wrong(next));
            best.into_iter().max_set_by_key(traps)
        }
    }
}

/// The moves that win; failing those, the ones that block; failing those, all.
fn win_block_or_any(position: &Position) -> Vec<Cell> {
    let me = position.turn();
    position.legal_moves().into_iter().max_set_by_key(|&cell| {
        if position.would_win(cell, me) { 2 } else { u8::from(position.would_win(cell, !me)) }
    })
}

#[derive(Default)]
struct Lookahead {
    worths: HashMap<(u32, i8), i8>,
}

impl Lookahead {
    fn best_moves(&mut self, position: &mut Position, plies: i8) -> Vec<Cell> {
        let plies = plies.min(position.empty_cells().count() as i8);
        let moves = position.legal_moves().into_iter();
        let best = moves.max_set_by_key(|&cell| self.worth_of_move(position, cell, plies));
        // When every move loses equally soon, giving up the block would still look like an oversight.
        let urgent = win_block_or_any(position);
        best.into_iter().max_set_by_key(|cell| urgent.contains(cell))
    }

    /// How many of the moves here lead to a worse result than the best does.
    fn ways_to_go_wrong(&mut self, position: &mut Position) -> usize {
        let plies = position.empty_cells().count() as i8;
        let best = self.worth(position, plies).signum();
        let moves = position.legal_moves().into_iter();
        moves.filter(|&cell| self.worth_of_move(position, cell, plies).signum() < best).count()
    }

    fn worth_of_move(&mut self, position: &mut Position, cell: Cell, plies: i8) -> i8 {
        let worth = -position.after(cell, |position| self.worth(position, plies - 1));
        worth - worth.signum()
    }

    /// For the side to move: above 0 a win, below 0 a loss, 0 a draw or nothing in sight.
    fn worth(&mut self, position: &mut Position, plies: i8) -> i8 {
        let key = (code(position), plies);
        if let Some(&worth) = self.worths.get(&key) {
            return worth;
        }
        let worth = match position.ending() {
            Some(Ending::Win(_)) => -WIN,
            None if plies > 0 => {
                let moves = position.legal_moves().into_iter();
                moves.map(|cell| self.worth_of_move(position, cell, plies)).max().unwrap_or(0)
            }
            _ => 0,
        };
        self.worths.insert(key, worth);
        worth
    }
}

/// The board as a number in base 3. Within one search, the number of stones tells whose turn it is.
fn code(position: &Position) -> u32 {
    let digit = |stone: Option<Side>| stone.map_or(0, |side| side as u32 + 1);
    position.stones().iter().fold(0, |code, (_, &stone)| code * 3 + digit(stone))
}
