//! The words of one search, as numbers.

use rustc_hash::FxHashMap;

use super::transpositions::{Key, scatter};
use crate::word::{Rules, Word};

/// The most bytes that the marks of every guess against every answer may take.
const LARGEST_TABLE: usize = 1 << 30;

/// A place in [`Instance::words`].
pub type WordId = u32;
/// A word's letters, each coded from 1. Letters that no answer has are all 0, as are the places after the last,
/// except that strict hard mode must tell absent letters apart.
pub type Spelling = [u16; Word::LONGEST];

pub struct Instance {
    /// The answers, and then the other guesses.
    pub words: Vec<Word>,
    pub answers: usize,
    pub length: usize,
    pub rules: Rules,
    /// The rows that are left.
    pub rows: u8,
    /// For each word, whether it must not be named as the first guess. Some answer always may.
    pub barred: Vec<bool>,
    spellings: Vec<Spelling>,
    /// How many codes there are, 0 included.
    pub letters: usize,
}

impl Instance {
    /// `answers` are sorted, and `guesses` may repeat them. None if there are too many words to search.
    pub fn new(
        answers: &[Word],
        guesses: impl Iterator<Item = Word>,
        rules: Rules,
        rows: u8,
    ) -> Option<Self> {
        let length = answers.first()?.len();
        let others = guesses.filter(|guess| answers.binary_search(guess).is_err());
        let words: Vec<_> = answers.iter().copied().chain(others).collect();
        let mut codes = FxHashMap::default();
        let coded = if rules.is_strict() { &words } else { answers };
        for &letter in coded.iter().flat_map(Word::letters) {
            let next = codes.len() + 1;
            codes.entry(letter).or_insert(next as u16);
        }
        let spell = |word: &Word| {
            let code = |place| word.letters().get(place).and_then(|letter| codes.get(letter));
            std::array::from_fn(|place| code(place).copied().unwrap_or(0))
        };
        let (spellings, letters) = (words.iter().map(spell).collect(), codes.len() + 1);
        let barred = vec![false; words.len()];
        let instance =
            Self { words, barred, answers: answers.len(), length, rules, rows, spellings, letters };
        let bytes = instance.bytes_per_guess().saturating_mul(instance.words.len());
        let fits = bytes <= LARGEST_TABLE && letters <= 1 << instance.letter_bits();
        fits.then_some(instance)
    }

    /// The memory that the marks of one guess against every answer take.
    pub fn bytes_per_guess(&self) -> usize {
        self.answers * if self.fits_bytes() { 1 } else { 2 }
    }

    /// Keeps words from being the first guess, but not the answers if that would be all of them.
    pub fn bar(&mut self, is_barred: impl Fn(&Word) -> bool) {
        self.barred = self.words.iter().map(is_barred).collect();
        let answers = &mut self.barred[..self.answers];
        if !answers.contains(&false) {
            answers.fill(false);
        }
    }

    /// The same for the same words and rules, and for no others.
    pub fn fingerprint(&self) -> String {
        let mode = u64::from(self.rules.is_hard()) + u64::from(self.rules.is_strict());
        let terms = [self.length as u64, self.answers as u64, self.rows.into(), mode];
        let letters = self.words.iter().flat_map(Word::letters).map(|&letter| u64::from(letter));
        let stir = |key: Key, number| key.rotate_left(7) ^ scatter(key as u64 ^ number);
        format!("{:032x}", terms.into_iter().chain(letters).fold(0, stir))
    }

    /// How many different rows of marks there are.
    pub fn patterns(&self) -> usize {
        3_usize.pow(self.length as u32)
    }

    /// Whether every letter and every row of marks fits in a byte.
    pub fn fits_bytes(&self) -> bool {
        self.patterns() <= 256 && self.letters <= 256
    }

    /// The bits for each letter when a word is packed into 128.
    pub fn letter_bits(&self) -> usize {
        (128 / self.length).min(16)
    }

    pub fn spelling(&self, word: WordId) -> &[u16] {
        &self.spellings[word as usize][..self.length]
    }

    pub fn word(&self, id: WordId) -> Word {
        self.words[id as usize]
    }

    pub fn id(&self, word: &Word) -> Option<WordId> {
        self.words.iter().position(|own| own == word).map(|id| id as WordId)
    }
}
