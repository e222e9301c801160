//! The controller of a game on a server.

use std::time::Duration;

use gridwise_core::line::opening::OpeningRule;
use gridwise_net::Link;
use gridwise_net::api::Proposal;
use jiff::Timestamp;
use serde_json::json;

use super::commands::{self, Command};
use super::host::Host;
use super::invite::link_dialog;
use super::lobby::{self, Way};
use super::mirror::Mirror;
use super::seats::KeptSeat;
use super::table::Table;
use crate::games::{Context, Controller, Effect, Help, Listed, Report, Scene, Start};
use crate::platform::Workload;
use crate::platform::text::printable;
use crate::session::{AnySession, Message};
use crate::store::Store;
use crate::ui::{self, Action, Input, Keymap, OpenDialog, Tone};
use crate::{Error, Result};

pub(super) struct OnlineGame {
    pub table: Table,
    pub mirror: Mirror,
    /// If the server is this program's own.
    host: Option<Host>,
    store: Store,
    /// As it is on disk; none for a watcher, and once the game is over.
    kept: Option<KeptSeat>,
    /// The invitation has been shown, and is to be closed when the friend comes.
    has_invited: bool,
    seconds_shown: Option<[u64; 2]>,
}

impl OnlineGame {
    pub fn new(store: &Store, table: Table, host: Option<Host>) -> Result<Self> {
        let (mirror, store) = (Mirror::new(store, &table)?, store.clone());
        let kept = KeptSeat::all(&store).into_iter().find(|it| it.own.token == table.link.token);
        let mut game =
            Self { table, mirror, host, store, kept, has_invited: false, seconds_shown: None };
        if let Err(error) = game.keep_seat() {
            game.mirror.game.session.tell(Message::Trouble(error));
        }
        Ok(game)
    }

    fn keep_seat(&mut self) -> Result<()> {
        let state = &self.table.state;
        let Some(you) = state.you else { return Ok(()) };
        if self.table.is_over() {
            if let Some(kept) =
                self.kept.take_if(|_| self.mirror.game.session.save_error().is_none())
            {
                kept.forget(&self.store);
            }
            return Ok(());
        }
        let friend = state.names[!you as usize].as_deref().map_or("A friend".into(), printable);
        let seat = KeptSeat {
            own: self.table.link.clone(),
            invitation: (self.host.as_ref().map(|host| &host.invitation))
                .or(self.kept.as_ref().and_then(|it| it.invitation.as_ref()))
                .cloned(),
            title: format!("{friend} · {}", self.mirror.game.options().title()),
            since: self
                .kept
                .as_ref()
                .map(|it| it.since)
                .filter(|&it| it != Timestamp::default())
                .unwrap_or_else(crate::platform::now),
        };
        if self.kept.as_ref() != Some(&seat) {
            self.kept.insert(seat).keep(&self.store)?;
        }
        Ok(())
    }

    pub fn awaits_guest(&self) -> bool {
        self.host.is_some() && !self.table.has_company()
    }

    /// The host passes on the friend's seat, and anyone else a place to watch from.
    fn link_to_share(&self) -> Link {
        match &self.host {
            Some(host) => host.invitation.guest.clone(),
            None => Link { token: None, ..self.table.link.clone() },
        }
    }

    fn show_link(&self, is_copied: bool) -> Effect {
        Effect::Open(Box::new(link_dialog(&self.link_to_share(), is_copied)))
    }

    /// True if anything came.
    fn receive(&mut self, mut patience: Duration) -> Result<bool> {
        let mut has_news = false;
        loop {
            let was_lost = self.table.lost().is_some();
            let Some(news) = self.table.receive(patience) else { return Ok(has_news) };
            (has_news, patience) = (true, Duration::ZERO);
            self.mirror.follow(&self.store, &self.table)?;
            self.keep_seat()?;
            news?;
            if !was_lost && let Some(error) = self.table.lost().filter(|it| !it.is_passing()) {
                self.mirror.game.session.tell(Message::Failure(Error::new(error)));
            }
        }
    }
}

impl Controller for OnlineGame {
    fn session(&self) -> &dyn AnySession {
        self.mirror.game.session()
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        self.mirror.game.session_mut()
    }

