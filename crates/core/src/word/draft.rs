//! The row being typed. It lives outside the history: only a submitted guess is a move.

use unicode_normalization::char::compose;

use super::{Refusal, Word, letter};

/// A row of cells, and a pointer to the one that is typed into next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    slots: Vec<Slot>,
    /// Where the next letter goes; past the end once the last cell has been typed.
    pointer: usize,
}

/// What a cell of a [`Draft`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Nothing yet.
    Empty,
    /// Left open on purpose, to think around.
    Placeholder,
    /// A letter, in lower case.
    Letter(char),
}

impl Draft {
    /// An empty row of so many cells, at most [`Word::LONGEST`].
    pub fn new(length: u8) -> Self {
        Self { slots: vec![Slot::Empty; usize::from(length).min(Word::LONGEST)], pointer: 0 }
    }

    /// The cells, in the order in which they are typed.
    pub fn cells(&self) -> &[Slot] {
        &self.slots
    }

    /// The column that the next letter goes in; none after the last.
    pub fn pointer(&self) -> Option<u8> {
        (self.pointer < self.slots.len()).then_some(self.pointer as u8)
    }

    /// Writes at the pointer and moves on; false if it is no letter or the row's end was reached.
    pub fn type_letter(&mut self, typed: char) -> bool {
        letter(typed).is_some_and(|letter| self.accent(letter) || self.write(Slot::Letter(letter)))
    }

    /// Leaves a placeholder at the pointer and moves on; false at the row's end.
    pub fn placeholder(&mut self) -> bool {
        self.write(Slot::Placeholder)
    }

    /// Empties the cell at the pointer or, if that is empty, steps back and empties that one.
    pub fn backspace(&mut self) {
        if self.cells().get(self.pointer).is_none_or(|&slot| slot == Slot::Empty) {
            self.left();
        }
        self.delete();
    }

    /// Empties the cell at the pointer.
    pub fn delete(&mut self) {
        if self.pointer < self.slots.len() {
            self.slots[self.pointer] = Slot::Empty;
        }
    }

    /// A column beyond the row means its last.
    pub fn point_at(&mut self, column: u8) {
        self.pointer = usize::from(column).min(self.slots.len().saturating_sub(1));
    }

    /// Moves the pointer one cell towards the first letter.
    pub fn left(&mut self) {
        self.pointer = self.pointer.saturating_sub(1);
    }

    /// Moves the pointer one cell towards the last letter.
    pub fn right(&mut self) {
        if self.pointer + 1 < self.slots.len() {
            self.pointer += 1;
        }
    }

    /// Empties the row and points at its first cell.
    pub fn clear(&mut self) {
        *self = Self::new(self.slots.len() as u8);
    }

    /// The word, once every cell has a letter.
    pub fn word(&self) -> Result<Word, Refusal> {
        if let Some(column) = self.cells().iter().position(|&slot| slot == Slot::Placeholder) {
            return Err(Refusal::Placeholder { column: column as u8 });
        }
        let word = Word::from_letters(self.cells().iter().filter_map(|&slot| match slot {
            Slot::Letter(letter) => Some(letter),
            Slot::Empty | Slot::Placeholder => None,
        }));
        let (found, needed) = (word.len() as u8, self.slots.len() as u8);
        if found == needed { Ok(word) } else { Err(Refusal::WrongLength { needed, found }) }
    }

    fn write(&mut self, slot: Slot) -> bool {
        let Some(cell) = self.slots.get_mut(self.pointer) else { return false };
        *cell = slot;
        self.pointer += 1;
        true
    }

    /// Some keyboards and pastes send `ä` as `a` and then a mark, which belongs on the tile before.
    fn accent(&mut self, mark: char) -> bool {
        if !mark.is_ascii()
            && let Some(Slot::Letter(base)) = self.slots[..self.pointer].last_mut()
            && let Some(composed) = compose(*base, mark)
        {
            *base = composed;
            return true;
        }
        false
    }
}
