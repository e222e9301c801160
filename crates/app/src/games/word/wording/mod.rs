//! The refusals of Wordie.

pub mod coach;
pub(super) mod lists;

use gridwise_core::word::ai::{ClueError, SolveError};
use gridwise_core::word::challenge::ChallengeError;
use gridwise_core::word::coach::{ReviewError, TABLE_BYTES};
use gridwise_core::word::{
    MarksError, Orthography, Refusal, Row, Rules, RulesError, ScoreError, Word, WordError,
};

use crate::Error;
use crate::platform::text::{count, listed};

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(match refusal {
            Refusal::GameOver => "The game is already over.".into(),
            Refusal::WrongLength { needed, found } => {
                let fault = if found < needed { "short" } else { "long" };
                format!("Too {fault}: the word needs {needed} letters, not {found}.")
            }
            Refusal::Placeholder { column } => {
                format!("Fill the placeholder at letter {} first.", column + 1)
            }
            Refusal::Repeated { row } => {
                format!("You already guessed that word, in row {}.", row + 1)
            }
            Refusal::MustStay { letter, column } => {
                format!("Hard mode: letter {} must be {}.", column + 1, capital(letter))
            }
            Refusal::MustUse { letter, count } => match (count, capital(letter)) {
                (1, letter) => format!("Hard mode: the guess must use {letter}."),
                (2, letter) => format!("Hard mode: two {letter}s are needed."),
                (_, letter) => format!("Hard mode: {count} {letter}s are needed."),
            },
            Refusal::TooMany { letter, count } => match (count, capital(letter)) {
                (0, letter) => format!("Strict mode: the word has no {letter}."),
                (1, letter) => format!("Strict mode: the word has only one {letter}."),
                (_, letter) => format!("Strict mode: the word has only {count} {letter}s."),
            },
            Refusal::MustMove { letter, column } => {
                format!("Strict mode: letter {} cannot be {}.", column + 1, capital(letter))
            }
            Refusal::NoMarks => "The guess needs its colours, as in crane:bybbg.".into(),
            Refusal::NeedlessMarks => "This game's answer decides the colours.".into(),
            Refusal::Clues { error, rows } => return bad_colours(error, &rows),
        })
    }
}

/// On a board the rows are known by their guesses.
fn bad_colours(error: ClueError, rows: &[Row]) -> Error {
    let ClueError::Contradiction { clues, letter } = error else { return bad_clues(error, rows) };
    let about = about(letter);
    let guesses = listed(clues.iter().map(|&clue| capitals(&rows[clue].guess)), "and");
    Error::new(match clues[..] {
        [_] => format!("No word gives {guesses} these colours: they are wrong{about}."),
        _ => format!("The colours of {guesses} contradict each other{about}."),
    })
}

impl From<ChallengeError> for Error {
    fn from(error: ChallengeError) -> Self {
        Self::new(match error {
            ChallengeError::NotADigit(sign) => format!("No challenge code has {sign:?} in it."),
            ChallengeError::Mistyped => {
                "That is no challenge code: a character is wrong or missing.".into()
            }
        })
    }
}

impl From<WordError> for Error {
    fn from(error: WordError) -> Self {
        Self::new(match error {
            WordError::Empty => "There is no word.".into(),
            WordError::NotALetter(character) => format!("{character:?} is not a letter."),
            WordError::TooLong(length) => {
                format!("Too long: a word has at most {} letters, not {length}.", Word::LONGEST)
            }
        })
    }
}

impl From<MarksError> for Error {
    fn from(error: MarksError) -> Self {
        Self::new(match error {
            MarksError::Empty => "There are no marks.".into(),
            MarksError::NotAMark(character) => format!(
                "{character:?} is not a mark: use g (right place), y (elsewhere) and b (absent)."
            ),
            MarksError::TooLong(length) => format!(
                "There are {length} marks, and a word has at most {} letters.",
                Word::LONGEST
            ),
        })
    }
}

impl From<ScoreError> for Error {
    fn from(error: ScoreError) -> Self {
        match error {
            ScoreError::Guess(error) => Self::from(error).at("the guess"),
            ScoreError::Answer(error) => Self::from(error).at("the answer"),
            ScoreError::Lengths { guess, answer } => Self::new(format_args!(
                "The guess has {} and the answer has {answer}.",
                count(guess, "letter")
            )),
        }
    }
}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        let (range, what, found) = match error {
            RulesError::Length(length) => (Rules::LENGTHS, "letters", length),
            RulesError::Rows(rows) => (Rules::ROWS, "rows", rows),
        };
        let (least, most) = range.into_inner();
        Self::new(format_args!("Wordie has {least} to {most} {what}, not {found}."))
    }
}

impl From<ReviewError> for Error {
    fn from(error: ReviewError) -> Self {
        Self::new(match error {
            ReviewError::Stopped => "The review was stopped.".into(),
            ReviewError::OtherLength => {
                "The lists have words of another length than the game.".into()
            }
            ReviewError::TooLarge(answers) => format!(
                "The exact figures for {answers} answers would take more than the limit of {} MiB.",
                TABLE_BYTES >> 20
            ),
        })
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::UnknownOpener(word) => not_listed(&capitals(&word)),
            SolveError::TooLarge { answers, guesses } => Self::new(format_args!(
                "{answers} answers with {guesses} guesses are too many to solve: that would take over 1 GiB."
            )),
        }
    }
}

pub fn not_listed(word: &str) -> Error {
    Error::new(format_args!("{word} is not in the word list."))
}

pub fn bad_clues(error: ClueError, clues: &[Row]) -> Error {
    let name = |clue: usize| {
        let name = |row: &Row| format!("{} ({}:{})", clue + 1, row.guess, row.marks);
        clues.get(clue).map(name).unwrap_or_default()
    };
    Error::new(match error {
        ClueError::WordLength { clue, needed, found } => {
            format!("Clue {} has {found} letters, not {needed}.", name(clue))
        }
        ClueError::MarksLength { clue, needed, found } => {
            format!("Clue {} has {} for {needed} letters.", name(clue), count(found.into(), "mark"))
        }
        ClueError::Contradiction { clues, letter } => {
            let (names, about) = (listed(clues.iter().copied().map(name), "and"), about(letter));
            match clues[..] {
                [_] => format!("Clue {names} contradicts itself{about}."),
                _ => format!("Clues {names} contradict each other{about}."),
            }
        }
        ClueError::NoWord { clue } => {
            format!("No word in the lists fits the clues: clue {} rules out the last.", name(clue))
        }
        ClueError::Solved { clue } => format!("Clue {} is all green: the game is won.", name(clue)),
        ClueError::NoRowLeft => "The clues fill every row. Add --rows for a longer game.".into(),
    })
}

fn about(letter: Option<char>) -> String {
    letter.map(|letter| format!(" about the letter {}", capital(letter))).unwrap_or_default()
}

/// A letter as a tile shows it, where the language is not known.
pub fn capital(letter: char) -> char {
    Orthography::default().capital(letter)
}

pub fn capitals(word: &Word) -> String {
    Orthography::default().capitals(word)
}
