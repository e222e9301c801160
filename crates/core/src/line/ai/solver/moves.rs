//! Which moves to try, and in what order.

use std::cmp::Reverse;

use super::board::Board;
use super::cells::{Cells, Index};
use super::node::{Both, Means, Node, Role, SIGHT};

/// What a line adds to the promise of its cells, by how many stones it is missing: the attacker's, and the defender's.
/// They are tuned for the fewest nodes on hard boards.
type Weights = Both<[u32; 10]>;

const TO_ATTACK: Weights =
    Both([[0, 0, 258, 371, 128, 64, 32, 16, 8, 4], [0, 0, 208, 116, 64, 32, 16, 8, 4, 2]]);
/// A defender that threatens to win leaves the attacker no choice, which makes for short proofs.
const TO_DEFEND: Weights =
    Both([[0, 0, 330, 186, 102, 82, 32, 16, 8, 4], [0, 0, 832, 289, 39, 20, 10, 5, 2, 1]]);
/// When the attacker may only threaten, the nearly full lines decide.
const TO_FORCE: Weights =
    Both([[0, 0, 512, 256, 32, 2, 2, 2, 2, 2], [0, 0, 256, 128, 16, 1, 1, 1, 1, 1]]);
/// What each line that a threat brings into sight adds to its promise: those make the next threats.
const DEVELOPMENT: u32 = 96;

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub cell: Index,
    /// A cell that is at least as good, so that this one need not be tried.
    pub better: Option<Index>,
    /// Its promise, and in the low half what decides between equals.
    rank: u64,
}

/// Scratch space, with an entry for each cell.
#[derive(Clone)]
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
        let weights = match (node.means, node.mover) {
            (Means::AnyMove, Role::Attacker) => &TO_ATTACK,
            (Means::AnyMove, Role::Defender) => &TO_DEFEND,
            _ => &TO_FORCE,
        };
        for role in Role::BOTH {
            for line in &node.lines[role] {
                let weight = weights[role][usize::from(line.missing)];
                for cell in (line.cells & cells).iter() {
                    self.promise[cell] += weight;
                    self.companions[cell] = self.companions[cell] & line.cells;
                }
            }
        }
        moves.clear();
        moves.extend(cells.iter().map(|cell| {
            let place = u64::from(board.remoteness[cell]) << 16 | cell as u64;
            let rank = u64::from(self.promise[cell]) << 32 | !place & 0xffff_ffff;
            Move { cell, better: None, rank }
        }));
        moves.sort_unstable_by_key(|step| Reverse(step.rank));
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
