//! What there is to say about word lists.

use gridwise_core::word::{LexiconError, List, ListError, Role, Rules};

use crate::Error;
use crate::platform::text::{listed, quoted};

impl From<ListError> for Error {
    fn from(error: ListError) -> Self {
        Self::new(match error {
            ListError::TooLarge => {
                format!("The list is larger than the limit of {} MiB.", List::LARGEST >> 20)
            }
            ListError::TooMany => {
                format!("The list has more than the limit of {} words.", List::MOST_WORDS)
            }
            ListError::NotText => {
                "This is not a text file. Save the list as plain text or CSV, one word a line."
                    .into()
            }
            ListError::Empty => "The list has no words.".into(),
            ListError::NoWords { line, entry, cause } => {
                format!(
                    "No entry is a word. The first is {} on line {line}: {}",
                    quoted(&entry),
                    Self::from(cause)
                )
            }
            ListError::NoPlayableLength => format!(
                "No word has {} to {} letters.",
                Rules::LENGTHS.start(),
                Rules::LENGTHS.end()
            ),
        })
    }
}

impl From<LexiconError> for Error {
    fn from(error: LexiconError) -> Self {
        match error {
            LexiconError::Rules(error) => error.into(),
            LexiconError::NoWordOfLength { list, length, found } => {
                let list = if list == Role::Answers { "answers" } else { "guesses" };
                Self::new(format_args!(
                    "The list of {list} has no word of {length} letters, only of {}.",
                    listed(found, "and")
                ))
            }
        }
    }
}
