//! The controller of a game on a server.

use std::time::Duration;

use gridwise_core::Game;
use gridwise_core::line::opening::{Choice, Task};
use jiff::Timestamp;
use serde_json::json;

use super::commands::Command;
use super::mirror;
use super::remote::{Remote, is_done, is_taken, is_timed};
use super::seats::{Invitation, KeptSeat, title_of};
use super::sharing::Share;
use super::unfinished::Unfinished;
use super::ways::{Way, menu};
use crate::api::{Link, Proposal};
use crate::games::line::parts::opening::{self, Keep};
use crate::games::line::parts::{StopTyping, Table};
use crate::games::line::wording;
use crate::games::{Context, Controller, Effect, Report, Scene};
use crate::platform::{self, Host, Poll};
use crate::session::{AnySession, Kind, Message, Request, Travel};
use crate::store::Store;
use crate::ui::{Action, Edit, Input, Keymap, OpenDialog, Page, pasted_line};
use crate::{Error, Result, refuse};

const STOPS_SERVER: &str = "The game runs on this computer, so your friend cannot move until you \
    open it again on the Friends tab.";
const UNSENT: &str = "Your last move has not reached the server, and would have to be made again.";
const CLOCK_RUNS: &str = "The clocks go on without you, so you may lose on time.";
/// How long the server is given to hear that the player leaves.
const FAREWELL: Duration = Duration::from_secs(1);

pub(super) struct FriendGame {
    pub remote: Remote,
    pub table: Table,
    /// If the player began the game.
    pub invitation: Option<Invitation>,
    /// If the server is this program's own.
    pub host: Option<Host>,
    /// The player's other games, from when the menu of them was last opened.
    others: Unfinished,
    /// As it is on disk; none for a watcher.
    kept: Option<KeptSeat>,
    /// The invitation has been shown, and is to be closed when the friend comes.
    has_invited: bool,
    seconds_shown: Option<[u64; 2]>,
}

impl FriendGame {
    pub fn new(
        store: &Store,
        remote: Remote,
        mut invitation: Option<Invitation>,
        host: Option<Host>,
    ) -> Result<Self> {
        if let Some((invitation, host)) = invitation.as_mut().zip(host.as_ref()) {
            invitation.lead_to(host);
        }
        let mut game = Self {
            table: mirror::table_for(store, &remote.link, &remote.state)?,
            kept: KeptSeat::all(store).into_iter().find(|it| it.own.token == remote.link.token),
            remote,
            invitation,
            host,
            others: Unfinished::default(),
            has_invited: false,
            seconds_shown: None,
        };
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
        let state = &self.remote.state;
        self.invitation.is_some() && state.you.is_some_and(|you| !is_taken(state, !you))
    }

    fn keep_seat(&mut self) -> Result<()> {
        let (state, file, kept) =
            (&self.remote.state, &self.table.session.file, self.kept.as_ref());
        if state.you.is_none() {
            return Ok(());
        } else if is_done(state) {
            if let Some(kept) = self.kept.as_mut().filter(|_| file.error.is_none()) {
                kept.finish(&file.store);
            }
            return Ok(());
        }
        let since = kept.map(|it| it.since).filter(|&it| it != Timestamp::default());
        let seat = KeptSeat {
            own: self.remote.link.clone(),
            invitation: self.invitation.clone(),
            title: title_of(state),
            since: since.unwrap_or_else(platform::now),
            ended: None,
        };
        if kept != Some(&seat) {
            seat.keep(&file.store)?;
            self.kept = Some(seat);
        }
        Ok(())
    }

    fn follow(&mut self) -> Result<()> {
        let remote = &self.remote;
        mirror::follow(&mut self.table, &remote.link, &remote.state, remote.move_under_way())
    }

    fn command(&mut self, command: Command, action: &Action) -> Result<Effect> {
        let request = self.request_for(command)?;
        if matches!(command, Command::Accept | Command::Decline) {
            self.remote.pace.check_answer()?;
        }
        // A word that is typed twice is meant twice, and comes as another action.
        let is_pressed = action.get() == Some(&Command::Offer(Proposal::TakeBack));
        if !(is_pressed && self.remote.pace.is_second_take_back()) {
            self.remote.act(request);
        }
        // A choice is followed by a move, which is made at the end of the line.
        Ok(if let Command::Choose(_) = command {
            Effect::act(Travel::Latest)
        } else {
            Effect::Done
        })
    }

    fn share(&mut self, share: Share) -> Result<Effect> {
        if share == Share::OtherAddress {
            self.take_other_address();
            self.keep_seat()?;
        }
        Ok(self.link_dialog().into())
    }

    fn open_menu(&mut self) -> Effect {
        let store = &self.table.session.file.store;
        self.others = Unfinished::beside(store, Some(&self.remote.link));
        self.others.look(store);
        self.menu().into()
    }

