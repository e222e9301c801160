//! Strict hard mode: every guess must be one that could be the answer, for all that the colours tell.

use std::error::Error;
use std::fmt;

use super::{Mark, Row, Rules, Word};

/// Why strict hard mode refuses a guess that hard mode allows. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StrictRefusal {
    /// A letter appears more often than the answer is known to have it.
    TooMany {
        /// The letter.
        letter: char,
        /// How many copies the answer has, which may be none.
        count: u8,
    },
    /// A letter stands where it is known not to belong.
    MustMove {
        /// The letter.
        letter: char,
        /// The place.
        column: u8,
    },
}

impl fmt::Display for StrictRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::TooMany { letter, count } => write!(f, "the word has {count} of {letter:?}"),
            Self::MustMove { letter, column } => {
                write!(f, "letter {} is not {letter:?}", u16::from(column) + 1)
            }
        }
    }
}

impl Error for StrictRefusal {}

impl Rules {
    pub(super) fn check_strictly(self, rows: &[Row], guess: &Word) -> Result<(), StrictRefusal> {
        if self.is_strict() {
            rows.iter().try_for_each(|row| row.allows_strictly(guess))?;
        }
        Ok(())
    }
}

impl Row {
    /// What strict hard mode asks beyond [`Row::allows`]: absent letters may not come back, and misplaced ones must
    /// move. A word that passes both [fits](Row::fits) the row.
    #[doc(hidden)]
    pub fn allows_strictly(&self, next: &Word) -> Result<(), StrictRefusal> {
        for (letter, mark) in self.tiles() {
            let count = self.found(letter);
            if mark == Mark::Absent && next.count(letter) > count {
                return Err(StrictRefusal::TooMany { letter, count: count as u8 });
            }
        }
        for (column, (letter, mark)) in self.tiles().enumerate() {
            if mark != Mark::Right && next.letters().get(column) == Some(&letter) {
                return Err(StrictRefusal::MustMove { letter, column: column as u8 });
            }
        }
        Ok(())
    }
}
