//! An opening rule at this keyboard. The stones are the session's moves; the choices are kept in the options.

use gridwise_core::Cell;
use gridwise_core::line::opening::{Choice, Stage, Turn};

use super::Play;
use crate::api::Denial;
use crate::games::line::game::{Choose, Chosen};
use crate::games::line::parts::opening;
use crate::platform::{Job, Poll};
use crate::ui::{Binding, Key, bind};
use crate::{Result, refuse};

/// After the computer has failed to choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct AskAgain;

crate::commands!(AskAgain);

/// The choice that the computer has been asked for, with these stones on the board.
pub(super) struct Question {
    stones: Vec<Cell>,
    answer: Job<Chosen>,
}

impl Play {
    /// None after a result, which a swap would hand to the other player.
    pub(super) fn stage(&self) -> Option<Stage> {
        let session = &self.table.session;
        let is_on = session.outcome().is_none();
        is_on.then(|| Turn::of(session.game(), self.options().opening).stage)?
    }

    /// The stage, if a person here has to choose at it: for themselves, or for a computer that has failed to.
    pub(super) fn own_choice(&self) -> Option<Stage> {
        self.stage().filter(|stage| stage.is_choice() && self.acts_here())
    }

    pub(super) fn acts_here(&self) -> bool {
        !self.table.session.is_computers_turn() || self.is_choosing() == Some(false)
    }

    /// Whether the computer is still at it, if it has been asked.
    pub(super) fn is_choosing(&self) -> Option<bool> {
        self.question.as_ref().map(|question| question.answer.is_running())
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Result<()> {
        if self.own_choice().is_none() {
            refuse!("{}", Denial::NoSuchChoice);
        } else if self.table.session.is_computers_turn() {
            self.table.session.note_assistance();
        }
        self.settle(Chosen { choice, stones: Vec::new() })
    }

    /// Asks the computer if its choice is due, and takes in the answer.
    pub(super) fn ask_for_choice(&mut self, poll: &mut Poll) -> Result<()> {
        let (stage, session) = (self.stage().filter(|it| it.is_choice()), &self.table.session);
        self.question.take_if(|asked| stage.is_none() || asked.stones != session.game().moves());
        let Some(stage) = stage.filter(|_| session.is_computers_turn()) else { return Ok(()) };
        let question = self.question.get_or_insert_with(|| Question {
            stones: session.game().moves().to_vec(),
            answer: Job::start(Choose(stage, session.options().place(session.game()))),
        });
        question.answer.finish(poll)?.map_or(Ok(()), |chosen| self.settle(chosen))
    }

    fn settle(&mut self, Chosen { choice, stones }: Chosen) -> Result<()> {
        let (options, session) = (self.options().clone(), &mut self.table.session);
        let after = options.opening.and_then(|it| it.after(choice, session.game().moves().len()));
        let Some(after) = after else { refuse!("{}", Denial::NoSuchChoice) };
        session.change_players(options.with_opening(after));
        self.question = None;
        session.go_on_with(stones)
    }

    pub(super) fn opening_bindings(&self) -> Vec<Binding> {
        let mut own = opening::bindings(self.own_choice());
        if self.is_choosing() == Some(false) {
            own.push(bind(&[Key::Char('c')], &["go"], AskAgain, "ask again"));
        }
        own
    }
}
