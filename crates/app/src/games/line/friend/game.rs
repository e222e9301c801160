//! The controller of a game on a server.

use gridwise_core::Game;
use gridwise_core::line::opening::OpeningRule;
use jiff::Timestamp;
use serde_json::json;

use super::commands::{Command, Share};
use super::invite::link_dialog;
use super::lobby::{self, Way};
use super::mirror;
use super::remote::Remote;
use super::seats::{Invitation, KeptSeat};
use crate::api::{Link, Proposal};
use crate::games::line::parts::{StopTyping, Table};
use crate::games::line::wording;
use crate::games::{Context, Controller, Effect, Listed, Report, Scene};
use crate::platform::text::printable;
use crate::platform::{self, Host, Poll};
use crate::session::{AnySession, Message, Request, Travel};
use crate::store::Store;
use crate::ui::{Action, Edit, Input, Keymap, Page, Tone, pasted_line};
use crate::{Error, Result, refuse};

type Hosting = (Invitation, Host);

pub(super) struct FriendGame {
    pub remote: Remote,
    pub table: Table,
    /// If the server is this program's own.
    hosting: Option<Hosting>,
    /// As it is on disk; none for a watcher, and once the game is over.
    kept: Option<KeptSeat>,
    /// The invitation has been shown, and is to be closed when the friend comes.
    has_invited: bool,
    seconds_shown: Option<[u64; 2]>,
}

impl FriendGame {
    pub fn new(store: &Store, remote: Remote, hosting: Option<Hosting>) -> Result<Self> {
        let table = mirror::table_for(store, &remote)?;
        let kept = KeptSeat::all(store).into_iter().find(|it| it.own.token == remote.link.token);
        let mut game =
            Self { remote, table, hosting, kept, has_invited: false, seconds_shown: None };
        if let Err(error) = game.keep_seat() {
            game.table.session.tell(Message::Trouble(error));
        }
        Ok(game)
    }

    /// The server still has the game.
    pub fn is_live(&self) -> bool {
        self.table.session.file.is_scratch
    }

    pub fn awaits_guest(&self) -> bool {
        self.hosting.is_some() && self.remote.state.joined != [true; 2]
    }

    fn keep_seat(&mut self) -> Result<()> {
        let (state, file, kept) =
            (&self.remote.state, &self.table.session.file, self.kept.as_ref());
        let Some(you) = state.you else { return Ok(()) };
        if self.remote.is_over() {
            self.kept.take_if(|_| file.error.is_none()).inspect(|kept| kept.forget(&file.store));
            return Ok(());
        }
        let friend = state.names[!you as usize].as_deref().map_or("A friend".into(), printable);
        let hosted = self.hosting.as_ref().map(|(invitation, _)| invitation.clone());
        let since = kept.map(|it| it.since).filter(|&it| it != Timestamp::default());
        let seat = KeptSeat {
            own: self.remote.link.clone(),
            invitation: hosted.or_else(|| kept?.invitation.clone()),
            title: format!("{friend} · {}", self.table.options().title()),
            since: since.unwrap_or_else(platform::now),
        };
        if kept != Some(&seat) {
            seat.keep(&file.store)?;
            self.kept = Some(seat);
        }
        Ok(())
    }

    /// The host passes on the friend's seat, and anyone else a place to watch from.
    fn link_to_share(&self) -> Link {
        match &self.hosting {
            Some((invitation, _)) => invitation.guest.clone(),
            None => Link { token: None, ..self.remote.link.clone() },
        }
    }

    /// A move is on the board at once, and leaves it again if the server refuses it.
    fn play(&mut self, input: &Input) -> Result<()> {
        if !matches!(input, Input::Edit(Edit::Arrow(_))) {
            self.check_move()?;
        }
        let (mut trial, board) = (self.table.session.game().clone(), self.table.options().board);
        let Some(cell) = self.table.pointer.read(input, &trial)? else { return Ok(()) };
        trial.play(&cell).map_err(|refusal| wording::refusal(refusal, board))?;
        self.remote.play(cell);
        mirror::follow(&mut self.table, &self.remote)
    }

    fn receive(&mut self, poll: &mut Poll) -> Result<()> {
        loop {
            let was_lost = self.remote.lost().is_some();
            let Some(news) = self.remote.receive(poll) else { return Ok(()) };
            mirror::follow(&mut self.table, &self.remote)?;
            news.and(self.keep_seat())?;
            if !was_lost && let Some(failure) = self.remote.lost().filter(|it| !it.is_passing()) {
                self.table.session.tell(Message::Failure(Error::new(failure)));
            }
        }
    }

