//! The colours of a game played elsewhere, while they are being copied in or corrected.

use gridwise_core::Cell;
use gridwise_core::word::ai::ClueError;
use gridwise_core::word::{Board, Entry, Mark, Marks, Refusal, Row, Word};

/// Any tile can be changed, and nothing counts until all of them are entered together.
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
        Self { row: entered.len(), entered, marks, blank, spelt: 0, faults: Vec::new() }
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
    }

    /// The word being typed is whole no longer, so its colours mean nothing.
    pub fn forget_draft(&mut self) {
        self.marks[self.entered.len()].clone_from(&self.blank);
        self.spelt = 0;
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
