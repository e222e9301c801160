//! The marks of some guesses against some answers.
//!
//! A row's marks are a number in base 3, with a digit for each place: 0 absent, 1 elsewhere, 2 right. A letter's
//! marks do not depend on the other letters, so that number is a sum with a term for each letter of the answer.
//! The terms are worked out once for 64 guesses, and each answer then costs a few vector additions.

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::instance::{Instance, WordId};
use super::lanes::{LANES, Lane, Lanes};
use super::sweep::check_if_large;
use super::transpositions::{Key, scatter};
use crate::deadline::{Deadline, Spent};

/// An answer of a table. It is also the column in which that word is the guess.
pub type Answer = u16;
pub type Column = u32;

/// An answer's marks lie together for so many blocks, so that a sweep reads memory in runs. An odd number spreads
/// the answers over the processor's cache.
const STRIP: usize = 31;

pub struct PatternTable<T> {
    /// The word of each column: the answers, and then the other guesses.
    words: Vec<WordId>,
    /// A random number for each answer, the same in every table. A set is known by their sum.
    keys: Vec<Key>,
    length: usize,
    /// By blocks of 64 columns, and in each place by place.
    letters: Vec<Lanes<T>>,
    /// By strips of blocks, and in each answer by answer.
    marks: Vec<Lanes<T>>,
}

/// A letter and, as bits, all the places where some answer has it.
type Term = (u16, u16);

impl<T: Lane> PatternTable<T> {
    /// The first `answers` of the words are the answers.
    pub fn new(
        instance: &Instance,
        words: Vec<WordId>,
        answers: usize,
        deadline: &Deadline,
    ) -> Result<Self, Spent> {
        let (length, blocks) = (instance.length, words.len().div_ceil(LANES));
        let mut letters = vec![Lanes::all(T::ZERO); blocks * length];
        for (column, &word) in words.iter().enumerate() {
            let places = &mut letters[column / LANES * length..];
            for (place, &letter) in places.iter_mut().zip(instance.spelling(word)) {
                place.0[column % LANES] = T::of(letter);
            }
        }
        let (terms, sums) = terms(instance, &words[..answers]);
        let mut marks = Vec::with_capacity(blocks * answers);
        for strip in letters.chunks(STRIP * length) {
            check_if_large(deadline, answers)?;
            score_strip(strip, length, &terms, &sums, &mut marks);
        }
        let keys = words[..answers].iter().map(|&word| scatter(word.into())).collect();
        Ok(Self { words, keys, length, letters, marks })
    }

    pub fn answers(&self) -> usize {
        self.keys.len()
    }

    pub fn blocks(&self) -> usize {
        self.words.len().div_ceil(LANES)
    }

    pub fn word(&self, column: impl Into<Column>) -> WordId {
        self.words[column.into() as usize]
    }

    pub fn key(&self, set: &[Answer]) -> Key {
        set.iter().fold(0, |key, &answer| key.wrapping_add(self.keys[usize::from(answer)]))
    }

    #[inline(always)]
    pub fn letters(&self, block: usize) -> &[Lanes<T>] {
        &self.letters[block * self.length..][..self.length]
    }

    /// The marks of a block of guesses, by answer.
    #[inline(always)]
    pub fn marks<'a>(&'a self, block: usize) -> impl Fn(Answer) -> &'a Lanes<T> {
        let first = block - block % STRIP;
        let marks = &self.marks[first * self.answers() + block % STRIP..];
        let pitch = STRIP.min(self.blocks() - first);
        move |answer| &marks[usize::from(answer) * pitch]
    }

    /// The marks of one guess against each answer of a set.
    pub fn column(&self, column: Column, set: &[Answer]) -> impl Iterator<Item = T> {
        let (marks, lane) = (self.marks(column as usize / LANES), column as usize % LANES);
        set.iter().map(move |&answer| marks(answer).0[lane])
    }
}

/// The terms that the answers need and, for each place of each answer, which to add. Term 0 is nothing, and stands
/// for a letter's later copies.
fn terms(instance: &Instance, answers: &[WordId]) -> (Vec<Term>, Vec<usize>) {
    let mut terms = vec![(0, 0)];
    let mut indexes = FxHashMap::default();
    let mut sums = Vec::with_capacity(answers.len() * instance.length);
    for spelling in answers.iter().map(|&answer| instance.spelling(answer)) {
        for (place, &letter) in spelling.iter().enumerate() {
            let places =
                spelling.iter().rfold(0, |bits, &own| bits << 1 | u16::from(own == letter));
            let add = || {
                terms.push((letter, places));
                terms.len() - 1
            };
            let is_first = places.trailing_zeros() as usize == place;
            let term = is_first.then(|| *indexes.entry((letter, places)).or_insert_with(add));
            sums.push(term.unwrap_or(0));
        }
    }
    (terms, sums)
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn score_strip<T: Lane>(
    letters: &[Lanes<T>],
    length: usize,
    terms: &[Term],
    sums: &[usize],
    marks: &mut Vec<Lanes<T>>,
) {
    let blocks = letters.len() / length;
    let mut values = Vec::with_capacity(terms.len() * blocks);
    for &term in terms {
        for block in letters.chunks(length) {
            values.push(score_term(block, term));
        }
    }
    for sum in sums.chunks(length) {
        for block in 0..blocks {
            let mut total = Lanes::all(T::ZERO);
            for &term in sum {
                total.merge(&values[term * blocks + block], T::plus);
            }
            marks.push(total);
        }
    }
}

#[inline(always)]
fn score_term<T: Lane>(letters: &[Lanes<T>], (letter, places): Term) -> Lanes<T> {
    const DIGITS: [u16; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];
    let letter = T::of(letter);
    let mut marks = Lanes::all(T::ZERO);
    // The answer's copies that no tile has claimed.
    let mut spare = Lanes::all(T::ZERO);
    for (place, (guessed, digit)) in letters.iter().zip(DIGITS).enumerate() {
        if places >> place & 1 == 1 {
            marks.merge(guessed, |marks, own| marks.plus(T::of(2 * digit).when(own == letter)));
            spare.merge(guessed, |spare, own| spare.plus(T::ONE.when(own != letter)));
        }
    }
    for (place, (guessed, digit)) in letters.iter().zip(DIGITS).enumerate() {
        if places >> place & 1 == 0 {
            let mut claimed = spare;
            claimed.merge(guessed, |spare, own| spare.min(T::ONE).when(own == letter));
            marks.merge(&claimed, |marks, claim| marks.plus(T::of(digit).when(claim != T::ZERO)));
            spare.merge(&claimed, T::minus);
        }
    }
    marks
}
