//! Pasting into a game played elsewhere. Rows that come with their words are entered whole.
//!
//! Rows of squares alone wait below the rows that were entered, and each gives its colours to the guess typed there.

use gridwise_core::Game;
use gridwise_core::word::{Mark, Marks, Orthography, Row, Word, split_clue};

use super::elsewhere::Colours;
use super::{Mode, WordGame};
use crate::platform::text::count;
use crate::session::Message;
use crate::ui::{Edit, Input};
use crate::{Result, refuse};

impl WordGame {
    /// The colours of the rows from the one being typed on.
    pub(super) fn waiting(&self) -> &[Marks] {
        let board = self.session.game();
        let rest = self.pasted.get(board.rows().len()..).unwrap_or_default();
        if board.ending().is_some() { &[] } else { rest }
    }

    /// Takes text that is no share: clues such as `crane:bybbg` are entered, and letters are typed.
    pub(super) fn paste_letters(&mut self, text: &str) -> Result<()> {
        let mut clues = text.split_whitespace();
        if self.options().mode != Mode::Elsewhere || split_clue(text).is_none() {
            text.chars().try_for_each(|sign| self.input(Input::Edit(Edit::Type(sign))))
        } else if clues.clone().all(|clue| split_clue(clue).is_some()) {
            clues.try_for_each(|clue| self.input(Input::Submit(clue.into())))
        } else {
            self.input(Input::Submit(text.into()))
        }
    }

    /// False if the text is no share, nor a line of one.
    pub(super) fn take_share(&mut self, text: &str) -> Result<bool> {
        let rows = shared_rows(text, self.options().length, self.orthography())?;
        if rows.is_empty() && !is_title(text) {
            return Ok(false);
        } else if self.options().mode != Mode::Elsewhere {
            refuse!("That is a shared result. Start a game played elsewhere to copy it in.");
        }
        match rows[..] {
            [] => {}
            [PastedRow { guess: Some(guess), marks }] if self.options().answer.is_none() => {
                self.session.end_review();
                self.enter_clue(Row { guess, marks })?;
                self.draft.clear();
            }
            _ if self.options().answer.is_some() => self.play_pasted(&rows)?,
            _ => self.copy_pasted(&rows)?,
        }
        Ok(true)
    }

    /// One row goes below the others. Several are the game from its start, unless other rows are on the board.
    fn copy_pasted(&mut self, pasted: &[PastedRow]) -> Result<()> {
        let mut rows = self.session.game().rows().to_vec();
        let mut marks = Vec::from_iter(rows.iter().map(|row| row.marks));
        if pasted.len() == 1 {
            marks.extend(self.waiting());
        }
        let pasted = without_entered(pasted, &rows);
        marks.extend(pasted.iter().map(|row| row.marks));
        let is_past_win = marks.iter().rev().skip(1).any(Marks::is_win);
        if is_past_win || marks.len() > self.options().rows.into() {
            refuse!("Those rows go on after the end of this game. Start a new one for them.");
        }
        self.session.end_review();
        let entered = rows.len();
        let whole = |row: &PastedRow| Some(Row { guess: row.guess?, marks: row.marks });
        rows.extend(pasted.iter().map_while(whole));
        if rows.len() > entered {
            self.enter_rows(&rows)?;
            self.draft.clear();
        }
        self.pasted = if marks.len() > rows.len() { marks } else { Vec::new() };
        self.colours = Colours::new(self.session.game(), self.waiting());
        if !self.waiting().is_empty() {
            let rows = count(self.waiting().len(), "row");
            let note = format!("Type the guess for each row of colours: {rows} to go.");
            self.session.tell(Message::Note(note));
        }
        Ok(())
    }

    /// Where the answer is known, only the words are needed. All are played, or none.
    fn play_pasted(&mut self, pasted: &[PastedRow]) -> Result<()> {
        let mut board = self.session.game().clone();
        let entered = board.rows().len();
        for PastedRow { guess, marks } in without_entered(pasted, board.rows()) {
            let Some(guess) = guess else {
                refuse!("This game's answer decides the colours, so type only the guesses.")
            };
            board.play(&(*guess).into())?;
            if board.rows().last().is_some_and(|row| row.marks != *marks) {
                let guess = self.voice().word(guess);
                refuse!("Those are not the colours that this game's answer gives {guess}.");
            }
        }
        board.rows()[entered..].iter().try_for_each(|row| self.session.play(row.guess.into()))?;
        self.draft.clear();
        Ok(())
    }
}

