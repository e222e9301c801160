//! Puts what the coach says on the screen: the words in a card, and what they name on the board.

use std::cell::RefCell;

use gridwise_core::line::Position;

use crate::games::line::wording::coach::{Remark, Term, Voice};
use crate::ui::{Button, PieceBoard, Tone, Widget};

/// The terms that have been explained in this game, each with the step at which it was first seen.
pub type Vocabulary = RefCell<Vec<(Term, usize)>>;

pub(super) struct Presenter<'a> {
    pub board: &'a mut PieceBoard,
    pub vocabulary: &'a Vocabulary,
    /// The position on the board.
    pub position: &'a Position,
}

impl Presenter<'_> {
    /// The one of `terms` to explain at this step. It stays the same while the player is there, and on coming back.
    fn first_sight(&self, terms: &[Term]) -> Option<Term> {
        let (mut seen, step) = (self.vocabulary.borrow_mut(), self.position.moves().len());
        if let Some(&term) = terms.iter().find(|&&term| seen.contains(&(term, step))) {
            return Some(term);
        }
        let &new = terms.iter().find(|&&term| seen.iter().all(|&(known, _)| known != term))?;
        seen.push((new, step));
        Some(new)
    }

    pub fn voice<'p>(&self, position: &'p Position) -> Voice<'p> {
        Voice { position, look: self.board.look }
    }

    /// The body of a card. The definition comes last, since that is what a small screen leaves out.
    pub fn say(&mut self, remark: &Remark, buttons: Vec<Button>) -> Vec<Widget> {
        remark.markup.draw(self.board);
        let mut body = vec![Tone::Plain.paragraph(remark)];
        if !buttons.is_empty() {
            body.push(Widget::Buttons(buttons));
        }
        if let Some(term) = self.first_sight(&remark.terms) {
            body.push(Tone::Muted.paragraph(self.voice(self.position).terms().definition(term)));
        }
        body
    }
}
