//! What sets the three rules apart, and which shortcuts each allows.

use super::node::{Both, Role};
use crate::Cell;
use crate::line::stones::{DIRECTIONS, Direction, Run, Stones};
use crate::line::{Position, Rule, Side, renju};

/// A cell is forbidden only with so many of X's stones in line with it, each at most four cells away.
const STONES_FOR_A_BAN: usize = 4;
const CELLS_IN_LINE: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct Referee {
    /// Whether an overline fails to win.
    pub needs_exact: Both<bool>,
    /// Who has forbidden moves.
    pub restricted: Option<Role>,
    /// Whether a defender with no move left, which is a draw, is out of the question.
    pub has_room: bool,
    /// Kept up to date only under renju.
    stones: Stones,
}

impl Referee {
    pub fn new(position: &Position, rule: Rule, attacker: Side, moves_left: Option<u8>) -> Self {
        let x = if attacker == Side::X { Role::Attacker } else { Role::Defender };
        let restricted = (rule == Rule::Renju).then_some(x);
        let needs_exact =
            Both(Role::BOTH.map(|role| rule == Rule::Exact || restricted == Some(role)));
        let has_room = restricted != Some(Role::Defender)
            || moves_left.is_some_and(|moves| has_room(position, moves.into()));
        Self { needs_exact, restricted, has_room, stones: position.stones().clone() }
    }

    /// Whether a stone never hurts its owner. Otherwise it can spoil a line, and a move can be worse than none.
    pub fn is_freestyle(&self) -> bool {
        self.needs_exact.0 == [false; 2]
    }

    /// Whether the defender may always block where it likes.
    pub fn defender_is_free(&self) -> bool {
        self.restricted != Some(Role::Defender)
    }

    pub fn set(&mut self, cell: Cell, stone: Option<Role>) {
        let side = |role| if self.restricted == Some(role) { Side::X } else { Side::O };
        self.stones[cell] = stone.map(side);
    }

    pub fn is_forbidden(&mut self, cell: Cell) -> bool {
        renju::ban(&mut self.stones, cell).is_some()
    }

    /// Whether X may play on `cell` only because one of two threes is false, which a distant stone can change.
    pub fn is_barely_allowed(&mut self, cell: Cell) -> bool {
        self.stones[cell] = Some(Side::X);
        let threes =
            DIRECTIONS.into_iter().filter(|&direction| self.looks_like_three(cell, direction));
        let is_barely_allowed = threes.count() >= 2;
        self.stones[cell] = None;
        is_barely_allowed
    }

    fn looks_like_three(&self, cell: Cell, direction: Direction) -> bool {
        let run = |cell| Run::through(&self.stones, cell, Side::X, direction);
        let is_open_four = |run: Run| run.len() == 4 && run.open_ends(&self.stones).count() == 2;
        run(cell).open_ends(&self.stones).map(run).any(is_open_four)
    }
}

/// Whether X is sure to have an allowed move for so many turns. Counts how many stones each empty cell is short of
/// a ban; a turn takes off at most one for each cell in line with X's stone, and all for the two cells filled.
fn has_room(position: &Position, turns: usize) -> bool {
    let stones = position.stones();
    let shortfall = |cell: Cell| {
        let steps = DIRECTIONS.into_iter().flat_map(|(x, y)| (-4..=4).map(move |n| (n * x, n * y)));
        let in_line = steps.filter_map(|step| stones.step(cell, step));
        STONES_FOR_A_BAN
            .saturating_sub(in_line.filter(|&cell| stones[cell] == Some(Side::X)).count())
    };
    let needed = turns * (CELLS_IN_LINE + 2 * STONES_FOR_A_BAN);
    let mut total = 0;
    position.empty_cells().any(|cell| {
        total += shortfall(cell);
        total > needed
    })
}
