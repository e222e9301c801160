//! One value for each of 64 guesses. Loops over these are what the compiler turns into vector instructions.

use std::ops::BitXor;

pub const LANES: usize = 64;

/// Holds a letter's code, a row's marks as a number in base 3, or a small count. Up to five letters a byte will do.
pub trait Lane: Copy + Ord + BitXor<Output = Self> + Into<u16> + Send + Sync + 'static {
    const ZERO: Self;
    const ONE: Self;
    const MAX: Self;

    /// Keeps the low bits.
    fn of(value: u16) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;

    /// Itself if the condition holds, else zero.
    #[inline(always)]
    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::ZERO }
    }

    #[inline(always)]
    fn index(self) -> usize {
        usize::from(self.into())
    }
}

macro_rules! lane {
    ($($integer:ty),*) => {$(
        impl Lane for $integer {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const MAX: Self = Self::MAX;

            #[inline(always)]
            fn of(value: u16) -> Self {
                value as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.saturating_sub(other)
            }
        }
    )*};
}

lane!(u8, u16);

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes<T>(pub [T; LANES]);

impl<T: Lane> Lanes<T> {
    #[inline(always)]
    pub fn all(value: T) -> Self {
        Self([value; LANES])
    }

    /// Replaces each lane by `combine` of it and the same lane of `other`.
    #[inline(always)]
    pub fn merge(&mut self, other: &Self, combine: impl Fn(T, T) -> T) {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
    }

    #[inline(always)]
    pub fn any_below(&self, limit: T) -> bool {
        self.0.iter().fold(false, |any, &value| any | (value < limit))
    }
}
