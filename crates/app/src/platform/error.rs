//! The one error type above the core: a sentence for the player.

use std::fmt::Display;
use std::path::Path;

use gridwise_core::line::record::{ReadError, WriteError};
use gridwise_core::line::{Refusal, RulesError, SetupError};
use gridwise_core::word::{MarksError, ScoreError, WordError};

use crate::platform::text::escaped;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done. Always one line with no control characters, whatever it quotes.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub fn new(sentence: impl Display) -> Self {
        Self(escaped(&sentence.to_string()))
    }

    /// For background work that has crashed.
    pub fn of_fault(cause: &str) -> Self {
        Self::new(format_args!(
            "A fault in gridwise stopped its work ({cause}). Your game is safe."
        ))
    }

    /// The same error, with the place where it was found.
    pub fn at(self, place: impl Display) -> Self {
        Self::new(format_args!("{place}: {self}"))
    }

    pub fn in_file(self, path: &Path) -> Self {
        // A browser's files all lie in its root, which the player knows nothing of.
        let name = path.strip_prefix("/").ok().filter(|_| super::browser().is_some());
        self.at(name.unwrap_or(path).display())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        // The system's own text may go on with an error number and the name of a temporary file.
        let text = error.to_string();
        let cause = text.split(" (os error").next().unwrap_or(&text);
        Self::new(format_args!("{}.", cause.trim_end_matches('.')))
    }
}

/// Lets `?` pass on the errors that core words as sentences for the player.
macro_rules! worded_by_core {
    ($($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::new(error)
            }
        }
    )*};
}

worded_by_core!(ReadError, WriteError, Refusal, RulesError, SetupError);
worded_by_core!(MarksError, ScoreError, WordError);

/// Returns early with an [`Error`] worded as by `format!`.
#[macro_export]
macro_rules! refuse {
    ($($sentence:tt)*) => {
        return Err($crate::Error::new(format_args!($($sentence)*)))
    };
}
