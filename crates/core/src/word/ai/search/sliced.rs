//! The least waste of many sets at once, with one bit for each set (bit slicing).
//!
//! A sweep costs more the larger its set. This costs the same for 512 sets of any size.

use multiversion::multiversion;

use super::cost::spend;
use super::lanes::{LANES, Lane, Lanes};
use super::node::{Node, Waste};
use super::patterns::{Answer, Column, PatternTable};
use crate::deadline::{Deadline, Spent};

/// How many sets are counted at once.
pub const SETS: usize = 512;
/// Counts are of rows of marks that fit in a byte.
const DIGITS: usize = 8;
/// Before each of the last so many fours of groups, a guess is given up if they could not make it the sharpest.
const FOURS_IN_DOUBT: usize = 2;

/// A yes or no for each set.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bits([u64; SETS / 64]);

/// A number for each set, as binary digits, the lowest first.
#[derive(Clone, Copy, Default)]
struct Counts([Bits; DIGITS]);

/// The groups that one guess makes of all answers, the smallest first, since the largest take the longest.
struct Partition {
    answers: Box<[Answer]>,
    sizes: Box<[u16]>,
}

/// A table's marks, as the groups that each guess makes.
pub struct Slicer<'a, T> {
    table: &'a PatternTable<T>,
    partitions: Vec<Partition>,
}

impl<'a, T: Lane> Slicer<'a, T> {
    /// Takes twice the memory of the table, whose marks must fit in a byte.
    pub fn new(table: &'a PatternTable<T>, deadline: &Deadline) -> Result<Self, Spent> {
        let all: Vec<_> = (0..table.answers() as Answer).collect();
        let partition = |column| {
            deadline.check()?;
            let marks = table.column(column, &all).map(|marks| marks.index() as u8);
            Ok(Partition::new(&Vec::from_iter(marks)))
        };
        let partitions = (0..(table.blocks() * LANES) as Column).map(partition);
        Ok(Self { table, partitions: partitions.collect::<Result<_, _>>()? })
    }

    /// The waste of the sharpest allowed guess for each of at most [`SETS`] sets.
    pub fn least_wastes(
        &self,
        nodes: &[Node<T>],
        deadline: &Deadline,
    ) -> Result<Vec<Waste>, Spent> {
        let mut members = vec![Bits::default(); self.table.answers()];
        for (set, node) in nodes.iter().enumerate() {
            node.set.iter().for_each(|&answer| members[usize::from(answer)].set(set, true));
        }
        let mut most = Counts::default();
        for (block, guesses) in self.partitions.chunks(LANES).enumerate() {
            spend(deadline, members.len() * LANES)?;
            let wins = members.get(block * LANES..).unwrap_or_default();
            count_groups(guesses, &members, wins, &allowed(self.table, nodes, block), &mut most);
        }
        let waste = |(set, node): (usize, &Node<T>)| node.set.len() as Waste + 1 - most.of(set);
        Ok(nodes.iter().enumerate().map(waste).collect())
    }
}

impl Partition {
    /// From the marks that each answer earns, by a counting sort.
    fn new(marks: &[u8]) -> Self {
        let mut sizes = [0; 1 << DIGITS];
        marks.iter().for_each(|&marks| sizes[usize::from(marks)] += 1);
        let mut groups: Vec<_> = (0..sizes.len()).filter(|&group| sizes[group] > 0).collect();
        groups.sort_by_key(|&group| sizes[group]);
        let (mut next, mut end) = ([0; 1 << DIGITS], 0);
        for &group in &groups {
            (next[group], end) = (end, end + usize::from(sizes[group]));
        }
        let mut answers = vec![0; marks.len()];
        for (answer, &marks) in marks.iter().enumerate() {
            answers[next[usize::from(marks)]] = answer as Answer;
            next[usize::from(marks)] += 1;
        }
        Self { answers: answers.into(), sizes: groups.iter().map(|&group| sizes[group]).collect() }
    }
}

/// For each guess of a block, the sets in which it may be played.
fn allowed<T: Lane>(table: &PatternTable<T>, nodes: &[Node<T>], block: usize) -> [Bits; LANES] {
    let mut allowed = [Bits::ALL; LANES];
    for (set, node) in nodes.iter().enumerate() {
        let Some(constraint) = &node.constraint else { continue };
        let mut barred = Lanes::all(T::ZERO);
        constraint.bar(table.letters(block), &mut barred);
        for (allowed, &barred) in allowed.iter_mut().zip(&barred.0) {
            allowed.set(set, barred == T::ZERO);
        }
    }
    allowed
}

/// Raises `most` to the groups that a guess makes of each set, and one more where it may win.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn count_groups(
    guesses: &[Partition],
    members: &[Bits],
    wins: &[Bits],
    allowed: &[Bits; LANES],
    most: &mut Counts,
) {
    for (lane, Partition { answers, sizes }) in guesses.iter().enumerate() {
        let (mut groups, mut answers) = (Counts::default(), &answers[..]);
        groups.0[0] = wins.get(lane).copied().unwrap_or_default();
        for (index, sizes) in sizes.rchunks(4).enumerate().rev() {
            if index < FOURS_IN_DOUBT && !groups.could_exceed(most, index + 1, allowed[lane]) {
                break;
            }
            let mut met = [Bits::default(); 4];
            for (met, &size) in met.iter_mut().zip(sizes) {
                let group;
                (group, answers) = answers.split_at(size.into());
                let mut any = Bits::default();
                for &answer in group {
                    any = any.with(members[usize::from(answer)], |a, b| a | b);
                }
                *met = any;
            }
            groups.add_four(met);
        }
        most.raise(&groups, allowed[lane]);
    }
}

