//! Sets of cells as bits, in as few words as the board needs.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A cell's place in reading the board row by row.
pub(super) type Index = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells<const N: usize>([u64; N]);

impl<const N: usize> Cells<N> {
    pub const NONE: Self = Self([0; N]);
    pub const ALL: Self = Self([u64::MAX; N]);

    pub fn one(cell: Index) -> Self {
        let mut cells = Self::NONE;
        cells.0[Self::word(cell)] = 1 << (cell % 64);
        cells
    }

    pub fn has(&self, cell: Index) -> bool {
        self.0[Self::word(cell)] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<Index> {
        self.iter().next()
    }

    pub fn iter(self) -> impl Iterator<Item = Index> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(64 * word + bit)
        })
    }

    /// Well enough mixed that the hashes of several sets can be added up.
    pub fn hash(self, salt: u64) -> u64 {
        mix(self.0.into_iter().fold(salt, |hash, word| mix(hash ^ word)))
    }

    /// Spares the one-word sets a bounds check.
    fn word(cell: Index) -> usize {
        if N == 1 { 0 } else { cell / 64 }
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

/// Multiplies by 2^64 over the golden ratio and folds the two halves together.
pub(super) fn mix(bits: u64) -> u64 {
    let product = u128::from(bits) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

impl<const N: usize> FromIterator<Index> for Cells<N> {
    fn from_iter<I: IntoIterator<Item = Index>>(cells: I) -> Self {
        cells.into_iter().map(Self::one).fold(Self::NONE, Self::bitor)
    }
}

impl<const N: usize> BitOr for Cells<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const N: usize> BitAnd for Cells<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const N: usize> Sub for Cells<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const N: usize> BitOrAssign for Cells<N> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
