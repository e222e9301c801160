//! What sets the rules apart, and which shortcuts each allows.

use super::node::{Both, Role};
use crate::Cell;
use crate::line::stones::{DIRECTIONS, Direction, Run, Stones};
use crate::line::{Position, Rule, Side, renju};

#[derive(Clone, Debug)]
pub(super) struct Referee {
    /// Whether an overline fails to win.
    pub needs_exact: Both<bool>,
    /// Who has forbidden moves.
    pub restricted: Option<Role>,
    /// Otherwise a stone can spoil a line, and a move can be worse than none.
    pub stones_never_hurt: bool,
    /// Kept up to date only under renju.
    stones: Stones,
}

impl Referee {
    pub fn new(position: &Position, rule: Rule, attacker: Side) -> Self {
        let sides = Both([attacker, !attacker]);
        let needs_exact = Both(sides.0.map(|side| !rule.overline_wins(side)));
        let restricted = Role::BOTH.into_iter().find(|&role| rule.restricts(sides[role]));
        Self {
            needs_exact,
            restricted,
            stones_never_hurt: rule.stones_never_hurt(),
            stones: position.stones().clone(),
        }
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
