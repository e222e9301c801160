//! A guess as it is typed, in the letters of a game's lists: `crane`, or with its colours `crane:bybbg`.

use gridwise_core::word::{Orthography, Row, Word, split_clue};

use crate::platform::text::quoted;
use crate::{Error, Result, refuse};

pub fn parse_word(text: &str, orthography: Orthography) -> Result<Word> {
    orthography.word(text.trim()).map_err(|error| Error::from(error).at(quoted(text)))
}

pub fn parse_clue(text: &str, orthography: Orthography) -> Result<Row> {
    let Some((guess, marks)) = split_clue(text) else {
        refuse!("{} is not a guess with its marks, such as crane:bybbg.", quoted(text))
    };
    Ok(Row {
        guess: parse_word(guess, orthography)?,
        marks: marks.parse().map_err(|error| Error::from(error).at(quoted(text)))?,
    })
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
