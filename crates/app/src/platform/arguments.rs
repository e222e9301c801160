//! What is said about bad arguments.

use std::error::Error as _;
use std::num::{IntErrorKind, NonZeroU8, ParseIntError};

use clap::error::ErrorKind;

use crate::{Result, refuse};

/// Says what a number should be, in place of the standard library's "invalid digit found in string".
pub fn reworded(error: clap::Error) -> clap::Error {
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
