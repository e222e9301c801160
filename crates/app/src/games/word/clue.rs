//! A guess with its colours, as it is typed: `crane:bybbg`.

use gridwise_core::word::{Orthography, Row, Word};

use super::parse_word;
use crate::platform::text::quoted;
use crate::{Error, Result, refuse};

/// A guess and its marks, with a colon, an equals sign or a space between them.
pub fn parse_clue(text: &str, orthography: Orthography) -> Result<Row> {
    let Some((guess, marks)) = split_clue(text) else {
        refuse!("{} is not a guess with its marks, such as crane:bybbg.", quoted(text))
    };
    Ok(Row {
        guess: parse_word(guess, orthography)?,
        marks: marks.parse().map_err(|error| Error::from(error).at(quoted(text)))?,
    })
}

pub fn split_clue(text: &str) -> Option<(&str, &str)> {
    text.split_once([':', '=']).or_else(|| text.trim().split_once(char::is_whitespace))
}

/// If the player knows the `answer`, the guess needs no colours, but any that it has must be right.
pub fn parse_guess(text: &str, answer: Option<Word>, orthography: Orthography) -> Result<Word> {
    let Some(answer) = answer.filter(|_| split_clue(text).is_some()) else {
        return parse_word(text, orthography);
    };
    let clue = parse_clue(text, orthography)?;
    if !clue.fits(&answer) {
        refuse!("Those are not the colours that {} gives it.", orthography.capitals(&answer));
    }
    Ok(clue.guess)
}
