//! An opening rule at this keyboard. The stones are the session's moves; the choices are kept in the options.

use gridwise_core::Cell;
use gridwise_core::line::opening::{Choice, Misstep, Opening, Stage, Task};

use super::Play;
use crate::Result;
use crate::games::line::game::{Choose, Chosen};
use crate::games::line::parts::opening;
use crate::games::line::wording;
use crate::platform::{Job, Poll};
use crate::ui::{Input, Key, Keymap, bind};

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
    /// While it has a stage on this board. None after a result, which a swap would hand to the other player.
    pub(super) fn opening(&self) -> Option<Opening> {
        let session = &self.table.session;
        let is_on = session.outcome().is_none() && session.review().is_none();
        self.options().opening.filter(|it| is_on && it.stage(self.stones()).is_some())
    }

    pub(super) fn stones(&self) -> usize {
        self.table.session.game().moves().len()
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        self.opening()?.stage(self.stones())
    }

    /// What a person here has to do: for themselves, or for a computer that has failed to.
    pub(super) fn own_task(&self) -> Option<Task> {
        self.stage().filter(|_| self.acts_here()).map(|stage| stage.task)
    }

    pub(super) fn own_choices(&self) -> Vec<Choice> {
        let own = self.opening().filter(|_| self.acts_here());
        own.map_or_else(Vec::new, |opening| opening.choices(self.stones()))
    }

    pub(super) fn acts_here(&self) -> bool {
        !self.table.session.is_computers_turn() || self.is_choosing() == Some(false)
    }

    /// Whether the computer is still at it, if it has been asked.
    pub(super) fn is_choosing(&self) -> Option<bool> {
        self.question.as_ref().map(|question| question.answer.is_running())
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Result<()> {
        self.own_task().ok_or(Misstep::NotOpen)?;
        if self.table.session.is_computers_turn() {
            self.table.session.note_assistance();
        }
        self.settle(Chosen { choice, stones: Vec::new() })
    }

    /// A point joins the offer, or leaves it.
    pub(super) fn offer_point(&mut self, input: &Input) -> Result<()> {
        let cell = self.table.pointer.read(input, self.table.session.game())?;
        cell.map_or(Ok(()), |cell| self.choose(Choice::Mark(cell)))
    }

    /// Asks the computer if its choice is due, and takes in the answer.
    pub(super) fn ask_for_choice(&mut self, poll: &mut Poll) -> Result<()> {
        let (is_due, session) = (self.stage().is_some_and(Stage::is_choice), &self.table.session);
        self.question.take_if(|asked| !is_due || asked.stones != session.game().moves());
        if !is_due || !session.is_computers_turn() {
            return Ok(());
        }
        let question = self.question.get_or_insert_with(|| Question {
            stones: session.game().moves().to_vec(),
            answer: Job::start(Choose(session.options().place(session.game(), session.clocks()))),
        });
        let Some(chosen) = question.answer.finish(poll)? else { return Ok(()) };
        // One choice may lead straight to its next.
        self.settle(chosen).and_then(|()| self.ask_for_choice(poll))
    }

    fn settle(&mut self, Chosen { choice, stones }: Chosen) -> Result<()> {
        let (options, session) = (self.options().clone(), &mut self.table.session);
        let after = options.opening.ok_or(Misstep::NotOpen)?.after(choice, session.game());
        let after = after.map_err(|misstep| wording::misstep(misstep, options.board))?;
        self.question = None;
        session.choose(options.with_opening(after), stones)
    }

    pub(super) fn with_opening_keys(&self, keymap: Keymap) -> Keymap {
        let again = bind(&[Key::Char('c')], &["go"], AskAgain, "ask again");
        let keymap = keymap.under((self.is_choosing() == Some(false)).then_some(again));
        opening::with_commands(keymap, self.own_choices(), self.table.session.game())
    }
}
