//! Two ways to see, without search, that the defender can put a stone in each of the attacker's lines.
//!
//! A *pairing* gives each line a pair of its cells, and no cell two partners. The defender answers a stone on one
//! cell of a pair with a stone on the other.
//!
//! The *potential* is the chance that random play fills a line, summed over the lines. Erdős and Selfridge showed
//! that the defender can keep it from rising, so if it is less than a half, no line is ever filled.

use super::cells::{Cells, Index};
use super::node::Line;

/// The potential of a complete line. Each missing stone halves it.
const WHOLE: u32 = 1 << 9;
/// Above this potential a pairing is too rare to look for.
const MOST_TO_PAIR: u32 = 3 * WHOLE;
/// What it is worth to give a pair to a line with two, three, four or more free cells.
const GAINS: [i32; 4] = [8, 6, 4, 3];
/// What it costs to take one cell from such a line. The first cannot spare one.
const LOSSES: [i32; 4] = [0, 4, 2, 1];

/// Lines as bits, by their place in a list.
type LineSet = u64;
/// The lines that have no pair yet, by how many of their cells are in no pair either: none to five or more.
type Unpaired = [LineSet; 6];

pub(super) struct Blocker {
    /// For each cell, the lines through it.
    through: Vec<LineSet>,
}

impl Blocker {
    pub fn new(cells: usize) -> Self {
        Self { through: vec![0; cells] }
    }

    /// The cells that the defender needs to block all `lines`, though the attacker moves first.
    pub fn block<const N: usize>(&mut self, lines: &[Line<N>]) -> Option<Cells<N>> {
        let potential: u32 = lines.iter().map(|line| WHOLE >> line.missing).sum();
        let may_pair = potential < MOST_TO_PAIR && lines.len() <= LineSet::BITS as usize;
        // The pairing comes first because it needs fewer cells, which makes for a smaller zone.
        let pairs = if may_pair { self.pair(lines) } else { None };
        let all_cells = || lines.iter().fold(Cells::NONE, |all, line| all | line.cells);
        pairs.or_else(|| (2 * potential < WHOLE).then(all_cells))
    }

    /// Greedy: the line with the least choice picks next, and no pick is taken back.
    fn pair<const N: usize>(&mut self, lines: &[Line<N>]) -> Option<Cells<N>> {
        let mut unpaired = Unpaired::default();
        self.through.fill(0);
        for (at, line) in lines.iter().enumerate() {
            unpaired[usize::from(line.missing).min(unpaired.len() - 1)] |= 1 << at;
            for cell in line.cells.iter() {
                self.through[cell] |= 1 << at;
            }
        }
        let mut paired = Cells::NONE;
        while let Some(tightest) = unpaired.iter().find(|&&lines| lines != 0) {
            let line = &lines[tightest.trailing_zeros() as usize];
            let (a, b) = self.best_pair(line.cells - paired, &unpaired)?;
            paired |= Cells::one(a) | Cells::one(b);
            let (served, robbed) = self.effect(a, b);
            for free in 1..unpaired.len() {
                unpaired[free - 1] |= unpaired[free] & robbed;
                unpaired[free] &= !(served | robbed);
            }
        }
        Some(paired)
    }

    fn best_pair<const N: usize>(
        &self,
        mut cells: Cells<N>,
        unpaired: &Unpaired,
    ) -> Option<(Index, Index)> {
        let weigh = |lines: LineSet, weights: [i32; 4]| -> i32 {
            let counts = unpaired[2..].iter().map(|class| (lines & class).count_ones() as i32);
            counts.zip(weights).map(|(count, weight)| count * weight).sum()
        };
        let (mut best, mut best_worth) = (None, i32::MIN);
        while let Some(a) = cells.first() {
            cells = cells - Cells::one(a);
            for b in cells.iter() {
                let (served, robbed) = self.effect(a, b);
                if robbed & unpaired[2] != 0 {
                    continue;
                }
                let worth = weigh(served, GAINS) - weigh(robbed, LOSSES);
                if worth > best_worth {
                    (best, best_worth) = (Some((a, b)), worth);
                }
            }
        }
        best
    }

    /// The lines that hold both cells, and those that hold just one.
    fn effect(&self, a: Index, b: Index) -> (LineSet, LineSet) {
        (self.through[a] & self.through[b], self.through[a] ^ self.through[b])
    }
}
