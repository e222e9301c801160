//! What hard mode asks of the next guess. Each guess obeys the rows before it, so the last row says it all.

use super::instance::Spelling;
use super::lanes::{Lane, Lanes};
use super::transpositions::{Key, scatter};

#[derive(Clone, Copy, Default)]
pub struct Constraint {
    /// The letter that each place must have, or 0.
    right: Spelling,
    /// The letters marked as elsewhere, where they were played.
    elsewhere: Spelling,
}

impl Constraint {
    pub fn after(guess: &[u16], mut marks: u16) -> Self {
        let mut constraint = Self::default();
        for (place, &letter) in guess.iter().enumerate() {
            match marks % 3 {
                1 => constraint.elsewhere[place] = letter,
                2 => constraint.right[place] = letter,
                _ => {}
            }
            marks /= 3;
        }
        constraint
    }

    /// Equal for equal constraints, wherever the misplaced letters were played.
    pub fn key(&self) -> Key {
        let sum = |letters: &Spelling, tag: fn(u64) -> u64| {
            let present = (0..).zip(letters).filter(|&(_, &letter)| letter != 0);
            let keys =
                present.map(|(place, &letter)| scatter(tag(place) << 32 | u64::from(letter)));
            keys.fold(0, Key::wrapping_add)
        };
        sum(&self.right, |place| place + 2).wrapping_add(sum(&self.elsewhere, |_| 1))
    }

    /// Fills the lanes of the guesses that are not allowed with the greatest value.
    #[inline(always)]
    pub fn bar<T: Lane>(&self, letters: &[Lanes<T>], lanes: &mut Lanes<T>) {
        for (place, guessed) in letters.iter().enumerate() {
            let (right, elsewhere) = (self.right[place], self.elsewhere[place]);
            if right != 0 {
                lanes.merge(guessed, |lane, own| lane.max(T::MAX.when(own != T::of(right))));
            } else if elsewhere != 0 {
                let needed = T::of(self.copies(elsewhere));
                let mut copies = Lanes::all(T::ZERO);
                for guessed in letters {
                    copies
                        .merge(guessed, |sum, own| sum.plus(T::ONE.when(own == T::of(elsewhere))));
                }
                lanes.merge(&copies, |lane, copies| lane.max(T::MAX.when(copies < needed)));
            }
        }
    }

    #[inline(always)]
    fn copies(&self, letter: u16) -> u16 {
        let count =
            |letters: &Spelling| letters.iter().map(|&own| u16::from(own == letter)).sum::<u16>();
        count(&self.right) + count(&self.elsewhere)
    }
}
