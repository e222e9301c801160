//! What Wordie says. Most refusals come worded from the core; here are those that need more than it knows.

pub mod coach;
pub(super) mod lists;

use gridwise_core::word::ai::ClueError;
use gridwise_core::word::{Language, Orthography, Refusal, Row};

use crate::Error;
use crate::platform::text::{count, listed};

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Clues { error, rows } => bad_colours(error, &rows),
            refusal => Self::new(refusal),
        }
    }
}

/// On a board the rows are known by their guesses.
fn bad_colours(error: ClueError, rows: &[Row]) -> Error {
    let ClueError::Contradiction { clues, letter } = error else { return bad_clues(error, rows) };
    let guesses = clues.iter().map(|&clue| Orthography::default().capitals(&rows[clue].guess));
    let (guesses, about) = (listed(guesses, "and"), about(letter));
    Error::new(match clues[..] {
        [_] => format!("No word gives {guesses} these colours: they are wrong{about}."),
        _ => format!("The colours of {guesses} contradict each other{about}."),
    })
}

/// To follow a noun. English goes without saying.
pub(super) fn in_language(language: Language) -> String {
    if language.is_english() { String::new() } else { format!(" in {}", language.name()) }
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
    let letter = letter.map(|letter| Orthography::default().capital(letter));
    letter.map(|letter| format!(" about the letter {letter}")).unwrap_or_default()
}
