//! The words of one game: those that may be the answer, and those accepted as guesses.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gridwise_assets::words::{DENIED, LISTS};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{List, Orthography, Rules, RulesError, Word};
use crate::Random;

/// A guess list is taken for another language when more than one word in so many has a letter beyond a to z.
const FOREIGN_SHARE: usize = 50;

/// Words of one length, sorted. There is always an answer, and every answer is also a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lexicon {
    answers: Vec<Word>,
    guesses: Vec<Word>,
    pub(super) has_shipped_guesses: bool,
    orthography: Orthography,
}

/// Which of a game's two lists is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    /// The words that may be hidden.
    Answers,
    /// The words that may be guessed.
    Guesses,
}

/// Why lists make no [`Lexicon`]: one of them has no word of the length that was wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The list of {list} has no word of {length} letters, only of {}.", listed(.found))]
pub struct LexiconError {
    /// The list that falls short.
    pub list: Role,
    /// The length that was wanted.
    pub length: u8,
    /// The playable lengths that it does have, in rising order.
    pub found: Vec<u8>,
}

impl Lexicon {
    /// The English lists that come with gridwise, for words of so many letters.
    pub fn shipped(length: u8) -> Result<Self, RulesError> {
        let index = usize::from(length).wrapping_sub(*Rules::LENGTHS.start());
        let lists = LISTS.get(index).ok_or(RulesError::Length(length.into()))?;
        let (answers, guesses) = (decode(lists.answers), decode(&lists.guesses));
        let orthography = Orthography::default();
        Ok(Self { answers, guesses, has_shipped_guesses: true, orthography })
    }

    /// From the player's own lists, or the shipped ones if there are none.
    ///
    /// Answers alone serve as both lists. Guesses alone go with the shipped answers, unless they are in another
    /// language; then they too serve as both. A length left unsaid is [`Self::length_for`] the lists.
    pub fn from_lists(
        answers: Option<List>,
        guesses: Option<List>,
        length: Option<u8>,
    ) -> Result<Self, LexiconError> {
        let lists = [answers.as_ref(), guesses.as_ref()];
        let length = length.unwrap_or_else(|| Self::length_for(lists));
        let orthography = Orthography::of(lists);
        let folded = *lists[1].and_then(|list| list.folded.get(usize::from(length))).unwrap_or(&0);
        let answers = answers.map(|list| of_length(list, Role::Answers, length)).transpose()?;
        let guesses = guesses.map(|list| of_length(list, Role::Guesses, length)).transpose()?;
        let found = Rules::LENGTHS.map(|length| length as u8).collect();
        let unplayable = LexiconError { list: Role::Answers, length, found };
        let shipped = || Self::shipped(length).or(Err(unplayable));
        let (answers, mut guesses) = match (answers, guesses) {
            (None, None) => return shipped(),
            (Some(answers), guesses) => (answers, guesses.unwrap_or_default()),
            (None, Some(guesses)) if is_foreign(&guesses, folded) => (guesses, Vec::new()),
            (None, Some(guesses)) => (shipped()?.answers, guesses),
        };
        guesses.extend(&answers);
        guesses.sort();
        guesses.dedup();
        Ok(Self { answers, guesses, has_shipped_guesses: false, orthography })
    }

    /// The length of the first list that has only one, or else five.
    pub fn length_for(lists: [Option<&List>; 2]) -> u8 {
        let only_length = |list: &List| list.lengths().into_iter().exactly_one().ok();
        lists.into_iter().flatten().find_map(only_length).unwrap_or(Rules::STANDARD.length())
    }

    /// With an answer that a player chose, which need not be in the lists. One of another length is ignored.
    pub fn with_answer(mut self, answer: Word) -> Self {
        if answer.len() == usize::from(self.length()) {
            for words in [&mut self.answers, &mut self.guesses] {
                if let Err(place) = words.binary_search(&answer) {
                    words.insert(place, answer);
                }
            }
        }
        self
    }

    /// How many letters its words have.
    pub fn length(&self) -> u8 {
        self.answers[0].len() as u8
    }

    /// The words that may be the answer, sorted.
    pub fn answers(&self) -> &[Word] {
        &self.answers
    }

    /// The words that may be guessed, sorted. The answers are among them.
    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    /// Whether the word may be guessed.
    pub fn accepts(&self, guess: &Word) -> bool {
        self.guesses.binary_search(guess).is_ok()
    }

    /// Every letter that some guess has, in order.
    pub fn alphabet(&self) -> Vec<char> {
        if self.has_shipped_guesses && self.answers.iter().all(is_english) {
            return ('a'..='z').collect();
        }
        let letters = self.guesses.iter().flat_map(Word::letters).copied();
        Vec::from_iter(BTreeSet::from_iter(letters))
    }

    /// How typed text becomes the letters of these words.
    pub fn orthography(&self) -> Orthography {
        self.orthography
    }

    /// Whether a hint may name this guess.
    pub(super) fn suggests(&self, guess: &Word) -> bool {
        let may_be_plural = || {
            matches!(guess.letters(), [.., before, 's'] if *before != 's')
                && self.answers.binary_search(guess).is_err()
        };
        !(is_denied(guess) || self.has_shipped_guesses && may_be_plural())
    }

    /// A random answer. Even a player's own list gives a denied word only if it has no other.
    pub fn pick(&self, random: &mut Random) -> Word {
        let decent: Vec<_> = self.answers.iter().filter(|word| !is_denied(word)).collect();
        random.pick(&decent).map_or(self.answers[0], |word| **word)
    }
}

/// Whether it is a slur or an obscenity.
pub(super) fn is_denied(word: &Word) -> bool {
    static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| decode(DENIED));
    WORDS.binary_search(word).is_ok()
}

fn decode(list: &str) -> Vec<Word> {
    list.lines().map(|line| Word::from_letters(line.bytes().map(char::from))).collect()
}

fn of_length(mut list: List, role: Role, length: u8) -> Result<Vec<Word>, LexiconError> {
    let fits = |word: &Word| word.len() == usize::from(length);
    if !list.words.iter().any(fits) {
        return Err(LexiconError { list: role, length, found: list.lengths() });
    }
    list.words.retain(fits);
    list.words.shrink_to_fit();
    Ok(list.words)
}

fn listed(lengths: &[u8]) -> String {
    match lengths {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.iter().join(", ")),
        _ => lengths.iter().join(""),
    }
}

/// So many of the words are `folded`: they had accents before those were taken off.
fn is_foreign(words: &[Word], folded: usize) -> bool {
    let foreign = folded + words.iter().filter(|word| !is_english(word)).count();
    foreign * FOREIGN_SHARE > words.len()
}

fn is_english(word: &Word) -> bool {
    word.letters().iter().all(char::is_ascii)
}
