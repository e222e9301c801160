//! What a search works with, and how it makes a move under each rule.

use std::sync::Arc;

use super::blocking::Blocker;
use super::board::Board;
use super::cells::{Cells, Index};
use super::moves::{Move, Ranking};
use super::node::{Both, Node, Role};
use super::table::TranspositionTable;
use crate::deadline::NodeCounter;
use crate::line::ai::claims::Claims;
use crate::line::stones::Stones;
use crate::line::{Rule, Shape, Side, renju};

/// A cell is forbidden only with at least so many of X's stones in the windows through it.
const STONES_FOR_A_BAN: u32 = 4;

/// What one question leaves for the next. A clone, for another thread, has the same table.
#[derive(Clone)]
pub(super) struct Workspace<const N: usize> {
    pub board: Arc<Board<N>>,
    pub table: Arc<TranspositionTable<N>>,
    pub blocker: Blocker,
    pub ranking: Ranking<N>,
    /// Lists to use again, so that the search does not allocate.
    pub spare_moves: Vec<Vec<Move>>,
    spare_nodes: Vec<Node<N>>,
}

pub(super) struct Search<'a, const N: usize> {
    pub workspace: &'a mut Workspace<N>,
    pub counter: NodeCounter<'a>,
    /// None for a thread that searches alone.
    pub claims: Option<&'a Claims>,
    pub rule: Rule,
    pub sides: Both<Side>,
    /// Kept up to date only where there are forbidden moves.
    pub stones: Stones,
    /// Whether the nodes hold only the lines in [`SIGHT`](super::node::SIGHT).
    pub has_only_lines_in_sight: bool,
}

impl<const N: usize> Workspace<N> {
    pub fn new(shape: Shape, bytes: usize) -> Self {
        Self {
            board: Board::new(shape).into(),
            table: TranspositionTable::new(bytes).into(),
            blocker: Blocker::new(shape.area()),
            ranking: Ranking::new(shape.area()),
            spare_moves: Vec::new(),
            spare_nodes: Vec::new(),
        }
    }
}

impl<const N: usize> Search<'_, N> {
    /// Whether a node's lines are all there is to it, and a stone never hurts its owner. Only then can cells be
    /// dead or dominated, and can one move's refutation stand for another's. Otherwise the only zones that count
    /// are those of wins by fours after a pass.
    pub fn lines_tell_all(&self) -> bool {
        self.rule.stones_never_hurt() && !self.has_only_lines_in_sight
    }

    pub fn key(&self, node: &Node<N>) -> u64 {
        if self.lines_tell_all() {
            return node.hash_of_lines();
        }
        let terms =
            2 * u64::from(self.has_only_lines_in_sight) + u64::from(self.is_free(Role::Defender));
        node.hash_of_stones() ^ terms
    }

    /// Looks at the position after a move or a pass.
    pub fn after<T>(
        &mut self,
        node: &Node<N>,
        cell: Option<Index>,
        look: impl FnOnce(&mut Self, &mut Node<N>) -> T,
    ) -> T {
        let mut child = self.workspace.spare_nodes.pop().unwrap_or(Node::BLANK);
        child.follow(node, cell);
        let side = self.sides[node.mover];
        if let Some(cell) = cell {
            let (board, needs_exact) = (&self.workspace.board, !self.rule.overline_wins(side));
            if needs_exact {
                child.drop_overlines(node.mover, cell, board);
            }
            if self.has_only_lines_in_sight {
                child.add_lines_in_sight(node.mover, cell, board, needs_exact);
            }
        }
        self.set_stone(cell, Some(side));
        let seen = look(self, &mut child);
        self.set_stone(cell, None);
        self.workspace.spare_nodes.push(child);
        seen
    }

    fn set_stone(&mut self, cell: Option<Index>, stone: Option<Side>) {
        if let Some(cell) = cell
            && self.rule.restricts(Side::X)
        {
            self.stones[self.workspace.board.cell(cell)] = stone;
        }
    }

    /// Whether `role` has no forbidden moves. Only then can a defender always block where it likes.
    pub fn is_free(&self, role: Role) -> bool {
        !self.rule.restricts(self.sides[role])
    }

    pub fn empty_cells(&self, node: &Node<N>) -> Cells<N> {
        self.workspace.board.cells - node.stones[Role::Attacker] - node.stones[Role::Defender]
    }

    pub fn is_forbidden(&mut self, node: &Node<N>, cell: Index) -> bool {
        !self.is_free(node.mover)
            && renju::ban(&mut self.stones, self.workspace.board.cell(cell)).is_some()
    }

    pub fn first_allowed(&mut self, node: &Node<N>) -> Option<Index> {
        self.empty_cells(node).iter().find(|&cell| !self.is_forbidden(node, cell))
    }

    /// A defender with no allowed move has drawn. This rules that out for play within `cells` and one stone
    /// elsewhere, by finding two other cells that so few stones cannot make forbidden.
    pub fn has_spare_moves(&self, node: &Node<N>, cells: Cells<N>) -> bool {
        let board = &self.workspace.board;
        let is_safe = |&cell: &Index| {
            let windows =
                board.through[cell].iter().map(|&at| board.windows[usize::from(at)].cells);
            let in_line = windows.fold(Cells::NONE, |all, window| all | window);
            (in_line & (node.stones[Role::Defender] | cells)).len() + 1 < STONES_FOR_A_BAN
        };
        self.is_free(Role::Defender)
            || (self.empty_cells(node) - cells).iter().filter(is_safe).nth(1).is_some()
    }
}
