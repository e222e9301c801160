//! The one error type above the core: a sentence for the player.

use std::fmt::Display;
use std::path::Path;

use gridwise_assets::Absent;
use gridwise_core::line::opening::Misstep;
use gridwise_core::line::record::{ReadError, WriteError};
use gridwise_core::line::{Refusal, RulesError, SetupError};
use gridwise_core::word::{LexiconError, MarksError, ScoreError, WordError};

use crate::platform::text::escaped;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done. Always one line with no control characters, whatever it quotes.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error)]
#[error("{sentence}")]
pub struct Error {
    sentence: String,
    is_for_an_asset: bool,
}

impl Error {
    pub fn new(sentence: impl Display) -> Self {
        Self { sentence: escaped(&sentence.to_string()), is_for_an_asset: false }
    }

    /// Whether a browser lacks an asset, so that the same may well succeed later.
    pub fn is_for_an_asset(&self) -> bool {
        self.is_for_an_asset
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

impl From<Absent> for Error {
    fn from(absent: Absent) -> Self {
        Self { is_for_an_asset: true, ..Self::new(absent) }
    }
}

impl From<LexiconError> for Error {
    fn from(error: LexiconError) -> Self {
        if let LexiconError::Absent(absent) = error { absent.into() } else { Self::new(error) }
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

worded_by_core!(ReadError, WriteError, Misstep, Refusal, RulesError, SetupError);
worded_by_core!(MarksError, ScoreError, WordError);

/// Returns early with an [`Error`] worded as by `format!`.
#[macro_export]
macro_rules! refuse {
    ($($sentence:tt)*) => {
        return Err($crate::Error::new(format_args!($($sentence)*)))
    };
}
