//! The groups that one guess splits a set into.

use std::ops::Range;

use super::lanes::Lane;
use super::node::Node;
use super::table::{Answer, Column};

pub struct Group {
    pub marks: u16,
    pub members: Range<usize>,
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

    /// The groups of at least `smallest` answers, the largest first, and the answers that their ranges point into.
    pub fn split<T: Lane>(
        &mut self,
        node: &Node<T>,
        column: Column,
        smallest: u16,
    ) -> (Vec<Group>, Vec<Answer>) {
        self.count(node, column);
        let (mut groups, mut end) = (Vec::new(), 0);
        for &marks in &self.used {
            // From here on a size is where the group's next answer goes.
            let size = std::mem::replace(&mut self.sizes[usize::from(marks)], end);
            if size >= smallest {
                groups.push(Group { marks, members: usize::from(end)..usize::from(end + size) });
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
        groups.sort_by_key(|group| std::cmp::Reverse(group.members.len()));
        (groups, answers)
    }

    /// The floor of the last guess that was split: each group, as if it could be finished perfectly.
    pub fn floor<T: Lane>(&self, node: &Node<T>, column: Column) -> u32 {
        3 * node.set.len() as u32 - self.used.len() as u32 - u32::from(node.may_win(column))
    }

    /// What the total is likely to be, judging by the sizes of the groups. The curve was fitted to solved sets.
    pub fn estimate<T: Lane>(&mut self, node: &Node<T>, column: Column) -> f32 {
        self.count(node, column);
        let sizes =
            self.used.iter().map(|&marks| std::mem::take(&mut self.sizes[usize::from(marks)]));
        let large = sizes.filter(|&size| size > 2).map(f32::from);
        let surplus: f32 = large.map(|size| 0.025 * size * size.ln().powi(2)).sum();
        self.floor(node, column) as f32 + surplus
    }

    fn count<T: Lane>(&mut self, node: &Node<T>, column: Column) {
        self.used.resize(node.set.len(), 0);
        let mut groups = 0;
        for marks in node.table.column(column, node.set) {
            let size = &mut self.sizes[marks.index()];
            self.used[groups] = marks.into();
            groups += usize::from(*size == 0);
            *size += 1;
        }
        self.used.truncate(groups);
    }
}
