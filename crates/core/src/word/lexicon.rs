//! The words of one game: those that may be the answer, and those accepted as guesses.

use std::collections::BTreeSet;

use gridwise_assets::Absent;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::commonness::Commonness;
use super::shipped::Shipped;
use super::{Language, List, Orthography, Rules, RulesError, Word};
use crate::Random;

/// A guess list is taken for another language when more than one word in so many has a letter beyond a to z.
const FOREIGN_SHARE: usize = 50;

/// Words of one length, sorted. There is always an answer, and every answer is also a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lexicon {
    answers: Vec<Word>,
    guesses: Vec<Word>,
    /// For each guess, the number of its [`Commonness`].
    commonness: Vec<u8>,
    denied: Vec<Word>,
    pub(super) has_shipped_guesses: bool,
    language: Language,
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

/// Why there is no [`Lexicon`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LexiconError {
    /// A list has no word of the length that was wanted.
    #[error("The list of {list} has no word of {length} letters, only of {}.", listed(.found))]
    NoWord {
        /// The list that falls short.
        list: Role,
        /// The length that was wanted.
        length: u8,
        /// The playable lengths that it does have, in rising order.
        found: Vec<u8>,
    },
    /// No game has words of that length.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// This language has no words of that length.
    #[error("Wordie has {} words of five letters only.", .0.name())]
    OnlyFive(Language),
    /// A browser does not have the shipped lists yet.
    #[error(transparent)]
    Absent(#[from] Absent),
}

impl Lexicon {
    /// The English lists that come with gridwise, for words of so many letters.
    pub fn shipped(length: u8) -> Result<Self, LexiconError> {
        Self::of(Language::English, length)
    }

    /// The same for any language.
    pub fn of(language: Language, length: u8) -> Result<Self, LexiconError> {
        let Shipped { guesses, commonness, denied } = Shipped::read(language, length)?;
        let answers =
            guesses.iter().zip(&commonness).filter(|&(_, &it)| it <= Commonness::Common as u8);
        let answers = answers.map(|(&word, _)| word).collect();
        let (has_shipped_guesses, orthography) = (true, language.orthography());
        Ok(Self {
            answers,
            guesses,
            commonness,
            denied,
            has_shipped_guesses,
            language,
            orthography,
        })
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
        Self::from_lists_in(Language::English, answers, guesses, length)
    }

    /// The same, where the shipped lists are those of this language.
    pub fn from_lists_in(
        language: Language,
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
        let shipped = Self::of(language, length)?;
        let (answers, mut guesses) = match (answers, guesses) {
            (None, None) => return Ok(shipped),
            (Some(answers), guesses) => (answers, guesses.unwrap_or_default()),
            (None, Some(guesses)) if language.is_english() && is_foreign(&guesses, folded) => {
                (guesses, Vec::new())
            }
            (None, Some(guesses)) => (shipped.answers.clone(), guesses),
        };
        guesses.extend(&answers);
        guesses.sort();
        guesses.dedup();
        let commonness = shipped.commonness_of(&guesses);
        Ok(Self {
            answers,
            guesses,
            commonness,
            has_shipped_guesses: false,
            orthography,
            ..shipped
        })
    }

    /// For a sorted list, which may have millions of words.
    fn commonness_of(&self, words: &[Word]) -> Vec<u8> {
        let mut numbers = vec![Commonness::Obscure as u8; words.len()];
        for (guess, &number) in self.guesses.iter().zip(&self.commonness) {
            words.binary_search(guess).into_iter().for_each(|place| numbers[place] = number);
        }
        numbers
    }

    /// The length of the first list that has only one, or else five.
    pub fn length_for(lists: [Option<&List>; 2]) -> u8 {
        let only_length = |list: &List| list.lengths().into_iter().exactly_one().ok();
        lists.into_iter().flatten().find_map(only_length).unwrap_or(Rules::STANDARD.length())
    }

    /// With an answer that a player chose, which need not be in the lists. One of another length is ignored.
    pub fn with_answer(mut self, answer: Word) -> Self {
        if answer.len() == usize::from(self.length()) {
            if let Err(place) = self.answers.binary_search(&answer) {
                self.answers.insert(place, answer);
            }
            if let Err(place) = self.guesses.binary_search(&answer) {
                self.guesses.insert(place, answer);
                self.commonness.insert(place, Commonness::Obscure as u8);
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

    /// The letters of its language, or all those that the player's own lists have, in order.
    pub fn alphabet(&self) -> Vec<char> {
        if self.has_shipped_guesses {
            return self.language.alphabet().chars().sorted().collect();
        }
        let letters = self.guesses.iter().flat_map(Word::letters).copied();
        Vec::from_iter(BTreeSet::from_iter(letters))
    }

    /// That of the shipped lists which it is, or which it takes the commonness of its words from.
    pub fn language(&self) -> Language {
        self.language
    }

    /// How typed text becomes the letters of these words.
    pub fn orthography(&self) -> Orthography {
        self.orthography
    }

    /// How well known the word is. One that may not be guessed is obscure.
    pub(super) fn commonness(&self, word: &Word) -> Commonness {
        let number = self.guesses.binary_search(word).ok().map(|place| self.commonness[place]);
        number.and_then(|it| Commonness::from_repr(it.into())).unwrap_or(Commonness::Obscure)
    }

    /// Whether it is a slur or an obscenity.
    pub(super) fn denies(&self, word: &Word) -> bool {
        self.denied.binary_search(word).is_ok()
    }

    /// Whether a hint may name this guess.
    pub(super) fn suggests(&self, guess: &Word) -> bool {
        let may_be_plural = || {
            matches!(guess.letters(), [.., before, 's'] if *before != 's')
                && self.answers.binary_search(guess).is_err()
        };
        !(self.denies(guess)
            || self.has_shipped_guesses && self.language.is_english() && may_be_plural())
    }

    /// A random answer. Even a player's own list gives a denied word only if it has no other.
    pub fn pick(&self, random: &mut Random) -> Word {
        let decent: Vec<_> = self.answers.iter().filter(|word| !self.denies(word)).collect();
        random.pick(&decent).map_or(self.answers[0], |word| **word)
    }
}

fn of_length(mut list: List, role: Role, length: u8) -> Result<Vec<Word>, LexiconError> {
    let fits = |word: &Word| word.len() == usize::from(length);
    if !list.words.iter().any(fits) {
        return Err(LexiconError::NoWord { list: role, length, found: list.lengths() });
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