/// The rest of a share of several rows that starts with the rows on the board, or else all of it.
fn without_entered<'a>(pasted: &'a [PastedRow], entered: &[Row]) -> &'a [PastedRow] {
    let is_same = |(new, old): (&PastedRow, &Row)| {
        new.marks == old.marks && new.guess.is_none_or(|guess| guess == old.guess)
    };
    match pasted.split_at_checked(entered.len()) {
        Some((start, rest)) if pasted.len() > 1 && start.iter().zip(entered).all(is_same) => rest,
        _ => pasted,
    }
}

struct PastedRow {
    guess: Option<Word>,
    marks: Marks,
}

/// The rows of a shared result; empty if the text has no squares.
///
/// A share has a title, rows of coloured squares, and perhaps each row's word before or after its squares. A paste
/// arrives on one line, so the rows are told apart by counting squares.
fn shared_rows(text: &str, length: u8, orthography: Orthography) -> Result<Vec<PastedRow>> {
    // The text before each row, and that after the last.
    let mut gaps = vec![String::new()];
    let (mut rows, mut marks) = (Vec::<Marks>::new(), Vec::new());
    let has_spaces = is_spaced(text);
    for sign in text.chars().filter(|&sign| sign != '\u{fe0f}') {
        match square(sign) {
            Some(mark) => marks.push(mark),
            None if marks.is_empty() => gaps[rows.len()].push(sign),
            None if sign.is_whitespace() && has_spaces => {}
            None => break,
        }
        if marks.len() == usize::from(length) {
            rows.push(marks.drain(..).collect());
            gaps.push(String::new());
        }
    }
    if !marks.is_empty() || gaps.iter().skip(1).rev().skip(1).any(String::is_empty) {
        let squares = count(length.into(), "square");
        refuse!("A row of this game has {squares}, and those pasted do not.");
    }
    let word = |token: Option<&str>| {
        orthography.word(token?).ok().filter(|word| word.len() == usize::from(length))
    };
    let before = Vec::from_iter(gaps[..rows.len()].iter().map(|gap| word(tokens(gap).next_back())));
    let after = Vec::from_iter(gaps[1..].iter().map(|gap| word(tokens(gap).next())));
    let guesses = guesses(before, after);
    Ok(rows.into_iter().zip(guesses).map(|(marks, guess)| PastedRow { guess, marks }).collect())
}

/// A line of a share that is no row: its title, as in `Wordle 1,234 3/6`, or the scores that we add.
fn is_title(text: &str) -> bool {
    let is_result = |token: &str| {
        let Some((taken, rows)) = token.trim_end_matches('*').split_once('/') else { return false };
        (taken == "X" || taken.parse::<u8>().is_ok()) && rows.parse::<u8>().is_ok()
    };
    text.split_whitespace().any(is_result) || has_scores(text)
}

/// The words on that side of the squares where more rows have one, if most do. Any others are of a title.
fn guesses(before: Vec<Option<Word>>, after: Vec<Option<Word>>) -> Vec<Option<Word>> {
    let found = |words: &[Option<Word>]| words.iter().flatten().count();
    let (rows, is_tie) = (before.len(), found(&after) == found(&before));
    let words = if found(&after) > found(&before) { after } else { before };
    if !is_tie && 2 * found(&words) > rows { words } else { vec![None; rows] }
}

/// Without the signs that hide a spoiler. Our own scores, which start with `skill`, hold no guess.
fn tokens(gap: &str) -> impl DoubleEndedIterator<Item = &str> {
    let gap = if has_scores(gap) { "" } else { gap };
    gap.split(|sign: char| sign.is_whitespace() || sign.is_ascii_punctuation())
        .filter(|token| !token.is_empty())
}

fn has_scores(text: &str) -> bool {
    text.contains(", luck ")
}

/// Whether a space follows every square, and not only every row.
fn is_spaced(text: &str) -> bool {
    text.split_whitespace().all(|token| token.chars().filter_map(square).count() <= 1)
}

fn square(sign: char) -> Option<Mark> {
    if sign.is_ascii() { None } else { Mark::of(sign) }
}
