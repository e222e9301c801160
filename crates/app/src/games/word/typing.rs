//! Typing a guess, and playing it. It is in the letters of the game's lists: `crane`, or with colours `crane:bybbg`.

use gridwise_core::Cell;
use gridwise_core::word::{Lexicon, Orthography, Row, Word, split_clue};

use super::{Mode, WordGame, wording};
use crate::platform::text::quoted;
use crate::session::{AnySession, Request, Review, Travel};
use crate::ui::{Arrow, Edit};
use crate::{Error, Result, refuse};

impl WordGame {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<()> {
        if !matches!(edit, Edit::Arrow(Arrow::Up | Arrow::Down)) {
            self.session.check_move()?;
        }
        match edit {
            Edit::Arrow(Arrow::Up) => self.session.request(Request::Travel(Travel::Back))?,
            Edit::Arrow(Arrow::Down) => self.session.request(Request::Travel(Travel::Forward))?,
            Edit::Arrow(Arrow::Left) if self.is_right_to_left() => self.draft.right(),
            Edit::Arrow(Arrow::Right) if self.is_right_to_left() => self.draft.left(),
            Edit::Arrow(Arrow::Left) => self.draft.left(),
            Edit::Arrow(Arrow::Right) => self.draft.right(),
            Edit::Enter => self.guess(self.draft.word().map_err(Error::from))?,
            Edit::Type(' ' | '_') => _ = self.draft.placeholder(),
            // A Korean syllable is several letters, and an accent that is ignored is none.
            Edit::Type(typed) => {
                for letter in self.orthography().respell(&typed.to_string()).chars() {
                    self.draft.type_letter(letter);
                }
            }
            Edit::Backspace => self.draft.backspace(),
            Edit::Delete => self.draft.delete(),
            Edit::EraseWord | Edit::EraseAll => self.draft.clear(),
        }
        Ok(())
    }

    /// A click in the active row moves the pointer there; one on a guess looks back at it.
    pub(super) fn touch(&mut self, cell: Cell) -> Result<()> {
        let (row, active_row) = (usize::from(cell.row), self.session.history().step());
        let guesses = self.session.review().map_or(active_row, Review::length);
        if row < guesses {
            self.session.request(Request::Travel(Travel::To(row + 1)))?;
        } else if row == active_row {
            self.draft.point_at(cell.column);
        }
        Ok(())
    }

    pub(super) fn submit(&mut self, text: &str) -> Result<()> {
        let options = self.options();
        let answer = if options.mode == Mode::Elsewhere { options.answer } else { None };
        self.guess(parse_guess(text, answer, self.orthography()))
    }

    /// Shakes the row, and has the cause shown beside it.
    pub(super) fn refuse_row(&mut self, error: Error) -> Error {
        self.refusals += 1;
        self.refusal = Some(error.to_string());
        error
    }

    fn guess(&mut self, word: Result<Word>) -> Result<()> {
        self.session.check_move()?;
        self.await_lists()?;
        let played = word.and_then(|word| {
            let is_unknown = self.lexicon.as_ref().is_ok_and(|lexicon| !self.takes(lexicon, &word));
            if is_unknown && word.len() == usize::from(self.options().length) {
                return Err(self.not_listed(&word));
            }
            self.session.play(word.into())
        });
        played.map_err(|error| self.refuse_row(error))?;
        self.draft.clear();
        Ok(())
    }

    /// A letter of another script may look like one of the language's own.
    fn not_listed(&self, word: &Word) -> Error {
        let usual = self.options().language.alphabet();
        let stray =
            word.letters().iter().find(|&it| !self.alphabet.contains(it) && !usual.contains(*it));
        match self.options().tongue().zip(stray) {
            Some((language, &letter)) => Error::new(format_args!(
                "This {} is not among the {language} letters. Is your keyboard set to {language}?",
                self.orthography().capital(letter)
            )),
            None => wording::not_listed(&self.voice().word(word)),
        }
    }

    /// Another site has other lists, and a friend's word may be in a language that we have no list of.
    fn takes(&self, lexicon: &Lexicon, word: &Word) -> bool {
        let options = self.options();
        let is_foreign = |answer: Word| !answer.letters().iter().all(char::is_ascii);
        let has_no_list = options.mode == Mode::Elsewhere
            || options.mode == Mode::Challenge
                && options.words_name().is_none()
                && options.answer.is_some_and(is_foreign);
        has_no_list || options.answer == Some(*word) || lexicon.accepts(word)
    }
}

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
