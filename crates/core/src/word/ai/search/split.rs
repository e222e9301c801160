//! The groups that one guess splits a set into.

use std::cmp::Reverse;
use std::mem::{replace, take};
use std::ops::Range;

use super::lanes::Lane;
use super::node::Node;
use super::patterns::{Answer, Column};
use super::tree::Total;

/// On solved lists, n answers take about this times n ln² n guesses more than a perfect split would.
pub const SURPLUS: f32 = 0.025;

pub struct Split<'a, T> {
    node: &'a Node<'a, T>,
    spelling: &'a [u16],
    /// The total if every group could be finished perfectly.
    pub floor: Total,
    /// The marks and the members of each group that might cost more than that, the largest first.
    groups: Vec<(u16, Range<usize>)>,
    answers: Vec<Answer>,
}

impl<T: Lane> Split<'_, T> {
    pub fn sizes(&self) -> impl ExactSizeIterator<Item = usize> {
        self.groups.iter().map(|(_, members)| members.len())
    }

    /// The position in which a group is left.
    pub fn group(&self, index: usize) -> Node<'_, T> {
        let (marks, members) = self.groups[index].clone();
        Node {
            table: self.node.table,
            set: &self.answers[members],
            rows: self.node.rows - 1,
            constraint: self.node.constraint.as_ref().map(|last| last.after(self.spelling, marks)),
            barred: &[],
        }
    }
}

/// One thread's room for splitting.
pub struct Splitter {
    /// For each row of marks, how many answers earn it. All 0 between uses.
    sizes: Vec<u16>,
    /// The rows of marks that some answer earns.
    used: Vec<u16>,
}

impl Splitter {
    pub fn new(patterns: usize) -> Self {
        Self { sizes: vec![0; patterns], used: Vec::new() }
    }

    pub fn split<'a, T: Lane>(
        &mut self,
        node: &'a Node<T>,
        column: Column,
        spelling: &'a [u16],
    ) -> Split<'a, T> {
        // One answer, or two with two rows for them, are always finished perfectly.
        let smallest = if node.rows > 2 { 3 } else { 2 };
        let floor = self.count(node, column);
        let (mut groups, mut end) = (Vec::new(), 0);
        for &marks in &self.used {
            // From here on a size is where the group's next answer goes.
            let size = replace(&mut self.sizes[usize::from(marks)], end);
            if size >= smallest {
                groups.push((marks, usize::from(end)..usize::from(end + size)));
            }
            end += size;
        }
        let mut answers = vec![0; node.set.len()];
        for (marks, &answer) in node.table.column(column, node.set).zip(node.set) {
            let next = &mut self.sizes[marks.index()];
            answers[usize::from(*next)] = answer;
            *next += 1;
        }
        self.used.iter().for_each(|&marks| self.sizes[usize::from(marks)] = 0);
        groups.sort_by_key(|(_, members)| Reverse(members.len()));
        Split { node, spelling, floor, groups, answers }
    }

    /// What the total is likely to be, judging by the sizes of the groups.
    pub fn estimate<T: Lane>(&mut self, node: &Node<T>, column: Column) -> f32 {
        let floor = self.count(node, column);
        let sizes = self.used.iter().map(|&marks| take(&mut self.sizes[usize::from(marks)]));
        let large = sizes.filter(|&size| size > 2).map(f32::from);
        floor as f32 + large.map(|size| SURPLUS * size * size.ln().powi(2)).sum::<f32>()
    }

    /// Fills `sizes` and `used`, and returns the guess's floor.
    fn count<T: Lane>(&mut self, node: &Node<T>, column: Column) -> Total {
        self.used.resize(node.set.len(), 0);
        let mut groups = 0;
        for marks in node.table.column(column, node.set) {
            let size = &mut self.sizes[marks.index()];
            self.used[groups] = marks.into();
            groups += usize::from(*size == 0);
            *size += 1;
        }
        self.used.truncate(groups);
        (3 * node.set.len() - groups) as Total - Total::from(node.may_win(column))
    }
}
