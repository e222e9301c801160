//! What the hard modes ask of the next guess.

use super::instance::Spelling;
use super::lanes::{Lane, Lanes};
use super::transpositions::{Key, scatter};
use crate::word::Rules;

const ABSENT: u16 = 0;
const ELSEWHERE: u16 = 1;
const RIGHT: u16 = 2;

#[derive(Clone, Copy)]
pub enum Constraint<'a> {
    Hard(Found),
    Strict(Clues<'a>),
}

impl Constraint<'_> {
    /// For the first guess of a search, whose guesses follow the rows already played. None outside the hard modes.
    pub fn at_root(rules: Rules) -> Option<Self> {
        if rules.is_strict() {
            Some(Self::Strict(Clues::default()))
        } else {
            rules.is_hard().then(|| Self::Hard(Found::default()))
        }
    }

    pub fn after<'a>(&'a self, guess: &'a [u16], marks: u16) -> Constraint<'a> {
        match self {
            Self::Hard(_) => Constraint::Hard(Found::after(guess, marks)),
            Self::Strict(clues) => Constraint::Strict(Clues { guess, marks, earlier: Some(clues) }),
        }
    }

    pub fn key(&self) -> Key {
        match self {
            Self::Hard(found) => found.key(),
            Self::Strict(clues) => clues.key(),
        }
    }

    /// Fills the lanes of the guesses that are not allowed with the greatest value.
    #[inline(always)]
    pub fn bar<T: Lane>(&self, letters: &[Lanes<T>], lanes: &mut Lanes<T>) {
        match self {
            Self::Hard(found) => found.bar(letters, lanes),
            Self::Strict(clues) => clues.rows().for_each(|row| row.bar(letters, lanes)),
        }
    }
}

/// The letters that hard mode wants kept. Each guess follows the rows before it, so the last row says it all.
#[derive(Clone, Copy, Default)]
pub struct Found {
    /// The letter that each place must have, or 0.
    right: Spelling,
    /// The letters marked as elsewhere, where they were played.
    elsewhere: Spelling,
}

impl Found {
    fn after(guess: &[u16], marks: u16) -> Self {
        let mut found = Self::default();
        for (place, (letter, mark)) in tiles(guess, marks).enumerate() {
            match mark {
                ELSEWHERE => found.elsewhere[place] = letter,
                RIGHT => found.right[place] = letter,
                _ => {}
            }
        }
        found
    }

    /// Equal for equal constraints, wherever the misplaced letters were played.
    fn key(&self) -> Key {
        let sum = |letters: &Spelling, tag: fn(u64) -> u64| {
            let present = (0..).zip(letters).filter(|&(_, &letter)| letter != 0);
            let keys =
                present.map(|(place, &letter)| scatter(tag(place) << 32 | u64::from(letter)));
            keys.fold(0, Key::wrapping_add)
        };
        sum(&self.right, |place| place + 2).wrapping_add(sum(&self.elsewhere, |_| 1))
    }

    #[inline(always)]
    fn bar<T: Lane>(&self, letters: &[Lanes<T>], lanes: &mut Lanes<T>) {
        for (place, guessed) in letters.iter().enumerate() {
            let (right, elsewhere) = (self.right[place], self.elsewhere[place]);
            if right != 0 {
                bar_where(lanes, guessed, |own| own != T::of(right));
            } else if elsewhere != 0 {
                let needed = T::of(self.copies(elsewhere));
                bar_where(lanes, &copies(letters, elsewhere), |copies| copies < needed);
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

/// The rows played within the search, the last first. In strict hard mode a guess must fit them all.
#[derive(Clone, Copy, Default)]
pub struct Clues<'a> {
    /// Empty at the root.
    guess: &'a [u16],
    marks: u16,
    earlier: Option<&'a Clues<'a>>,
}

impl Clues<'_> {
    fn rows(&self) -> impl Iterator<Item = &Clues<'_>> {
        std::iter::successors(Some(self), |row| row.earlier)
    }

    /// The set of answers implies the marks, so the guesses alone tell two constraints apart.
    fn key(&self) -> Key {
        let row_key = |row: &Clues| {
            row.guess
                .iter()
                .fold(0, |key: Key, &letter| scatter(key as u64 >> 2 ^ u64::from(letter)))
        };
        self.rows().map(row_key).fold(0, Key::wrapping_add)
    }

    #[inline(always)]
    fn bar<T: Lane>(&self, letters: &[Lanes<T>], lanes: &mut Lanes<T>) {
        for ((letter, mark), guessed) in tiles(self.guess, self.marks).zip(letters) {
            bar_where(lanes, guessed, |own| (own == T::of(letter)) != (mark == RIGHT));
            if mark != RIGHT {
                let is_found = |&(own, mark): &(u16, u16)| own == letter && mark != ABSENT;
                let found = T::of(tiles(self.guess, self.marks).filter(is_found).count() as u16);
                let most = if mark == ABSENT { found } else { T::MAX };
                bar_where(lanes, &copies(letters, letter), |own| own < found || own > most);
            }
        }
    }
}

/// Each letter of a row with its mark.
#[inline(always)]
fn tiles(guess: &[u16], mut marks: u16) -> impl Iterator<Item = (u16, u16)> {
    guess.iter().map(move |&letter| {
        let mark = marks % 3;
        marks /= 3;
        (letter, mark)
    })
}

/// How often each guess of a block has the letter.
#[inline(always)]
fn copies<T: Lane>(letters: &[Lanes<T>], letter: u16) -> Lanes<T> {
    let mut copies = Lanes::all(T::ZERO);
    for guessed in letters {
        copies.merge(guessed, |sum, own| sum.plus(T::ONE.when(own == T::of(letter))));
    }
    copies
}

#[inline(always)]
fn bar_where<T: Lane>(lanes: &mut Lanes<T>, values: &Lanes<T>, is_barred: impl Fn(T) -> bool) {
    lanes.merge(values, |lane, value| lane.max(T::MAX.when(is_barred(value))));
}
