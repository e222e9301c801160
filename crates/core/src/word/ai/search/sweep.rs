//! The waste of every guess against one set. This is where a search spends most of its time.

use std::mem::replace;
use std::ops::Range;

use multiversion::multiversion;

use super::lanes::{LANES, Lane, Lanes};
use super::node::{Node, Waste};
use super::patterns::Column;
use crate::deadline::{Deadline, Spent};

/// Up to so many answers, comparing every pair for 64 guesses at once beats counting guess by guess.
const PAIRWISE: usize = 160;
/// Work on so many answers at once is slow enough to be worth a look at the time between its steps.
const LARGE: usize = 200;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub column: Column,
    pub waste: Waste,
}

/// One thread's room for counting.
pub struct Sweeper<T> {
    /// The marks of one block against the set's answers.
    rows: Vec<Lanes<T>>,
    /// For each row of marks, the last guess that was seen to make it.
    stamps: Vec<u8>,
    wastes: [Waste; LANES],
}

impl<T: Lane> Sweeper<T> {
    pub fn new(patterns: usize) -> Self {
        let rows = vec![Lanes::all(T::ZERO); PAIRWISE];
        Self { rows, stamps: vec![0; patterns.max(256)], wastes: [0; LANES] }
    }

    /// A guess that wastes nothing, or else one that wastes 1, if the blocks of the set's own words have one.
    pub fn glance(&mut self, node: &Node<T>) -> Option<Candidate> {
        if node.set.len() > PAIRWISE {
            return None;
        }
        let (mut best, mut limit) = (None, 2);
        for members in node.set.chunk_by(|a, b| a / LANES as u16 == b / LANES as u16) {
            let block = usize::from(members[0]) / LANES;
            if limit > 0 && self.next(node, block..block + 1, limit).is_some() {
                best = self.below(block, limit).min_by_key(|candidate| candidate.waste);
                limit = best.map_or(limit, |best| best.waste);
            }
        }
        best
    }

    /// The least waste that is still possible when a glance has found no guess that wastes nothing.
    pub fn least_unseen(node: &Node<T>) -> Waste {
        Waste::from(node.set.len() <= PAIRWISE)
    }

    /// The guess with the least waste, if that is under the limit. It is known to be `least` or more.
    pub fn sharpest(
        &mut self,
        node: &Node<T>,
        least: Waste,
        mut limit: Waste,
        deadline: &Deadline,
    ) -> Result<Option<Candidate>, Spent> {
        spend(deadline, node.set.len() * node.table.blocks())?;
        let (mut best, mut blocks) = (None, 0..node.table.blocks());
        while limit > least
            && let Some(block) = self.next(node, blocks.clone(), limit)
        {
            check_if_large(deadline, node.set.len())?;
            best = self.below(block, limit).min_by_key(|candidate| candidate.waste).or(best);
            limit = best.map_or(limit, |best: Candidate| best.waste);
            blocks.start = block + 1;
        }
        Ok(best)
    }

    /// Every guess whose waste is under the limit, the least first.
    pub fn all(
        &mut self,
        node: &Node<T>,
        limit: Waste,
        deadline: &Deadline,
    ) -> Result<Vec<Candidate>, Spent> {
        spend(deadline, node.set.len() * node.table.blocks())?;
        let (mut found, mut blocks) = (Vec::new(), 0..node.table.blocks());
        while let Some(block) = self.next(node, blocks.clone(), limit) {
            check_if_large(deadline, node.set.len())?;
            found.extend(self.below(block, limit));
            blocks.start = block + 1;
        }
        Ok(sorted(&found, limit))
    }

    /// Leaves in `wastes` those of the first block that may have one under the limit.
    fn next(&mut self, node: &Node<T>, mut blocks: Range<usize>, limit: Waste) -> Option<usize> {
        if node.set.len() <= PAIRWISE {
            return compare_pairs(node, blocks, T::of(limit), &mut self.rows, &mut self.wastes);
        }
        let block = blocks.next()?;
        self.count_one_by_one(node, block, limit);
        Some(block)
    }

