//! Copying in a game that is played elsewhere: each guess is typed, coloured and then entered.

use gridwise_core::word::ai::ClueError;
use gridwise_core::word::coach::{Candidates, Prior};
use gridwise_core::word::{Board, Entry, Mark, Marks, Refusal, Row, Word, split_clue};
use gridwise_core::{Cell, Game};

use super::wording::coach::no_word;
use super::{WordGame, parse_clue, parse_word};
use crate::session::{AnySession, Kind, Message, Request, Travel};
use crate::ui::{Arrow, Edit, Input, Tone, Widget};
use crate::{Error, Result, refuse};

impl WordGame {
    /// The colours that the player may set now. In a review the board is for looking back.
    pub(super) fn colouring(&self) -> Option<&Colours> {
        let is_open = self.options().answer.is_none() && self.session.review().is_none();
        is_open.then_some(&self.colours)
    }

    pub(super) fn copy_in(&mut self, input: Input) -> Result<()> {
        let (row, is_whole) = (usize::from(self.colours.row()), self.draft.word().is_ok());
        match input {
            Input::Submit(text) => self.submit_clue(&text)?,
            Input::Touch(cell) if self.has_colour(cell.row) => self.cycle(cell),
            Input::Touch(cell) => self.touch(cell)?,
            Input::Edit(Edit::Enter) => self.enter_colours()?,
            Input::Edit(Edit::Arrow(Arrow::Up)) => self.colours.go_to(row.saturating_sub(1)),
            Input::Edit(Edit::Arrow(Arrow::Down)) => self.colours.go_to(row + 1),
            Input::Edit(Edit::Type(digit @ '0'..='9')) if self.has_colour(row as u8) => {
                // As on the keyboard, 0 comes after 9.
                self.cycle(Cell::new((digit as u8 - b'0' + 9) % 10, row as u8));
            }
            Input::Edit(Edit::Type('0'..='9')) => refuse!("Type the whole guess, then colour it."),
            Input::Edit(Edit::Type(sign)) if is_whole && self.draft.pointer().is_none() => {
                Mark::of(sign).into_iter().for_each(|mark| self.colours.spell(mark));
                self.check_faults_again();
            }
            Input::Edit(edit) => {
                self.colours.go_to(usize::MAX);
                self.edit(edit)?;
                if self.draft.word().is_err() {
                    self.colours.forget_draft();
                }
            }
        }
        Ok(())
    }

    pub(super) fn has_colour(&self, row: u8) -> bool {
        usize::from(row) < self.session.game().rows().len() + usize::from(self.draft.word().is_ok())
    }

    pub(super) fn how_to_colour(&self) -> Widget {
        let text = if self.colours.has_corrections() {
            "Press Enter to keep these colours.".into()
        } else if !self.waiting().is_empty() {
            "Type the guess that earned the colours of this row, and press Enter.".into()
        } else if self.draft.word().is_ok() {
            let keys = self.options().length % 10;
            format!(
                "Click each tile until its colour matches, then press Enter. The keys 1 to {keys} \
                 work too, and so do g, y and b."
            )
        } else if self.session.game().rows().is_empty() {
            "Type the first guess that you played there.".into()
        } else {
            "Type the guess that you played there. To correct a colour above, click its tile, or \
             go up to it and press its number."
                .into()
        };
        let body = vec![Tone::Plain.paragraph(text)];
        Widget::Card { title: Tone::Muted.span("Copy your game in"), body }
    }

    fn cycle(&mut self, cell: Cell) {
        self.colours.go_to(cell.row.into());
        self.colours.cycle(cell.column);
        self.check_faults_again();
    }

    /// Faults are pointed at once a row has been refused for them, and until they are mended.
    fn check_faults_again(&mut self) {
        if !self.colours.faults.is_empty() {
            let refusal = self.refusal_of(&self.colours.rows(self.draft.word().ok()));
            self.colours.point_at(refusal.as_ref());
        }
    }

    /// The coach must go by the colours that the board shows.
    pub(super) fn keep_corrections(&mut self) -> Result<()> {
        if self.colouring().is_some_and(Colours::has_corrections) {
            self.enter_colours()
        } else {
            Ok(())
        }
    }

    fn enter_colours(&mut self) -> Result<()> {
        if let Err(error) = self.draft.word()
            && !self.colours.has_corrections()
        {
            self.session.check_move()?;
            return Err(self.refuse_row(error.into()));
        }
        let draft = self.draft.word().ok();
        if draft.is_some() && !std::mem::replace(&mut self.colours.is_draft_coloured, true) {
            let question = "Copy its colours first. If all were grey, press Enter again.";
            return Err(self.refuse_row(Error::new(question)));
        }
        let rows = self.colours.rows(draft);
        self.colours.point_at(self.refusal_of(&rows).as_ref());
        self.enter_rows(&rows).map_err(|error| self.refuse_row(error))?;
        if draft.is_some() {
            self.draft.clear();
        }
        Ok(())
    }

    fn submit_clue(&mut self, text: &str) -> Result<()> {
        match self.waiting().first() {
            Some(&marks) if split_clue(text).is_none() => {
                let row = Row { guess: parse_word(text, self.orthography())?, marks };
                self.enter_rows(&[self.session.game().rows(), &[row]].concat())
            }
            _ => self.enter_clue(parse_clue(text, self.orthography())?),
        }
    }

