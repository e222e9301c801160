//! What a player can ask for in a game on a server, with its keys and words, and whether it is allowed now.

use gridwise_core::line::opening::{Choice, Misstep, Task};

use super::FriendGame;
use super::sharing::Share;
use crate::api::Proposal::{Draw, Rematch, TakeBack};
use crate::api::{self, Denial, Proposal};
use crate::games::line::wording;
use crate::session::{GO_TO_LATEST, Request};
use crate::ui::Key::{Char, Ctrl};
use crate::ui::{Action, Binding, bind};
use crate::{Error, Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Offer(Proposal),
    Accept,
    Decline,
    Resign,
    Choose(Choice),
}

pub(super) const HELP: &str = "\
takeback, draw       ask for a take-back; offer a draw
accept, decline      answer your friend's offer
rematch, review      once the game is over
save FILE [--force]  as .sgf, .psq, .txt or .json";

crate::commands!(Command);

impl FriendGame {
    /// What takes one key when playing alone takes the friend's consent here.
    pub(super) fn command_for(&self, action: &Action) -> Option<Command> {
        match action {
            Action::Request(Request::Undo) if self.is_live() => Some(Command::Offer(TakeBack)),
            Action::Request(Request::Resign) => Some(Command::Resign),
            _ => action.get().copied().or(action.get().copied().map(Command::Choose)),
        }
    }

    /// No letter among them names a column of 15x15, so that typing a point offers nothing.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let [take_back, draw, rematch] = [TakeBack, Draw, Rematch].map(Command::Offer);
        let mut own = vec![
            bind(&[Char('y')], &["accept", "yes"], Command::Accept, "accept"),
            bind(&[Char('x')], &["decline", "no"], Command::Decline, "decline"),
            bind(&[Char('p'), Ctrl('p')], &["rematch"], rematch, "rematch"),
            bind(&[Char('s')], &[], Share::Show, "link"),
        ];
        if self.is_live() {
            own.push(bind(&[Char('u'), Ctrl('z')], &[], take_back, "take back"));
            own.push(bind(&[], &["takeback"], Request::Undo, "take back"));
            own.push(bind(&[Char('=')], &["draw"], draw, "draw"));
        }
        own
    }

    pub(super) fn check_move(&self) -> Result<()> {
        self.check_is_seated()?;
        if !self.remote.is_your_turn() {
            refuse!("{}", Denial::NotYourTurn);
        } else if let Some(stage) = self.remote.own_stage().filter(|it| it.task != Task::Offer)
            && let Some(misstep) = stage.obstacle()
        {
            refuse!("{misstep}");
        } else if self.table.session.history().can_redo() {
            refuse!("You are looking back. {GO_TO_LATEST}");
        }
        Ok(())
    }

    /// It is made at the end of the line, wherever the player is looking.
    pub(super) fn check_choice(&self, choice: Choice) -> Result<()> {
        let state = &self.remote.state;
        let opening = self.remote.own_stage().and(state.opening_record).ok_or(Misstep::NotOpen)?;
        let position = self.table.options().after(&state.summary.moves).ok_or(Misstep::NotOpen)?;
        let after = opening.after(choice, &position);
        after.map(drop).map_err(|misstep| wording::misstep(misstep, state.summary.game))
    }

    fn check_is_seated(&self) -> Result<()> {
        if self.remote.state.you.is_none() {
            refuse!("You are only watching: this link has no seat in it, after a #.");
        }
        Ok(())
    }

    /// What the server is to be asked. It has said beforehand what it would grant.
    pub(super) fn request_for(&self, command: Command) -> Result<api::Action> {
        let action = match (command, self.remote.answers()) {
            (Command::Resign, _) => api::Action::Resign,
            (Command::Choose(choice), _) => api::Action::Choose(choice),
            (Command::Offer(of), Some([yes @ api::Action::Accept(asked), _]))
                if of == asked && of != TakeBack =>
            {
                yes
            }
            (Command::Offer(of), _) => api::Action::Offer(of),
            (Command::Accept, Some([yes, _])) => yes,
            (Command::Decline, Some([_, no])) => no,
            (_, None) => refuse!("There is no offer to answer."),
        };
        self.check_is_seated()?;
        if let Command::Choose(choice) = command {
            return self.check_choice(choice).map(|()| action);
        } else if self.remote.can(action) {
            return Ok(action);
        }
        let is_rematch = command == Command::Offer(Rematch);
        Err(Error::new(match self.remote.state.offers.first() {
            _ if self.remote.is_over() && !is_rematch => Denial::Over,
            Some(offer) => Denial::MustAnswer(offer.of),
            None if is_rematch => Denial::NotOver,
            None => Denial::NothingToTakeBack,
        }))
    }
}