    /// For a player who is on another tab.
    fn call_back(&mut self) {
        let status = &self.remote.state.text.status;
        self.table.session.tell(Message::Note(match self.remote.is_over() {
            true => format!("Your game on the Friends tab is over: {status}."),
            false => "Your friend is waiting for you, on the Friends tab.".into(),
        }));
    }
}

impl Controller for FriendGame {
    fn session(&self) -> &dyn AnySession {
        &self.table.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.table.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        match (action, self.command_for(action)) {
            (_, Some(command)) => self.request_for(command).map(drop),
            _ if action.get::<Way>().is_some() || action.get::<Share>().is_some() => Ok(()),
            _ if action.get::<StopTyping>().is_some() => Ok(()),
            _ if !self.is_live() => self.table.check(action),
            (Action::Request(Request::Travel(_)), _) => self.table.check(action),
            (Action::Request(Request::Redo), _) => refuse!("A game with a friend has no redo."),
            (Action::Request(_) | Action::Command(_), _) => {
                refuse!("The coach and the computer stay out of this game until it is over.")
            }
            _ => Ok(()),
        }
    }

    fn handle(&mut self, action: &Action, context: Context) -> Result<Effect> {
        let (store, link) = (&self.table.session.file.store, self.link_to_share());
        Ok(match (action, self.command_for(action)) {
            _ if let Some(Share::Show) = action.get() => link_dialog(&link, false).into(),
            _ if let Some(Share::Copy) = action.get() => {
                Effect::copy(&link, link_dialog(&link, true))
            }
            (_, Some(command)) => {
                self.remote.act(self.request_for(command)?);
                // A choice is followed by a move, which is made at the end of the line.
                if let Command::Choose(_) = command {
                    Effect::act(Travel::Latest)
                } else {
                    Effect::Done
                }
            }
            (Action::Input(input), _) if self.is_live() => self.play(input)?.into(),
            (Action::Paste(text), _) if self.is_live() => {
                self.play(&Input::Submit(pasted_line(text)?))?.into()
            }
            (Action::Open(Page::NewGame), _) => {
                let warning =
                    "This leaves the game with your friend. The Friends tab keeps it for you.";
                lobby::menu(store, self.is_live().then(|| Tone::Bad.paragraph(warning))).into()
            }
            _ if let Some(way) = action.get::<Way>() => {
                way.effect(store, &self.table.options().again())
            }
            _ => self.table.handle(action, context)?,
        })
    }

    fn poll(&mut self, poll: &mut Poll, context: Context) -> Result<Effect> {
        let was_waiting = self.remote.is_waiting();
        self.receive(poll)?;
        self.table.poll(poll, context)?;
        if !context.is_shown {
            if was_waiting && !self.remote.is_waiting() {
                self.call_back();
            }
            return Ok(Effect::Done);
        }
        let (seconds, awaits_guest) = (self.remote.seconds_left(), self.awaits_guest());
        poll.has_news |= std::mem::replace(&mut self.seconds_shown, seconds) != seconds;
        Ok(match (std::mem::replace(&mut self.has_invited, awaits_guest), awaits_guest) {
            (false, true) => link_dialog(&self.link_to_share(), false).into(),
            (true, false) => Effect::Close,
            _ => Effect::Done,
        })
    }

    fn view(&self, context: Context) -> Scene {
        self.table.pointer.show(self.scene(context.settings))
    }

    fn keymap(&self) -> Keymap {
        let usual = self.table.keymap(Vec::new()).without(&[Action::PlayAgain]);
        self.table.pointer.bind(usual.under(self.bindings()))
    }

    fn report(&self, context: Context) -> Report {
        let (state, postscript) = (&self.remote.state, self.what_to_type().map(String::from));
        let mut report = Report { postscript, ..self.table.report(context) }.with(json!({
            "you": state.you,
            "names": state.names,
            "round": state.round,
            "clocks": state.clocks,
            "offers": state.offers,
            "waiting": self.remote.is_waiting(),
            "connected": self.remote.lost().is_none(),
        }));
        for rule in OpeningRule::ALL {
            report.state[rule.name] = json!(state.stage.filter(|stage| stage.rule() == Some(rule)));
        }
        if self.is_live() {
            report.state["can_undo"] =
                json!(self.request_for(Command::Offer(Proposal::TakeBack)).is_ok());
        }
        report
    }
}
