//! Which moves to try, and in what order.

use std::cmp::Reverse;

use super::board::Board;
use super::cells::{Cells, Index};
use super::node::{Both, Means, Node, Role, SIGHT};

/// What a line adds to the promise of its cells, by how many stones it is missing.
const WEIGHTS: [u32; 10] = [0, 0, 208, 116, 64, 32, 16, 8, 4, 2];
/// The same when the attacker may only threaten: then the nearly full lines decide.
const FORCING_WEIGHTS: [u32; 10] = [0, 0, 256, 128, 16, 1, 1, 1, 1, 1];
/// What each line that a threat brings into sight adds to its promise: those make the next threats.
const DEVELOPMENT: u32 = 96;
/// The attacker's lines matter most to both players.
const ROLE_WEIGHTS: Both<u32> = Both([2, 1]);

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub cell: Index,
    /// A cell that is at least as good, so that this one need not be tried.
    pub better: Option<Index>,
    promise: u32,
}

/// Scratch space, with an entry for each cell.
pub(super) struct Ranking<const N: usize> {
    promise: Vec<u32>,
    /// The cells that lie in every line through this one.
    companions: Vec<Cells<N>>,
}

impl<const N: usize> Ranking<N> {
    pub fn new(cells: usize) -> Self {
        Self { promise: vec![0; cells], companions: vec![Cells::ALL; cells] }
    }

    /// Fills `moves` with `cells`, the most promising first, and of equal ones the most central.
    pub fn rank(
        &mut self,
        node: &Node<N>,
        cells: Cells<N>,
        board: &Board<N>,
        moves: &mut Vec<Move>,
    ) {
        for cell in cells.iter() {
            (self.promise[cell], self.companions[cell]) =
                (development(node, cell, board), Cells::ALL);
        }
        let weights = if node.means == Means::AnyMove { WEIGHTS } else { FORCING_WEIGHTS };
        for role in Role::BOTH {
            for line in &node.lines[role] {
                let weight = ROLE_WEIGHTS[role] * weights[usize::from(line.missing)];
                for cell in (line.cells & cells).iter() {
                    self.promise[cell] += weight;
                    self.companions[cell] &= line.cells;
                }
            }
        }
        moves.clear();
        let promise = &self.promise;
        moves.extend(cells.iter().map(|cell| Move { cell, better: None, promise: promise[cell] }));
        moves.sort_unstable_by_key(|step| {
            (Reverse(step.promise), board.remoteness[step.cell], step.cell)
        });
    }

    /// Where a stone never hurts its owner, a cell is no better than one that lies in all its lines. That one has
    /// at least its promise, so it comes earlier among the `moves` just ranked.
    pub fn mark_dominated(&self, moves: &mut [Move]) {
        let mut kept = Cells::NONE;
        for step in moves {
            step.better = (self.companions[step.cell] & kept).first();
            if step.better.is_none() {
                kept |= Cells::one(step.cell);
            }
        }
    }
}

fn development<const N: usize>(node: &Node<N>, cell: Index, board: &Board<N>) -> u32 {
    if node.means != Means::Threats {
        return 0;
    }
    let lines = board.through[cell]
        .iter()
        .filter_map(|&window| node.line(Role::Attacker, window, board, false));
    DEVELOPMENT * lines.filter(|line| line.missing == SIGHT + 1).count() as u32
}

/// The attacker's moves that might make a four, or a threat if those are allowed too, and lead on to another.
/// Against a defender with forbidden moves, a single four may be enough.
pub(super) fn forcing_cells<const N: usize>(node: &Node<N>, defender_is_free: bool) -> Cells<N> {
    let (mut four, mut three, mut twice) = (Cells::NONE, Cells::NONE, Cells::NONE);
    for line in node.lines[Role::Attacker].iter().filter(|line| line.missing <= SIGHT) {
        twice |= line.cells & (four | three);
        *(if line.missing == 3 { &mut three } else { &mut four }) |= line.cells;
    }
    let cells = if node.means == Means::Fours { four & twice } else { twice };
    if defender_is_free { cells } else { cells | four }
}
