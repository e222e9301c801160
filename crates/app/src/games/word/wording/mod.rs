//! The refusals and suggestions of Wordie.

pub(super) mod lists;

use gridwise_core::word::ai::{ClueError, SolveError, Suggestion};
use gridwise_core::word::coach::ReviewError;
use gridwise_core::word::{
    DraftError, MarksError, Refusal, Row, Rules, RulesError, ScoreError, Word, WordError,
};

use crate::Error;
use crate::games::word::{capital, capitals};
use crate::platform::text::{count, listed};

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(match refusal {
            Refusal::GameOver => "The game is already over.".into(),
            Refusal::WrongLength { needed, found } => {
                format!(
                    "Too {}: the word needs {needed} letters, not {found}.",
                    if found < needed { "short" } else { "long" }
                )
            }
            Refusal::Repeated { row } => {
                format!("You already guessed that word, in row {}.", row + 1)
            }
            Refusal::MustStay { letter, column } => {
                format!("Hard mode: letter {} must be {}.", column + 1, capital(letter))
            }
            Refusal::MustUse { letter, count: 1 } => {
                format!("Hard mode: the guess must use {}.", capital(letter))
            }
            Refusal::MustUse { letter, count: 2 } => {
                format!("Hard mode: two {}s are needed.", capital(letter))
            }
            Refusal::MustUse { letter, count } => {
                format!("Hard mode: {count} {}s are needed.", capital(letter))
            }
        })
    }
}

impl From<DraftError> for Error {
    fn from(error: DraftError) -> Self {
        match error {
            DraftError::Short { typed, needed } => {
                Refusal::WrongLength { needed, found: typed }.into()
            }
            DraftError::Placeholder { column } => {
                Self::new(format_args!("Fill the placeholder at letter {} first.", column + 1))
            }
        }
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
        Self::new(format_args!(
            "Wordie has {} to {} {what}, not {found}.",
            range.start(),
            range.end()
        ))
    }
}

impl From<ReviewError> for Error {
    fn from(error: ReviewError) -> Self {
        Self::new(match error {
            ReviewError::Stopped => "The review was stopped.".into(),
            ReviewError::OtherLength => {
                "The lists have words of another length than the game.".into()
            }
            ReviewError::TooLarge(answers) => format!("{answers} answers are too many to review."),
        })
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::UnknownOpener(word) => unknown(&word),
            SolveError::TooLarge { answers, guesses } => Self::new(format_args!(
                "{answers} answers with {guesses} guesses are too many to solve: that would take over 1 GiB."
            )),
        }
    }
}

pub fn unknown(word: &Word) -> Error {
    not_listed(&capitals(word))
}

pub(super) fn not_listed(word: &str) -> Error {
    Error::new(format_args!("{word} is not in the word list."))
}

pub fn bad_clues(error: ClueError, clues: &[Row]) -> Error {
    let name = |clue: usize| {
        clues
            .get(clue)
            .map_or_else(String::new, |row| format!("{} ({}:{})", clue + 1, row.guess, row.marks))
    };
    Error::new(match error {
        ClueError::WordLength { clue, needed, found } => {
            format!("Clue {} has {found} letters, not {needed}.", name(clue))
        }
        ClueError::MarksLength { clue, needed, found } => {
            format!("Clue {} has {} for {needed} letters.", name(clue), count(found.into(), "mark"))
        }
        ClueError::Contradiction { clues, letter } => {
            let about = letter
                .map(|letter| format!(" about the letter {}", capital(letter)))
                .unwrap_or_default();
            match clues[..] {
                [clue] => format!("Clue {} contradicts itself{about}.", name(clue)),
                _ => format!(
                    "Clues {} contradict each other{about}.",
                    listed(clues.into_iter().map(name), "and")
                ),
            }
        }
        ClueError::NoWord { clue } => {
            format!("No word in the lists fits the clues: clue {} rules out the last.", name(clue))
        }
        ClueError::Solved { clue } => format!("Clue {} is all green: the game is won.", name(clue)),
        ClueError::NoRowLeft => "The clues fill every row. Add --rows for a longer game.".into(),
    })
}

/// All of a few words, or an even sample of many.
pub fn some_words(words: &[Word], most: usize) -> String {
    let shown: Vec<_> =
        words.iter().step_by(words.len().div_ceil(most).max(1)).map(Word::to_string).collect();
    let more = if shown.len() < words.len() {
        format!(", and {} more", words.len() - shown.len())
    } else {
        String::new()
    };
    format!("{}{more}", shown.join(", "))
}

pub fn suggestion(suggestion: &Suggestion) -> String {
    let guess = capitals(&suggestion.guess);
    let which =
        if suggestion.proven { "The best guess" } else { "The best guess found (not proven)" };
    match suggestion.total.map(|total| f64::from(total) / suggestion.left.len() as f64) {
        _ if suggestion.left.len() == 1 => format!("It is {guess}."),
        Some(mean) if suggestion.sure => {
            format!("{which} is {guess}: {mean:.2} more guesses on average, and a sure win.")
        }
        Some(_) if suggestion.proven => {
            format!("{which} is {guess}, though no guess makes sure of a win.")
        }
        Some(_) => format!("{which} is {guess}; no sure win was found."),
        None => format!("{which} is {guess}."),
    }
}
