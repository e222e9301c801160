//! The Friends tab until a game is on: the ways to play someone, beside an empty board.

use super::FriendGame;
use super::invite::{go_on, invite_dialog};
use super::join::{Join, join_dialog};
use super::remote::Remote;
use super::seats::KeptSeat;
use crate::api::{Link, State};
use crate::games::line::game::tabs::{self, FRIENDS};
use crate::games::line::game::{LineOptions, LineSession, Name, Seat, Who, board_of};
use crate::games::line::setup::form;
use crate::games::{Context, Controller, Effect, Help, Scene, Start};
use crate::platform::text::printable;
use crate::platform::{Job, Poll, Workload, browser};
use crate::session::AnySession;
use crate::store::Store;
use crate::ui::Key::Char;
use crate::ui::{
    Action, Board, Button, Column, Edit, Input, Keymap, List, OpenDialog, Page, Panel, Row, Tone,
    Widget, bind,
};
use crate::{Error, Result, refuse};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Way {
    Invite,
    Join,
    SameKeyboard,
    /// Take up an unfinished game again: this one, or else the newest.
    GoOn(Option<Box<KeptSeat>>),
    Leave,
}

/// Each way with its name and what it means.
const WAYS: [(Way, &str, &str); 3] = [
    (Way::Invite, "Invite", "send a link that opens in any browser"),
    (Way::Join, "Join", "open a link that you were sent"),
    (Way::SameKeyboard, "Two players", "take turns on this device"),
];

/// A browser cannot host a game. It leaves that to the server that it came from, if there is one.
fn ways() -> Vec<(Way, &'static str, &'static str)> {
    let can_invite = browser().is_none_or(|browser| browser.server.is_some());
    WAYS.into_iter().filter(|(way, ..)| can_invite || *way != Way::Invite).collect()
}

const UNFINISHED_LISTED: usize = 3;
const NO_GAME: &str = "No game is on yet. Invite a friend, or join one.";
const NO_SERVER: &str =
    "To invite someone you need a gridwise server, and this page came from none.";

crate::commands!(Way);

impl Way {
    /// The dialogs propose the board and the name of `like`.
    pub fn effect(&self, store: &Store, like: &LineOptions) -> Effect {
        match self {
            Self::Invite if let Some(browser) = browser() => {
                browser.server.iter().for_each(|server| (browser.visit)(server));
                Effect::Done
            }
            Self::Invite => invite_dialog(store, like).into(),
            Self::Join => join_dialog("", like.player.given_name()).into(),
            Self::SameKeyboard => {
                form::dialog(&LineOptions { opponent: Who::Person.into(), ..like.clone() }).into()
            }
            Self::GoOn(Some(seat)) => Effect::Start(go_on(KeptSeat::clone(seat))),
            Self::GoOn(None) => match KeptSeat::all(store).into_iter().next() {
                Some(newest) => Effect::Start(go_on(newest)),
                None => menu(store, None).into(),
            },
            Self::Leave => Effect::Start(Start::new(Lobby::new)),
        }
    }
}

/// New game, on this tab. With a warning, a game is still being played.
pub(super) fn menu(store: &Store, warning: Option<Widget>) -> OpenDialog<Effect> {
    let is_playing = warning.is_some();
    let leave = is_playing.then_some((Way::Leave, "Leave", "and start nothing new"));
    let row = |(way, name, meaning)| Row::choice(name, meaning, way);
    // A game for two players is on another tab, and would leave nothing.
    let ways = ways().into_iter().filter(|it| !is_playing || it.0 != Way::SameKeyboard);
    let rows = ways.chain(leave).map(row).chain(KeptSeat::all(store).into_iter().map(seat_row));
    OpenDialog::new("Play a friend")
        .with_intro(warning)
        .with_menu(List::new([Column::text(""); 2], rows))
}

fn seat_row(seat: KeptSeat) -> Row {
    let day = crate::platform::local(seat.since);
    let way = Way::GoOn(Some(Box::new(seat.clone())));
    match seat.title.as_str() {
        "" => Row::choice("Go on", "with your last invitation", way),
        title => Row::choice(printable(title), day.strftime("%-d %b"), way),
    }
}

pub(super) struct Lobby {
    /// Never played on. Its options are like those of the last game.
    session: LineSession,
    /// The link is kept, to be corrected if it leads nowhere.
    link: Option<Link>,
    joining: Job<State>,
    unfinished: Vec<KeptSeat>,
}

impl Lobby {
    pub fn new(store: &Store) -> Result<Self> {
        let last = last_options(store).unwrap_or_default();
        // The names in an opened file are other people's.
        let name = if last.role.is_copy() { None } else { last.player.name };
        let player = Seat { who: Who::Person, name };
        let options =
            LineOptions { board: last.board, rule: last.rule, player, ..LineOptions::default() };
        let session = LineSession::scratch(store, options, FRIENDS.name)?;
        Ok(Self { session, link: None, joining: Job::default(), unfinished: KeptSeat::all(store) })
    }