impl Bits {
    const ALL: Self = Self([u64::MAX; SETS / 64]);

    fn set(&mut self, set: usize, value: bool) {
        let word = &mut self.0[set / 64];
        *word = *word & !(1 << (set % 64)) | u64::from(value) << (set % 64);
    }

    #[inline(always)]
    fn with(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..self.0.len() {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }

    /// Its own bits in the chosen sets, and the other's elsewhere.
    #[inline(always)]
    fn where_else(self, chosen: Self, other: Self) -> Self {
        self.with(other, |a, b| a ^ b).with(chosen, |a, b| a & b).with(other, |a, b| a ^ b)
    }

    /// A full adder: keeps the sum's digit, and returns the carry.
    #[inline(always)]
    fn add(&mut self, a: Self, b: Self) -> Self {
        let odd = a.with(b, |a, b| a ^ b);
        let carry = a.with(b, |a, b| a & b).with(self.with(odd, |a, b| a & b), |a, b| a | b);
        *self = self.with(odd, |a, b| a ^ b);
        carry
    }
}

impl Counts {
    fn of(&self, set: usize) -> Waste {
        let digit = |bits: &Bits| (bits.0[set / 64] >> (set % 64) & 1) as Waste;
        self.0.iter().rfold(0, |count, bits| 2 * count + digit(bits))
    }

    #[inline(always)]
    fn add_four(&mut self, [a, b, c, d]: [Bits; 4]) {
        let twos = (self.0[0].add(a, b), self.0[0].add(c, d));
        let mut carry = self.0[1].add(twos.0, twos.1);
        for digit in 2..DIGITS {
            carry = self.0[digit].add(carry, Bits::default());
        }
    }

    /// Whether so many fours more would make it greater than the other count in any of the chosen sets.
    #[inline(always)]
    fn could_exceed(mut self, other: &Self, fours: usize, chosen: Bits) -> bool {
        for _ in 0..fours {
            self.add_four([Bits::ALL; 4]);
        }
        self.exceeds(other).with(chosen, |a, b| a & b).0.iter().fold(0, |any, word| any | word) != 0
    }

    /// The sets in which it is greater than the other count.
    #[inline(always)]
    fn exceeds(&self, other: &Self) -> Bits {
        let mut greater = Bits::default();
        for (&own, &other) in self.0.iter().zip(&other.0) {
            greater = own.where_else(own.with(other, |a, b| a ^ b), greater);
        }
        greater
    }

    /// Takes the other count in those of the chosen sets where it is greater.
    #[inline(always)]
    fn raise(&mut self, other: &Self, chosen: Bits) {
        let taken = other.exceeds(self).with(chosen, |a, b| a & b);
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own = other.where_else(taken, *own);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Root;
    use super::super::instance::Instance;
    use super::super::split::Splitter;
    use super::super::sweep::Sweeper;
    use super::*;
    use crate::Budget;
    use crate::word::{Lexicon, Rules};

    #[test]
    fn sets_counted_together_waste_what_a_sweep_of_each_finds() {
        let (lexicon, deadline) =
            (Lexicon::shipped(5).unwrap(), Deadline::start(&Budget::default()));
        let answers: Vec<_> = lexicon.answers().iter().copied().step_by(3).collect();
        let hard = Rules::new(5, 6, true).unwrap();
        for rules in [Rules::STANDARD, hard, hard.strict()] {
            let guesses = lexicon.guesses().iter().copied().step_by(9);
            let instance = Instance::new(&answers, guesses, rules, 6).unwrap();
            let root = Root::<u8>::new(&instance, &deadline).ok().unwrap();
            let (node, mut splitter) = (root.node(), Splitter::new(instance.patterns()));
            let split = |column| splitter.split(&node, column, instance.spelling(column));
            let splits: Vec<_> = (0..900).step_by(45).map(split).collect();
            let groups =
                splits.iter().flat_map(|split| (0..split.sizes().len()).map(|at| split.group(at)));
            let groups: Vec<_> = groups.take(SETS).collect();

            let mut sweeper = Sweeper::new(instance.patterns());
            let mut sweep = |group: &Node<u8>| {
                let limit = group.set.len() as Waste;
                sweeper.sharpest(group, 0, limit, &deadline).ok()?.map(|sharpest| sharpest.waste)
            };
            let swept: Vec<_> = groups.iter().map(|group| sweep(group).unwrap()).collect();
            let slicer = Slicer::new(&root.table, &deadline).ok().unwrap();
            assert_eq!(swept.len(), SETS);
            assert_eq!(slicer.least_wastes(&groups, &deadline).ok(), Some(swept));
        }
    }
}
