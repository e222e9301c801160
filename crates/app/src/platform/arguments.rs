//! The arguments of a program, and what is said about bad ones.

use std::error::Error as _;
use std::num::{IntErrorKind, NonZeroU8, ParseIntError};

use clap::Parser;
use clap::error::ErrorKind;

use super::text::escaped;
use crate::{Result, refuse};

/// Exits with status 2 on wrong usage.
pub fn read<P: Parser>() -> P {
    P::try_parse().unwrap_or_else(|error| {
        // clap quotes an argument as it is, so the error to show is the one about the escaped arguments.
        let shown = std::env::args_os().map(|argument| escaped(&argument.to_string_lossy()));
        reworded(P::try_parse_from(shown).err().unwrap_or(error)).exit()
    })
}

/// Says what a number should be, in place of the standard library's "invalid digit found in string".
pub(crate) fn reworded(error: clap::Error) -> clap::Error {
    let Some(cause) = error.source().and_then(|cause| cause.downcast_ref::<ParseIntError>()) else {
        return error;
    };
    let advice = match cause.kind() {
        IntErrorKind::Zero => "it must be at least 1",
        IntErrorKind::PosOverflow => "that number is too large",
        _ => "it takes a whole number without a sign or a unit, such as 5",
    };
    let text = error.to_string().replace(&cause.to_string(), advice);
    clap::Error::raw(ErrorKind::ValueValidation, text.trim_start_matches("error: "))
}

pub fn threads(text: &str) -> Result<NonZeroU8> {
    text.parse().or_else(|_| refuse!("the number of threads runs from 1 to {}", NonZeroU8::MAX))
}
