//! The colours that a guess earns.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::spelling::{Word, WordError, spell};
use crate::text::count;

/// In the order of how much is known, so that a key's colour is the greatest of its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display)]
pub enum Mark {
    /// Grey: the answer has no further copy of the letter.
    #[strum(to_string = "b")]
    Absent,
    /// Yellow: the answer has the letter in another place.
    #[strum(to_string = "y")]
    Elsewhere,
    /// Green: the answer has the letter in this place.
    #[strum(to_string = "g")]
    Right,
}

impl Mark {
    /// Takes `g`, `y` and `b` in either case, `-`, `.` or `x` for absent, and the squares of a shared result.
    pub fn of(sign: char) -> Option<Self> {
        match sign.to_ascii_lowercase() {
            'g' | '🟩' | '🟧' => Some(Self::Right),
            'y' | '🟨' | '🟦' => Some(Self::Elsewhere),
            'b' | '-' | '.' | 'x' | '⬛' | '⬜' => Some(Self::Absent),
            _ => None,
        }
    }
}

/// One mark for each letter of a word.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Marks {
    marks: [Mark; Word::LONGEST],
    length: u8,
}

/// Why a text is not a row of [`Marks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarksError {
    /// It is blank.
    #[error("There are no marks.")]
    Empty,
    /// It has this character, which stands for no mark.
    #[error("{0:?} is not a mark: use g (right place), y (elsewhere) and b (absent).")]
    NotAMark(char),
    /// There are this many, more than [`Word::LONGEST`].
    #[error("There are {0} marks, and a word has at most {most} letters.", most = Word::LONGEST)]
    TooLong(usize),
}

impl Marks {
    fn absent(length: usize) -> Self {
        Self { marks: [Mark::Absent; Word::LONGEST], length: length as u8 }
    }

    /// The marks in the order of the letters.
    pub fn iter(&self) -> impl Iterator<Item = Mark> + use<> {
        self.marks.into_iter().take(self.len())
    }

    /// How many marks there are.
    #[expect(clippy::len_without_is_empty, reason = "no word is empty")]
    pub fn len(&self) -> usize {
        usize::from(self.length)
    }

    /// Whether all are green.
    pub fn is_win(&self) -> bool {
        self.iter().all(|mark| mark == Mark::Right)
    }
}

impl FromIterator<Mark> for Marks {
    /// Any beyond the tenth are dropped.
    fn from_iter<I: IntoIterator<Item = Mark>>(given: I) -> Self {
        let mut marks = Self::absent(0);
        for (place, mark) in marks.marks.iter_mut().zip(given) {
            *place = mark;
            marks.length += 1;
        }
        marks
    }
}

impl FromStr for Marks {
    type Err = MarksError;

    fn from_str(text: &str) -> Result<Self, MarksError> {
        // A pasted square often brings along the selector that makes it an emoji.
        let signs = text.chars().filter(|&sign| !sign.is_whitespace() && sign != '\u{fe0f}');
        let read = signs.map(|sign| Mark::of(sign).ok_or(MarksError::NotAMark(sign)));
        let read = read.collect::<Result<Vec<_>, _>>()?;
        match read.len() {
            0 => Err(MarksError::Empty),
            length if length > Word::LONGEST => Err(MarksError::TooLong(length)),
            _ => Ok(Self::from_iter(read)),
        }
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|mark| write!(f, "{mark}"))
    }
}

/// Marks each letter of `guess`. Letters in the right place claim their copies first; the answer's other copies go
/// to the rest from the left.
pub fn score(guess: &Word, answer: &Word) -> Marks {
    let mut marks = Marks::absent(guess.len());
    mark(guess.letters(), answer.letters(), &mut marks.marks, &mut [false; Word::LONGEST]);
    marks
}

/// Why [`score_text`] cannot mark a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum ScoreError {
    /// The guess is no word.
    #[error("the guess: {0}")]
    Guess(WordError),
    /// The answer is no word.
    #[error("the answer: {0}")]
    Answer(WordError),
    /// The two differ in length, and have so many letters.
    #[error("The guess has {} and the answer has {answer}.", count(*.guess, "letter"))]
    Lengths { guess: usize, answer: usize },
}

/// [`score`] for any two words of one length, however long.
pub fn score_text(guess: &str, answer: &str) -> Result<Vec<Mark>, ScoreError> {
    let guess = spell(guess).map_err(ScoreError::Guess)?;
    let answer = spell(answer).map_err(ScoreError::Answer)?;
    if guess.len() != answer.len() {
        return Err(ScoreError::Lengths { guess: guess.len(), answer: answer.len() });
    }
    let mut marks = vec![Mark::Absent; guess.len()];
    mark(&guess, &answer, &mut marks, &mut vec![false; answer.len()]);
    Ok(marks)
}

/// `marks` come in absent, and no letter of the answer is `claimed`.
fn mark(guess: &[char], answer: &[char], marks: &mut [Mark], claimed: &mut [bool]) {
    for (place, (guessed, hidden)) in guess.iter().zip(answer).enumerate() {
        if guessed == hidden {
            (marks[place], claimed[place]) = (Mark::Right, true);
        }
    }
    for (guessed, mark) in guess.iter().zip(marks).filter(|(_, mark)| **mark == Mark::Absent) {
        if let Some(copy) = (0..answer.len()).find(|&at| answer[at] == *guessed && !claimed[at]) {
            (*mark, claimed[copy]) = (Mark::Elsewhere, true);
        }
    }
}
