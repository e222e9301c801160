//! Keeps the entries that are playable words, and counts the others.

use std::collections::BTreeMap;

use super::{Column, Entry, LeftOut, List, ListError, Options, Reason, Report, Result};
use crate::text::Encoding;
use crate::word::spelling::plain_length;
use crate::word::{Orthography, Rules, Word, WordError};

/// A list of at least so many entries, of which under a quarter have a capital, is a dictionary with names in it.
/// German, which also gives its nouns capitals, has a third or more.
const DICTIONARY: usize = 10_000;
/// These tell a list in which `I` is the capital of `ı`.
pub const TURKISH_LETTERS: [&str; 4] = ["ı", "İ", "I\u{307}", "Ğ"];

#[derive(Default)]
pub struct Collector {
    /// Where the words were taken from.
    pub column: Option<Column>,
    orthography: Orthography,
    plain: Vec<Word>,
    /// Kept apart until it is known whether capitals mark names.
    capitalised: Vec<Word>,
    possessives: usize,
    folded: [usize; Word::LONGEST + 1],
    /// Korean words of too few syllables to be played.
    short_korean: usize,
    /// How often the entries have one of the [`TURKISH_LETTERS`], and an `I` or `i`.
    turkish_letters: usize,
    letters_i: usize,
    left_out: BTreeMap<Reason, LeftOut>,
}

impl Collector {
    pub fn new(orthography: Orthography) -> Self {
        Self { orthography, ..Self::default() }
    }

    pub fn add(&mut self, line: impl Into<Option<usize>>, entry: &str) -> Result<()> {
        if self.orthography.is_turkish {
            let count = |letter| entry.matches(letter).count();
            self.turkish_letters += TURKISH_LETTERS.into_iter().map(count).sum::<usize>();
            self.letters_i += entry.matches(['I', 'i']).count();
        }
        let spelled = self.orthography.respell(entry);
        let reason = match spelled.parse::<Word>() {
            Ok(word) if Rules::LENGTHS.contains(&word.len()) => {
                let is_folded =
                    self.orthography.ignores_accents && !entry.is_ascii() && spelled.is_ascii();
                self.folded[word.len()] += usize::from(is_folded);
                return self.keep(word, entry);
            }
            Ok(word) => {
                self.short_korean += usize::from(matches!(word.letters()[0], '가'..='힣'));
                Reason::Length
            }
            Err(WordError::Empty) => return Ok(()),
            Err(WordError::TooLong(_)) => Reason::Length,
            Err(WordError::NotALetter(_)) if entry.contains(char::is_whitespace) => Reason::Phrase,
            Err(WordError::NotALetter(_)) => {
                self.possessives += usize::from(entry.ends_with("'s") || entry.ends_with("’s"));
                Reason::NotLetters
            }
        };
        self.leave_out(reason, line, entry);
        Ok(())
    }

    pub fn leave_out(&mut self, reason: Reason, line: impl Into<Option<usize>>, entry: &str) {
        let first = || LeftOut { reason, count: 0, example: Entry::new(line, entry) };
        self.left_out.entry(reason).or_insert_with(first).count += 1;
    }

    /// The conventions that the entries themselves call for, whatever else the file holds.
    pub fn fitting_orthography(&self) -> Orthography {
        Orthography {
            // One Turkish name among thousands of words with an `I` does not make a list Turkish.
            is_turkish: 20 * self.turkish_letters > self.letters_i,
            // Most Korean words have two or three syllables, so they are played jamo by jamo.
            splits_syllables: self.short_korean > 9 * self.total(),
            ..self.orthography
        }
    }

    /// Refuses a file in which most entries are no words, since it is probably not what it was taken for.
    pub fn check(&self, options: &Options, guessed: Option<Encoding>) -> Result<()> {
        let count = |reason| self.left_out.get(&reason).map_or(0, |left| left.count);
        let words = self.total() + count(Reason::Length);
        let is_settled = options.column.is_some() || options.encoding.is_some();
        let is_doubtful = !is_settled && count(Reason::NotLetters) > words + self.possessives;
        let example = self.left_out.get(&Reason::NotLetters).or(self.left_out.values().next());
        match example.map(|left| left.example.clone()) {
            Some(entry) if words == 0 || is_doubtful => Err(ListError::NoWords(entry, guessed)),
            _ if words == 0 => Err(ListError::Empty),
            _ if self.total() == 0 => Err(ListError::NoPlayableLength),
            _ => Ok(()),
        }
    }

    pub fn finish(mut self, guessed: Option<Encoding>) -> (List, Report) {
        if self.capitals_mark_names() {
            let example = self.capitalised.first().copied();
            self.leave_out_words(Reason::Name, self.capitalised.len(), example);
        } else {
            self.plain.append(&mut self.capitalised);
        }
        let mut words = std::mem::take(&mut self.plain);
        words.sort_unstable();
        let repeated = words.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
        let with_repeats = words.len();
        words.dedup();
        self.leave_out_words(Reason::Repeat, with_repeats - words.len(), repeated);
        let left_out = self.left_out.into_values().collect();
        // A list that is written in jamo is typed in syllables all the same.
        self.orthography.splits_syllables |=
            words.iter().all(|word| matches!(word.letters()[0], 'ㄱ'..='ㅣ'));
        let list = List { words, orthography: self.orthography, folded: self.folded };
        (list, Report { column: self.column, guessed, left_out })
    }

    fn keep(&mut self, word: Word, entry: &str) -> Result<()> {
        if plain_length(entry).is_none() && entry.contains(char::is_uppercase) {
            self.capitalised.push(word);
        } else {
            self.plain.push(word);
        }
        if self.total() > List::MOST_WORDS { Err(ListError::TooMany) } else { Ok(()) }
    }

    fn leave_out_words(&mut self, reason: Reason, count: usize, example: Option<Word>) {
        if let Some(word) = example {
            let example = Entry::new(None, &word.to_string());
            self.left_out.insert(reason, LeftOut { reason, count, example });
        }
    }

    fn total(&self) -> usize {
        self.plain.len() + self.capitalised.len()
    }

    fn capitals_mark_names(&self) -> bool {
        let total = self.total();
        let Some(first) = self.plain.first() else { return false };
        let is_english_dictionary = self.possessives * 20 > total;
        let is_dictionary = total >= DICTIONARY && self.capitalised.len() * 4 < total;
        is_english_dictionary
            || is_dictionary && self.plain.iter().any(|word| word.len() != first.len())
    }
}
