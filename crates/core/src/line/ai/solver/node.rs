//! A position as the solver sees it: the lines that each player can still complete.

use std::ops::{self, IndexMut, Not};

use super::board::{Board, Window};
use super::cells::{Cells, Index, mix};
use super::zone::Zone;
use crate::line::Shape;

/// A search by threats keeps only the lines that miss at most so many stones, which on a large board is few.
pub(super) const SIGHT: u8 = 3;

/// Each search asks whether one player, the attacker, can force a win. Anything else suits the defender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Attacker,
    Defender,
}

/// The moves that the attacker may use. The names are gomoku's, whatever K is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Means {
    AnyMove,
    /// Fours, and moves that threaten a win by fours.
    Threats,
    /// Moves that threaten to win at once.
    Fours,
}

/// One `T` for each role.
#[derive(Clone, Copy, Debug)]
pub(super) struct Both<T>(pub [T; 2]);

/// A window that one player can still fill.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<const N: usize> {
    /// Its empty cells.
    pub cells: Cells<N>,
    /// How many those are.
    pub missing: u8,
    pub window: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Node<const N: usize> {
    pub lines: Both<Vec<Line<N>>>,
    pub stones: Both<Cells<N>>,
    pub mover: Role,
    /// How many more moves the attacker has to win in.
    pub moves_left: Option<u8>,
    pub means: Means,
}

impl<const N: usize> Node<N> {
    pub const BLANK: Self = Self {
        lines: Both([Vec::new(), Vec::new()]),
        stones: Both([Cells::NONE; 2]),
        mover: Role::Attacker,
        moves_left: None,
        means: Means::AnyMove,
    };

    /// Becomes `parent` after its mover has played on `cell`, or passed.
    pub fn follow(&mut self, parent: &Self, cell: Option<Index>) {
        let (mover, other) = (parent.mover, !parent.mover);
        let stone = cell.map_or(Cells::NONE, Cells::one);
        let is_through = |line: &Line<N>| cell.is_some_and(|cell| line.cells.has(cell));
        self.lines[mover].clear();
        self.lines[mover].extend(parent.lines[mover].iter().map(|line| Line {
            cells: line.cells - stone,
            missing: line.missing - u8::from(is_through(line)),
            window: line.window,
        }));
        self.lines[other].clear();
        self.lines[other].extend(parent.lines[other].iter().filter(|line| !is_through(line)));
        self.stones = parent.stones;
        self.stones[mover] |= stone;
        self.mover = other;
        self.means = parent.means;
        let spent = u8::from(mover == Role::Attacker);
        self.moves_left = parent.moves_left.map(|moves| moves.saturating_sub(spent));
    }

    /// What `role` has of this window, unless it is blocked or could only become an overline that does not count.
    pub fn line(
        &self,
        role: Role,
        window: u16,
        board: &Board<N>,
        needs_exact: bool,
    ) -> Option<Line<N>> {
        let Window { cells, flanks } = board.windows[usize::from(window)];
        let is_spoilt = needs_exact && !(flanks & self.stones[role]).is_empty();
        if is_spoilt || !(cells & self.stones[!role]).is_empty() {
            return None;
        }
        let cells = cells - self.stones[role];
        Some(Line { cells, missing: cells.len() as u8, window })
    }

    /// Adds the lines of `role` that its stone on `cell` has brought into [`SIGHT`].
    pub fn add_lines_in_sight(
        &mut self,
        role: Role,
        cell: Index,
        board: &Board<N>,
        needs_exact: bool,
    ) {
        for &window in &board.through[cell] {
            let line = self.line(role, window, board, needs_exact);
            self.lines[role].extend(line.filter(|line| line.missing == SIGHT));
        }
    }

    /// Drops the lines of `role` that its stone on `cell` would turn into overlines.
    pub fn drop_overlines(&mut self, role: Role, cell: Index, board: &Board<N>) {
        self.lines[role].retain(|line| !board.windows[usize::from(line.window)].flanks.has(cell));
    }

    /// Drops the lines that cannot be completed in the moves that are left. Gives, for each player, the zone that
    /// keeps them out of reach.
    pub fn drop_distant_lines(&mut self) -> Option<Both<Zone<N>>> {
        let moves = self.moves_left.filter(|&moves| usize::from(moves) <= *Shape::KS.end())?;
        let replies = moves.saturating_sub(u8::from(self.mover == Role::Attacker));
        Some(Both([(Role::Attacker, moves), (Role::Defender, replies)].map(|(role, reach)| {
            let mut zone = Zone::NOWHERE;
            self.lines[role].retain(|line| {
                if line.missing > reach {
                    zone.keep_beyond(line, reach);
                }
                line.missing <= reach
            });
            zone
        })))
    }

    /// The cells on which `role` would win at once.
    pub fn winning_cells(&self, role: Role) -> Cells<N> {
        let cells = |line: &Line<N>| if line.missing == 1 { line.cells } else { Cells::NONE };
        self.lines[role].iter().fold(Cells::NONE, |all, line| all | cells(line))
    }

    /// Whether the attacker has a line that one more stone would turn into a four.
    pub fn can_make_four(&self) -> bool {
        self.lines[Role::Attacker].iter().any(|line| line.missing == 2)
    }

    pub fn cells_in_lines(&self) -> Cells<N> {
        self.lines.0.iter().flatten().fold(Cells::NONE, |all, line| all | line.cells)
    }

    /// The same for positions that differ only in stones that no longer matter.
    pub fn hash_of_lines(&self) -> u64 {
        let hashes = |role| self.lines[role].iter().map(move |line| line.cells.hash(salt(role)));
        let lines = hashes(Role::Attacker).chain(hashes(Role::Defender));
        lines.fold(self.hash_of_turn(), u64::wrapping_add)
    }

    pub fn hash_of_stones(&self) -> u64 {
        self.stones.0.into_iter().fold(self.hash_of_turn(), |hash, stones| stones.hash(hash))
    }

    fn hash_of_turn(&self) -> u64 {
        let moves = self.moves_left.map_or(0, |moves| u64::from(moves) + 1);
        mix(mix(!salt(self.mover) ^ (moves << 2) ^ self.means as u64))
    }
}

/// Digits of pi.
fn salt(role: Role) -> u64 {
    Both([0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7344])[role]
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];
}

impl Not for Role {
    type Output = Self;

    fn not(self) -> Self {
        Both([Self::Defender, Self::Attacker])[self]
    }
}

impl<T> ops::Index<Role> for Both<T> {
    type Output = T;

    fn index(&self, role: Role) -> &T {
        &self.0[role as usize]
    }
}

impl<T> IndexMut<Role> for Both<T> {
    fn index_mut(&mut self, role: Role) -> &mut T {
        &mut self.0[role as usize]
    }
}