    fn count_one_by_one(&mut self, node: &Node<T>, block: usize, limit: Waste) {
        let (start, marks) = (starting_waste(node, block), node.table.marks(block));
        self.rows.resize(self.rows.len().max(node.set.len()), start);
        self.rows.iter_mut().zip(node.set).for_each(|(row, &answer)| *row = *marks(answer));
        self.stamps.fill(u8::MAX);
        for (lane, start) in start.0.into_iter().enumerate() {
            let marks = self.rows[..node.set.len()].iter().map(|row| row.0[lane]);
            self.wastes[lane] = if start == T::MAX {
                limit
            } else {
                start.into() + repeats(marks, &mut self.stamps, lane as u8)
            };
        }
    }

    fn below(&self, block: usize, limit: Waste) -> impl Iterator<Item = Candidate> {
        let columns = ((block * LANES) as Column..).zip(&self.wastes);
        columns
            .filter(move |&(_, &waste)| waste < limit)
            .map(|(column, &waste)| Candidate { column, waste })
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn compare_pairs<T: Lane>(
    node: &Node<T>,
    blocks: Range<usize>,
    limit: T,
    rows: &mut [Lanes<T>],
    wastes: &mut [Waste; LANES],
) -> Option<usize> {
    'blocks: for block in blocks {
        let (mut waste, marks) = (starting_waste(node, block), node.table.marks(block));
        for (index, &answer) in node.set.iter().enumerate() {
            // Most guesses are far from the best, so most blocks are given up early.
            if !waste.any_below(limit) {
                continue 'blocks;
            }
            let row = *marks(answer);
            let mut nearest = Lanes::all(T::MAX);
            for earlier in &rows[..index] {
                let mut difference = *earlier;
                difference.merge(&row, |a, b| a ^ b);
                nearest.merge(&difference, T::min);
            }
            waste.merge(&nearest, |waste, nearest| waste.plus(T::ONE.minus(nearest)));
            rows[index] = row;
        }
        if waste.any_below(limit) {
            for (wide, &narrow) in wastes.iter_mut().zip(&waste.0) {
                *wide = narrow.into();
            }
            return Some(block);
        }
    }
    None
}

/// How many of the marks repeat an earlier one. No entry of `stamps` has this `stamp` yet.
fn repeats<T: Lane>(
    marks: impl ExactSizeIterator<Item = T>,
    stamps: &mut [u8],
    stamp: u8,
) -> Waste {
    if size_of::<T>() == 1 {
        // So few entries are quicker counted afterwards, all at once.
        let (all, stamps) = (marks.len() as Waste, &mut stamps[..256]);
        marks.for_each(|marks| stamps[marks.index()] = stamp);
        all - Waste::from(stamps.iter().map(|&own| u8::from(own == stamp)).sum::<u8>())
    } else {
        marks.map(|marks| Waste::from(replace(&mut stamps[marks.index()], stamp) == stamp)).sum()
    }
}

/// 0 for a guess that may be the answer, 1 for any other, and the greatest value for one that is not allowed.
#[inline(always)]
fn starting_waste<T: Lane>(node: &Node<T>, block: usize) -> Lanes<T> {
    let mut waste = Lanes::all(T::ONE);
    if block * LANES < node.table.answers() {
        let mut own = [T::ONE; LANES];
        for &answer in node.set.iter().filter(|&&answer| usize::from(answer) / LANES == block) {
            own[usize::from(answer) % LANES] = T::ZERO;
        }
        waste.0 = own;
    }
    if let Some(constraint) = &node.constraint {
        constraint.bar(node.table.letters(block), &mut waste);
    }
    waste
}

/// A counting sort, which keeps the table's order among equals.
fn sorted(candidates: &[Candidate], limit: Waste) -> Vec<Candidate> {
    let mut starts = vec![0; usize::from(limit) + 1];
    candidates.iter().for_each(|candidate| starts[usize::from(candidate.waste) + 1] += 1);
    (1..starts.len()).for_each(|waste| starts[waste] += starts[waste - 1]);
    let mut sorted = candidates.to_vec();
    for &candidate in candidates {
        let start = &mut starts[usize::from(candidate.waste)];
        sorted[*start] = candidate;
        *start += 1;
    }
    sorted
}

/// A node is one answer swept against one block of guesses, which takes some nanoseconds.
fn spend(deadline: &Deadline, nodes: usize) -> Result<(), Spent> {
    // Without a limit, threads need not contend for the count.
    if deadline.budget().nodes.is_some() {
        deadline.charge(nodes as u64);
    }
    deadline.check()
}

pub fn check_if_large(deadline: &Deadline, answers: usize) -> Result<(), Spent> {
    if answers >= LARGE { deadline.check() } else { Ok(()) }
}