    /// In the background, since a computer that is not there takes a while not to answer.
    pub fn joining(link: Link, name: Option<Name>) -> Start {
        Start::new(move |store| {
            if let Some(browser) = browser() {
                (browser.visit)(&link.to_string());
                return Self::new(store);
            }
            let joining = Job::start(Join(link.clone(), name));
            Ok(Self { link: Some(link), joining, ..Self::new(store)? })
        })
    }

    fn panel(&self) -> Panel {
        let line = |(_, name, meaning)| Tone::Plain.paragraph(format_args!("{name}: {meaning}."));
        let button =
            |(way, name, _)| Button::new(name, Way::clone(&way)).primary(way == Way::Invite);
        let (status, detail) = match self.joining.is_running() {
            true => ("Joining...", "Looking for your friend's game"),
            false => ("Play a friend", "Nobody needs an account"),
        };
        let last = (!self.unfinished.is_empty()).then(|| {
            let rows = self.unfinished.iter().take(UNFINISHED_LISTED).cloned().map(seat_row);
            let mut body = vec![Widget::List(List::new([Column::text(""); 2], rows))];
            if self.unfinished.len() > UNFINISHED_LISTED {
                body.push(Widget::Buttons(vec![Button::new("All of them", Page::NewGame)]));
            }
            Widget::Card { title: Tone::Muted.span("Your unfinished games"), body }
        });
        let mut body = Vec::from_iter(ways().into_iter().map(line));
        body.extend((body.len() < WAYS.len()).then(|| Tone::Muted.paragraph(NO_SERVER)));
        let card = Widget::Card { title: Tone::Muted.span("Ways to play"), body };
        Panel {
            status: Tone::Strong.span(status),
            detail: detail.into(),
            offer: ways().into_iter().map(button).collect(),
            aside: last.into_iter().chain([card]).collect(),
            ..Panel::default()
        }
    }
}

fn last_options(store: &Store) -> Option<LineOptions> {
    let mut recent = store.recent().ok()?.into_iter();
    let last = recent.find(|game| tabs::OF_GAMES.iter().any(|tab| tab.name == game.tab))?;
    store.read_game(&last.id).ok()??.options.parse().ok()
}

impl Controller for Lobby {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        match action {
            Action::Request(_) | Action::Open(Page::SaveAs(_)) | Action::Save { .. } => {
                refuse!("{NO_GAME}")
            }
            _ => Ok(()),
        }
    }

    fn handle(&mut self, action: &Action, _: Context) -> Result<Effect> {
        let (store, like) = (&self.session.file.store, self.session.options());
        Ok(match action {
            Action::Input(Input::Touch(_) | Input::Edit(Edit::Enter))
            | Action::PlayAgain
            | Action::Open(Page::NewGame) => menu(store, None).into(),
            Action::Input(_) => refuse!("{NO_GAME}"),
            Action::Paste(text) => {
                let link = text.parse().map_err(Error::new)?;
                Effect::Start(Self::joining(link, like.player.name.clone()))
            }
            // The last game may be another by now.
            Action::Resume if self.link.is_none() => Effect::Start(Start::new(Self::new)),
            _ if let (Some(Way::Join), Some(link)) = (action.get(), &self.link) => {
                join_dialog(&link.to_string(), like.player.given_name()).into()
            }
            _ => action.get().map_or(Effect::Ignored, |way: &Way| way.effect(store, like)),
        })
    }

    fn poll(&mut self, poll: &mut Poll, context: Context) -> Result<Effect> {
        // Nobody would tell of a game that began out of sight, so the link waits to be tried again.
        if !context.is_shown {
            self.joining.cancel();
        }
        let joined = self.link.clone().zip(self.joining.answers(poll, Workload::Background)?.pop());
        let Some((link, state)) = joined else { return Ok(Effect::Done) };
        Ok(Effect::Start(Start::new(|store| {
            FriendGame::new(store, Remote::new(link, state)?, None)
        })))
    }

    fn view(&self, context: Context) -> Scene {
        let rules = "Invite gives you a link and a code for a friend on your network, who plays in a \
            browser or in gridwise. Join opens such a link. The coach waits until the game is over.";
        Scene {
            board: Board::Pieces(board_of(self.session.game(), context.settings)),
            panel: self.panel(),
            move_keys: None,
            suggested: ways().into_iter().map(|(way, ..)| way.into()).collect(),
            help: Help { rules: rules.into(), ..Help::default() },
        }
    }

    fn keymap(&self) -> Keymap {
        let own = [
            bind(&[Char('i')], &[], Way::Invite, "invite"),
            bind(&[Char('j')], &[], Way::Join, "join"),
            bind(&[Char('t')], &[], Way::SameKeyboard, "two players"),
            bind(&[Char('g')], &[], Way::GoOn(None), "go on with the newest game"),
        ];
        Keymap::new(false, own)
    }
}