    /// A guess that is on the board with other colours gets the new ones. With the same, it was played again.
    pub(super) fn enter_clue(&mut self, clue: Row) -> Result<()> {
        let mut rows = self.session.game().rows().to_vec();
        if rows.iter().any(|row| row.guess == clue.guess && *row != clue) {
            rows.iter_mut().filter(|row| row.guess == clue.guess).for_each(|row| *row = clue);
        } else {
            rows.push(clue);
        }
        self.enter_rows(&rows)
    }

    fn refusal_of(&self, rows: &[Row]) -> Option<Refusal> {
        let mut board = self.options().start().ok()?;
        rows.iter().find_map(|&row| board.play(&row.into()).err())
    }

    /// All of them or none. A correction starts a new line, so that it can be taken back.
    pub(super) fn enter_rows(&mut self, rows: &[Row]) -> Result<()> {
        if let Some(refusal) = self.refusal_of(rows) {
            return Err(refusal.into());
        }
        let old = self.session.game().rows();
        let kept = old.iter().zip(rows).take_while(|(old, new)| old == new).count();
        if kept < old.len() {
            self.session.request(Request::Travel(Travel::To(kept)))?;
        }
        rows[kept..].iter().try_for_each(|&row| self.session.play(row.into()))?;
        if let Ok(lexicon) = &self.lexicon
            && !rows.last().is_some_and(|row| row.marks.is_win())
            && let Err(ClueError::NoWord { clue }) = Candidates::some(lexicon, Prior::Open, rows)
        {
            let text = format!("{} Are the colours right?", no_word(lexicon, rows, clue));
            self.session.tell(Message::Note(text));
        }
        Ok(())
    }
}

/// The colours while they are being copied in or corrected. Any tile can be changed, and nothing counts until all of
/// them are entered together.
pub(super) struct Colours {
    entered: Vec<Row>,
    /// For each of those rows, and for the one being typed.
    marks: Vec<Vec<Mark>>,
    /// What the row being typed starts from: grey, or the colours that were pasted for it.
    blank: Vec<Mark>,
    /// The row that the keys colour.
    row: usize,
    /// How many colours of the row being typed have been spelt out.
    spelt: usize,
    /// False while its greys may only mean that the player has not coloured it yet.
    is_draft_coloured: bool,
    /// The tiles that contradict each other.
    pub faults: Vec<Cell>,
}

impl Colours {
    pub fn new(board: &Board<Entry>, waiting: &[Marks]) -> Self {
        let entered = board.rows().to_vec();
        let mut marks = Vec::from_iter(entered.iter().map(|row| row.marks.iter().collect()));
        let blank = match waiting.first() {
            Some(pasted) => pasted.iter().collect(),
            None => vec![Mark::Absent; board.rules().length().into()],
        };
        marks.push(blank.clone());
        let (row, is_draft_coloured) = (entered.len(), !waiting.is_empty());
        Self { row, entered, marks, blank, spelt: 0, is_draft_coloured, faults: Vec::new() }
    }

    pub fn is_for(&self, board: &Board<Entry>) -> bool {
        self.entered == board.rows()
    }

    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(usize::from(cell.row))?.get(usize::from(cell.column)).copied()
    }

    pub fn row(&self) -> u8 {
        self.row as u8
    }

    pub fn is_on_draft(&self) -> bool {
        self.row == self.entered.len()
    }

    /// Whether a row that was entered has been changed.
    pub fn has_corrections(&self) -> bool {
        self.rows(None) != self.entered
    }

    /// The rows as they now show, with the one being typed if it is whole.
    pub fn rows(&self, draft: Option<Word>) -> Vec<Row> {
        let guesses = self.entered.iter().map(|row| row.guess).chain(draft);
        let marks = self.marks.iter().map(|marks| marks.iter().copied().collect());
        guesses.zip(marks).map(|(guess, marks)| Row { guess, marks }).collect()
    }

    pub fn go_to(&mut self, row: usize) {
        self.row = row.min(self.entered.len());
    }

    /// From grey to yellow to green, and round again.
    pub fn cycle(&mut self, column: u8) {
        if let Some(mark) = self.marks[self.row].get_mut(usize::from(column)) {
            self.is_draft_coloured |= self.row == self.entered.len();
            *mark = match mark {
                Mark::Absent => Mark::Elsewhere,
                Mark::Elsewhere => Mark::Right,
                Mark::Right => Mark::Absent,
            };
        }
    }

    /// Sets the next tile of the row being typed, from its first letter on and round again.
    pub fn spell(&mut self, mark: Mark) {
        let marks = &mut self.marks[self.entered.len()];
        let column = self.spelt % marks.len();
        marks[column] = mark;
        self.spelt += 1;
        self.is_draft_coloured = true;
    }

    /// The word being typed is whole no longer, so its colours mean nothing.
    pub fn forget_draft(&mut self) {
        self.marks[self.entered.len()].clone_from(&self.blank);
        self.spelt = 0;
        self.is_draft_coloured = self.blank.iter().any(|&mark| mark != Mark::Absent);
        self.faults.clear();
    }

    /// Points at the letter that the rows disagree on or, if it is no single one, at all their coloured tiles.
    pub fn point_at(&mut self, refusal: Option<&Refusal>) {
        self.faults.clear();
        let Some(Refusal::Clues { error, rows }) = refusal else { return };
        let ClueError::Contradiction { clues, letter } = error else { return };
        for &clue in clues {
            for (column, (own, mark)) in (0..).zip(rows[clue].tiles()) {
                if letter.map_or(mark != Mark::Absent, |letter| letter == own) {
                    self.faults.push(Cell::new(column, clue as u8));
                }
            }
        }
    }
}