    fn menu(&self) -> OpenDialog<Effect> {
        let cost = self.cost_of_closing(None).unwrap_or("The Friends tab keeps it for you.");
        let warning = format!("This leaves the game with your friend. {cost}");
        menu(&self.others, self.is_live().then_some(&warning))
    }

    fn own_task(&self) -> Option<Task> {
        self.remote.own_stage().map(|stage| stage.task)
    }

    /// A move is on the board at once, and leaves it again if the server refuses it.
    fn play(&mut self, input: &Input) -> Result<()> {
        if !matches!(input, Input::Edit(Edit::Arrow(_))) {
            self.check_move()?;
        }
        let (mut trial, board) = (self.table.session.game().clone(), self.table.options().board);
        let Some(cell) = self.table.pointer.read(input, &trial)? else { return Ok(()) };
        let options = self.table.options();
        match trial.play(&cell) {
            _ if self.own_task() == Some(Task::Offer) => self.check_choice(Choice::Mark(cell))?,
            Ok(()) => options.check_step(self.table.session.game(), &cell)?,
            // It is for the server to end the game.
            Err(refusal) if options.is_foul(&refusal) => {}
            Err(refusal) => return Err(wording::refusal(refusal, board)),
        }
        self.remote.play(cell);
        self.follow()
    }

    fn receive(&mut self, poll: &mut Poll) -> Result<()> {
        loop {
            let was_lost = self.remote.lost().is_some();
            let Some(news) = self.remote.receive(poll) else { return Ok(()) };
            self.follow()?;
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
            _ if action.get::<StopTyping>().is_some() || action.get::<Keep>().is_some() => Ok(()),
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
        let store = &self.table.session.file.store;
        Ok(match (action, self.command_for(action)) {
            (_, Some(command)) => self.command(command, action)?,
            _ if let Some(&share) = action.get() => self.share(share)?,
            _ if let Some(keep) = action.get::<Keep>() => {
                Effect::Act(keep.action(self.own_task())?)
            }
            (Action::Input(input), _) if self.is_live() => self.play(input)?.into(),
            (Action::Paste(text), _) if self.is_live() => {
                self.play(&Input::Submit(pasted_line(text)?))?.into()
            }
            (Action::Open(Page::NewGame), _) => self.open_menu(),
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
        if let Some(notes) = self.others.receive(&self.table.session.file.store, poll) {
            self.table.session.file.messages.extend(notes);
            return Ok(Effect::Renew(Box::new(self.menu())));
        }
        let (seconds, awaits_guest) = (self.remote.seconds_left(), self.awaits_guest());
        poll.has_news |= std::mem::replace(&mut self.seconds_shown, seconds) != seconds;
        Ok(match (std::mem::replace(&mut self.has_invited, awaits_guest), awaits_guest) {
            (false, true) => self.link_dialog().into(),
            (true, false) => Effect::Close,
            _ => Effect::Done,
        })
    }

    fn cost_of_closing(&self, next: Option<&Link>) -> Option<&'static str> {
        if !self.is_live() || next.is_some_and(|link| link.id == self.remote.link.id) {
            None
        } else if self.host.is_some() {
            Some(STOPS_SERVER)
        } else if self.remote.move_under_way().is_some() && self.remote.lost().is_some() {
            Some(UNSENT)
        } else {
            is_timed(&self.remote.state).then_some(CLOCK_RUNS)
        }
    }

    fn close(&mut self, is_quitting: bool) {
        // Otherwise the word gets there by itself.
        let must_wait = is_quitting || self.host.is_some();
        self.remote.leave(if must_wait { FAREWELL } else { Duration::ZERO });
        if self.host.is_some() && !self.awaits_guest() {
            self.remote.linger();
        }
    }

    fn view(&self, context: Context) -> Scene {
        self.table.pointer.show(self.scene(context.settings))
    }

    fn keymap(&self) -> Keymap {
        let usual = self.table.keymap(Vec::new()).without(&[Action::PlayAgain]);
        let usual =
            opening::with_commands(usual, self.remote.own_choices(), self.table.session.game());
        self.table.pointer.bind(usual.under(self.bindings()))
    }

    fn report(&self, context: Context) -> Report {
        let (state, postscript) = (&self.remote.state, self.what_to_type());
        let mut report = Report { postscript, ..self.table.report(context) }.with(json!({
            "you": state.you,
            "names": state.names,
            "round": state.round,
            "clocks": state.clocks,
            "offers": state.offers,
            "waiting": self.remote.is_waiting(),
            "connected": self.remote.lost().is_none(),
        }));
        report = report.with(json!(state.in_opening));
        if self.is_live() {
            report.state["can_undo"] =
                json!(self.request_for(Command::Offer(Proposal::TakeBack)).is_ok());
        }
        report
    }
}