    fn shelf(&self) -> &'static str {
        super::TAB.shelf
    }

    fn redirect(&self, action: &Action) -> Option<Action> {
        self.command_for(action).map(Action::from)
    }

    fn check(&self, action: &Action) -> Result<()> {
        self.check_action(action)
    }

    /// A move is on the board at once, and leaves it again if the server refuses it.
    fn input(&mut self, input: Input) -> Result<()> {
        if !self.mirror.is_live() {
            return self.mirror.game.input(input);
        }
        self.check_input(&input)?;
        let step = self.mirror.game.session.history().step();
        self.mirror.game.input(input)?;
        if let Some(&cell) = self.mirror.game.session.game().moves().get(step) {
            self.table.play(cell);
        }
        Ok(())
    }

    fn command(&mut self, command: &ui::Command, context: Context) -> Result<Vec<Effect>> {
        if let Ok(way) = command.get::<Way>() {
            return Ok(vec![way.effect(&self.store, &self.mirror.game.options().again())]);
        }
        let Ok(&own) = command.get() else { return self.mirror.game.command(command, context) };
        Ok(match self.request_for(own)? {
            Some(action) => {
                self.table.act(action);
                Vec::new()
            }
            None if own == Command::CopyLink => {
                vec![Effect::Copy(self.link_to_share().to_string()), self.show_link(true)]
            }
            None => vec![self.show_link(false)],
        })
    }

    fn update(&mut self, patience: Duration) -> Result<bool> {
        let is_awaited = self.table.workload() == Workload::Awaited;
        let [ours, theirs] =
            if is_awaited { [patience, Duration::ZERO] } else { [Duration::ZERO, patience] };
        let has_news = self.receive(ours)? | self.mirror.game.update(theirs)?;
        let seconds = self.table.seconds_left();
        Ok(std::mem::replace(&mut self.seconds_shown, seconds) != seconds || has_news)
    }

    fn take_effect(&mut self) -> Option<Effect> {
        let awaits_guest = self.awaits_guest();
        match (std::mem::replace(&mut self.has_invited, awaits_guest), awaits_guest) {
            (false, true) => Some(self.show_link(false)),
            (true, false) => Some(Effect::Close),
            _ => None,
        }
    }

    fn workload(&self) -> Workload {
        self.table.workload().max(self.mirror.game.workload())
    }

    fn leave(&mut self) {
        self.mirror.game.leave();
    }

    fn update_aside(&mut self) -> Result<()> {
        let was_waiting = self.table.is_waiting();
        if self.receive(Duration::ZERO)? && was_waiting && !self.table.is_waiting() {
            let news = match self.table.is_over() {
                true => format!(
                    "Your game on the Friends tab is over: {}.",
                    self.table.state.text.status
                ),
                false => "Your friend is waiting for you, on the Friends tab.".into(),
            };
            self.mirror.game.session.tell(Message::Note(news));
        }
        Ok(())
    }

    fn scene(&self, context: Context) -> Scene {
        let mut scene = self.mirror.game.scene(context);
        self.dress(&mut scene);
        scene
    }

    fn report(&self, context: Context) -> Report {
        let (mut report, state) = (self.mirror.game.report(context), &self.table.state);
        let additions = [
            ("you", json!(state.you)),
            ("names", json!(state.names)),
            ("round", json!(state.round)),
            ("clocks", json!(state.clocks)),
            ("offers", json!(state.offers)),
            ("waiting", json!(self.table.is_waiting())),
            ("connected", json!(self.table.lost().is_none())),
        ];
        for (key, value) in additions {
            report.state[key] = value;
        }
        for rule in OpeningRule::ALL {
            report.state[rule.name] =
                json!(state.stage.filter(|stage| rule.stages.contains(stage)));
        }
        if self.mirror.is_live() {
            report.state["can_undo"] =
                json!(self.request_for(Command::Offer(Proposal::TakeBack)).is_ok());
        }
        report.postscript = self.what_to_type().map(String::from);
        report
    }

    fn keymap(&self) -> Keymap {
        self.bindings()
    }

    fn help(&self, context: Context) -> Help {
        let help = self.mirror.game.help(context);
        if !self.mirror.is_live() {
            return help;
        }
        let rules =
            help.rules + " With a friend, other lines and the coach wait for the game's end.";
        Help { rules, commands: commands::HELP, ..help }
    }

    fn play_again(&self) -> Result<Start> {
        self.mirror.game.play_again()
    }

    fn new_game(&self) -> OpenDialog<Effect> {
        let warning = "This leaves the game with your friend. The Friends tab keeps it for you.";
        lobby::menu(&self.store, self.mirror.is_live().then(|| Tone::Bad.paragraph(warning)))
    }
}
