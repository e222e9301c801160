//! What a player can ask for in a game on a server, with its keys and words, and whether it is allowed now.

use gridwise_core::line::opening::Choice;
use gridwise_net::api::{self, Denial, Proposal};

use super::OnlineGame;
use super::lobby::Way;
use crate::games::Controller;
use crate::games::line::cards::Change;
use crate::games::line::opening;
use crate::games::line::typing::StopTyping;
use crate::session::{AnySession, GO_TO_LATEST, Request};
use crate::ui::Key::{Char, Ctrl};
use crate::ui::{Action, Edit, Input, Keymap, bind};
use crate::{Error, Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Offer(Proposal),
    Accept,
    Decline,
    Resign,
    Choose(Choice),
    ShowLink,
    CopyLink,
}

pub(super) const HELP: &str = "\
takeback, draw       ask for a take-back; offer a draw
accept, decline      answer your friend's offer
rematch, review      once the game is over
save FILE [--force]  as .sgf, .psq, .txt or .json";

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::command(command)
    }
}

impl OnlineGame {
    /// What takes one key when playing alone takes the friend's consent here.
    pub(super) fn command_for(&self, action: &Action) -> Option<Command> {
        match action {
            Action::Request(Request::Undo) if self.mirror.is_live() => {
                Some(Command::Offer(Proposal::TakeBack))
            }
            Action::Request(Request::Resign) => Some(Command::Resign),
            Action::Command(command) => match command.get() {
                Ok(&opening::Command::Choose(choice)) => Some(Command::Choose(choice)),
                _ => None,
            },
            Action::PlayAgain => Some(Command::Offer(Proposal::Rematch)),
            _ => None,
        }
    }

    /// No letter among them names a column of 15x15, so that typing a point offers nothing.
    pub(super) fn bindings(&self) -> Keymap {
        let offer = Command::Offer;
        let mut own = vec![
            bind(&[Char('y')], &["accept", "yes"], Command::Accept, "accept"),
            bind(&[Char('x')], &["decline", "no"], Command::Decline, "decline"),
            bind(&[Char('p'), Ctrl('p')], &["rematch"], offer(Proposal::Rematch), "rematch"),
            bind(&[Char('s')], &[], Command::ShowLink, "link"),
        ];
        own.extend(opening::bindings(self.table.own_choice()));
        if self.mirror.is_live() {
            own.extend([
                bind(
                    &[Char('u'), Ctrl('z')],
                    &["takeback"],
                    offer(Proposal::TakeBack),
                    "take back",
                ),
                bind(&[Char('=')], &["draw"], offer(Proposal::Draw), "draw"),
            ]);
        }
        let mut keymap = self.mirror.game.keymap();
        for binding in &mut keymap.bindings {
            let is_taken = |key| own.iter().any(|own| own.keys.contains(key));
            if binding.keys.iter().any(is_taken) {
                binding.keys = &[];
            }
        }
        keymap.bindings.splice(..0, own);
        keymap
    }

    pub(super) fn check_action(&self, action: &Action) -> Result<()> {
        if let Action::Command(command) = action
            && let Ok(&command) = command.get()
        {
            return self.request_for(command).map(drop);
        }
        match action {
            Action::Command(command) if command.get::<Change>().is_ok() => {
                refuse!("In a game with a friend the players stay as they are.")
            }
            Action::Command(command) if command.get::<Way>().is_ok() => Ok(()),
            _ if !self.mirror.is_live() => self.mirror.game.check(action),
            Action::Request(Request::Travel(_)) => Ok(()),
            _ if *action == Action::command(StopTyping) => Ok(()),
            Action::Request(Request::Redo) => refuse!("A game with a friend has no redo."),
            Action::Request(_) | Action::Command(_) => {
                refuse!("The coach and the computer stay out of this game until it is over.")
            }
            _ => Ok(()),
        }
    }

    pub(super) fn check_input(&self, input: &Input) -> Result<()> {
        if matches!(input, Input::Edit(Edit::Arrow(_))) { Ok(()) } else { self.check_move() }
    }

    pub(super) fn check_move(&self) -> Result<()> {
        self.check_is_seated()?;
        if !self.table.is_your_turn() {
            return Err(Error::new(Denial::NotYourTurn));
        } else if self.table.own_choice().is_some() {
            return Err(Error::new(Denial::MustChoose));
        }
        if self.mirror.game.session.check(Request::Redo).is_ok() {
            refuse!("You are looking back. {GO_TO_LATEST}");
        }
        Ok(())
    }

    fn check_is_seated(&self) -> Result<()> {
        if self.table.state.you.is_none() {
            refuse!("You are only watching: this link has no seat in it, after a #.");
        }
        Ok(())
    }

    /// What the server is to be asked, if anything. It has said beforehand what it would grant.
    pub(super) fn request_for(&self, command: Command) -> Result<Option<api::Action>> {
        let action = match (command, self.table.answers()) {
            (Command::ShowLink | Command::CopyLink, _) => return Ok(None),
            (Command::Resign, _) => api::Action::Resign,
            (Command::Choose(choice), _) => api::Action::Choose(choice),
            (Command::Offer(of), Some([yes @ api::Action::Accept(asked), _]))
                if of == asked && of != Proposal::TakeBack =>
            {
                yes
            }
            (Command::Offer(of), _) => api::Action::Offer(of),
            (Command::Accept, Some([yes, _])) => yes,
            (Command::Decline, Some([_, no])) => no,
            (Command::Accept | Command::Decline, None) => refuse!("There is no offer to answer."),
        };
        self.check_is_seated()?;
        if self.table.can(action) {
            return Ok(Some(action));
        }
        let is_rematch = command == Command::Offer(Proposal::Rematch);
        Err(Error::new(match self.table.state.offers.first() {
            _ if self.table.is_over() && !is_rematch => Denial::Over,
            _ if matches!(command, Command::Choose(_)) => Denial::NoSuchChoice,
            Some(offer) => Denial::MustAnswer(offer.of),
            None if is_rematch => Denial::NotOver,
            None => Denial::NothingToTakeBack,
        }))
    }
}
