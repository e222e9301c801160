//! Two ways to see, without search, that the defender can put a stone in each of the attacker's lines.
//!
//! A *pairing* gives each line a pair of its cells, and no cell two partners. The defender answers a stone on one
//! cell of a pair with a stone on the other.
//!
//! The *potential* is the chance that random play fills a line, summed over the lines. Erdős and Selfridge showed
//! that the defender can keep it from rising, so if it is less than a half, no line is ever filled.

use multiversion::multiversion;

use super::cells::{Cells, Index};
use super::node::Line;

/// The potential of a complete line. Each missing stone halves it.
const WHOLE: u32 = 1 << 9;
/// What it is worth to give a pair to a line with two, three, four or more free cells.
const GAINS: [i32; 4] = [8, 6, 4, 3];
/// What it costs to take one cell from such a line. The first cannot spare one.
const LOSSES: [i32; 4] = [0, 4, 2, 1];

/// Lines as bits, by their place in a list.
type LineSet = u64;
/// The lines that have no pair yet, by how many of their cells are in no pair either: none to five or more.
type Unpaired = [LineSet; 6];

#[derive(Clone)]
pub(super) struct Blocker {
    /// For each cell, the lines through it.
    through: Vec<LineSet>,
}

impl Blocker {
    pub fn new(cells: usize) -> Self {
        Self { through: vec![0; cells] }
    }

    /// The first of `stones` with which the defender can block all `lines`, though the attacker moves next, and the
    /// cells that it needs for that. A stone of `None` is a pass.
    pub fn block<const N: usize>(
        &mut self,
        lines: &[Line<N>],
        mut stones: impl Iterator<Item = Option<Index>>,
    ) -> Option<(Option<Index>, Cells<N>)> {
        if lines.len() > LineSet::BITS as usize {
            return stones.find_map(|stone| Some((stone, by_potential(lines, stone)?)));
        }
        let unpaired = self.survey(lines);
        stones.find_map(|stone| {
            let blocked = stone.map_or(0, |stone| self.through[stone]);
            // The pairing comes first because it needs fewer cells, which makes for a smaller zone.
            let pairs = pair(self, lines, unpaired.map(|class| class & !blocked));
            Some((stone, pairs.or_else(|| by_potential(lines, stone))?))
        })
    }

    fn survey<const N: usize>(&mut self, lines: &[Line<N>]) -> Unpaired {
        let mut unpaired = Unpaired::default();
        self.through.fill(0);
        for (at, line) in lines.iter().enumerate() {
            unpaired[usize::from(line.missing).min(unpaired.len() - 1)] |= 1 << at;
            for cell in line.cells.iter() {
                self.through[cell] |= 1 << at;
            }
        }
        unpaired
    }

    #[inline(always)]
    fn best_pair<const N: usize>(
        &self,
        mut cells: Cells<N>,
        unpaired: &Unpaired,
    ) -> Option<(Index, Index)> {
        let (mut best, mut best_worth) = (None, i32::MIN);
        while let Some(a) = cells.first() {
            cells = cells - Cells::one(a);
            for b in cells.iter() {
                let (served, robbed) = self.effect(a, b);
                if robbed & unpaired[2] != 0 {
                    continue;
                }
                let worth = weigh(served, unpaired, GAINS) - weigh(robbed, unpaired, LOSSES);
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

/// Greedy: the line with the least choice picks next, and no pick is taken back. Much of the work is counting bits,
/// for which the baseline processor has no instruction.
#[multiversion(targets("x86_64+popcnt+bmi1"))]
fn pair<const N: usize>(
    blocker: &Blocker,
    lines: &[Line<N>],
    mut unpaired: Unpaired,
) -> Option<Cells<N>> {
    let mut paired = Cells::NONE;
    while let Some(tightest) = unpaired.iter().find(|&&lines| lines != 0) {
        let line = &lines[tightest.trailing_zeros() as usize];
        let (a, b) = blocker.best_pair(line.cells - paired, &unpaired)?;
        paired |= Cells::one(a) | Cells::one(b);
        let (served, robbed) = blocker.effect(a, b);
        for free in 1..unpaired.len() {
            unpaired[free - 1] |= unpaired[free] & robbed;
            unpaired[free] &= !(served | robbed);
        }
    }
    Some(paired)
}

#[inline(always)]
fn weigh(lines: LineSet, unpaired: &Unpaired, weights: [i32; 4]) -> i32 {
    let mut sum = 0;
    for (class, weight) in unpaired[2..].iter().zip(weights) {
        sum += weight * (lines & class).count_ones() as i32;
    }
    sum
}

/// The cells of the lines that the stone leaves, if their potential is low enough.
fn by_potential<const N: usize>(lines: &[Line<N>], stone: Option<Index>) -> Option<Cells<N>> {
    let mut left = lines.iter().filter(|line| stone.is_none_or(|stone| !line.cells.has(stone)));
    let add = |(potential, cells): (u32, Cells<N>), line: &Line<N>| {
        let potential = potential + (WHOLE >> line.missing);
        (2 * potential < WHOLE).then(|| (potential, cells | line.cells))
    };
    left.try_fold((0, Cells::NONE), add).map(|(_, cells)| cells)
}
