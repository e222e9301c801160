//! The Friends tab until a game is on: the ways to play someone, beside an empty board.

use std::time::Duration;

use gridwise_net::Link;

use super::invite::{go_on, invite_dialog};
use super::join::join_dialog;
use super::seats::KeptSeat;
use super::table::Table;
use super::{OnlineGame, TAB};
use crate::games::line::board::board_of;
use crate::games::line::{Name, Opponent, Options, files, new_game};
use crate::games::{Context, Controller, Effect, Help, Report, Scene, Start};
use crate::platform::text::printable;
use crate::platform::{Job, Workload};
use crate::session::{AnySession, Session};
use crate::store::Store;
use crate::ui::Key::Char;
use crate::ui::{
    self, Action, Board, Button, Column, Edit, Input, Keymap, List, OpenDialog, Page, Panel, Row,
    Tone, Widget, bind,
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
    (Way::SameKeyboard, "Two players", "take turns at this computer"),
];

const UNFINISHED_LISTED: usize = 3;
const NO_GAME: &str = "No game is on yet. Invite a friend, or join one.";

impl From<Way> for Action {
    fn from(way: Way) -> Self {
        Self::command(way)
    }
}

impl Way {
    /// The dialogs propose the board and the name of `like`.
    pub fn effect(&self, store: &Store, like: &Options) -> Effect {
        let dialog = match self {
            Self::Invite => invite_dialog(store, like),
            Self::Join => join_dialog("", like.name.as_ref()),
            Self::SameKeyboard => {
                let opponent = Opponent::Human;
                new_game::dialog(&Options { opponent, opponent_name: None, ..like.clone() })
            }
            Self::GoOn(seat) => {
                match seat.as_deref().cloned().or_else(|| KeptSeat::all(store).into_iter().next()) {
                    Some(seat) => return Effect::Start(go_on(seat)),
                    None => menu(store, None),
                }
            }
            Self::Leave => return Effect::Start(Start::new(Lobby::new)),
        };
        Effect::Open(Box::new(dialog))
    }
}

/// New game, on this tab. With a warning, a game is still being played.
pub(super) fn menu(store: &Store, warning: Option<Widget>) -> OpenDialog<Effect> {
    let is_playing = warning.is_some();
    let leave = is_playing.then_some((Way::Leave, "Leave", "and start nothing new"));
    let row = |(way, name, meaning): (Way, &str, &str)| {
        Row::new([Tone::Strong.span(name), Tone::Muted.span(meaning)]).with(way)
    };
    // A game for two players is on another tab, and would leave nothing.
    let ways = WAYS.into_iter().filter(|it| !is_playing || it.0 != Way::SameKeyboard);
    let rows = ways.chain(leave).map(row).chain(KeptSeat::all(store).into_iter().map(seat_row));
    OpenDialog::new("Play a friend")
        .with_intro(warning)
        .with_menu(List::new([Column::text(""); 2], rows))
}

fn seat_row(seat: KeptSeat) -> Row {
    let day = crate::platform::local(seat.since);
    let cells = match seat.title.as_str() {
        "" => [Tone::Strong.span("Go on"), Tone::Muted.span("with your last invitation")],
        title => [Tone::Strong.span(printable(title)), Tone::Muted.span(day.strftime("%-d %b"))],
    };
    Row::new(cells).with(Way::GoOn(Some(Box::new(seat))))
}

pub(super) struct Lobby {
    /// Never played on. Its options are like those of the last game.
    session: Session<Options>,
    /// The link is kept, to be corrected if it leads nowhere.
    link: String,
    joining: Job<Table>,
    effect: Option<Effect>,
    unfinished: Vec<KeptSeat>,
}

impl Lobby {
    pub fn new(store: &Store) -> Result<Self> {
        let last = files::last_game(store, drop).ok().flatten();
        let last: Options = last.and_then(|it| it.options.parse().ok()).unwrap_or_default();
        // The names in an opened file are other people's.
        let (board, rule, name) = (last.board, last.rule, last.name.filter(|_| !last.imported));
        let session = Session::scratch(
            store,
            Options { board, rule, name, ..Options::default() },
            TAB.shelf,
        )?;
        Ok(Self {
            session,
            link: String::new(),
            joining: Job::default(),
            effect: None,
            unfinished: KeptSeat::all(store),
        })
    }

    /// In the background, since a computer that is not there takes a while not to answer.
    pub fn joining(link: Link, name: Option<Name>) -> Start {
        Start::new(move |store| {
            let text = link.to_string();
            let joining = Job::start(move |_| Table::join(link, name.as_ref()));
            Ok(Self { link: text, joining, ..Self::new(store)? })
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
        let ways =
            Widget::Card { title: Tone::Muted.span("Three ways"), body: WAYS.map(line).into() };
        Panel {
            status: Tone::Strong.span(status),
            detail: detail.into(),
            offer: WAYS.map(button).into(),
            aside: last.into_iter().chain([ways]).collect(),
            ..Panel::default()
        }
    }
}

impl Controller for Lobby {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.session
    }

    fn redirect(&self, action: &Action) -> Option<Action> {
        matches!(action, Action::Input(Input::Touch(_)) | Action::PlayAgain)
            .then(|| Page::NewGame.into())
    }

    fn check(&self, action: &Action) -> Result<()> {
        match action {
            Action::Request(_) | Action::Open(Page::SaveAs(_)) | Action::Save { .. } => {
                refuse!("{NO_GAME}")
            }
            _ => Ok(()),
        }
    }

    fn input(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Edit(Edit::Enter) => self.effect = Some(Effect::Act(Page::NewGame.into())),
            _ => refuse!("{NO_GAME}"),
        }
        Ok(())
    }

    fn command(&mut self, command: &ui::Command, _: Context) -> Result<Vec<Effect>> {
        let like = self.session.options();
        match command.get()? {
            Way::Join => {
                Ok(vec![Effect::Open(Box::new(join_dialog(&self.link, like.name.as_ref())))])
            }
            way => Ok(vec![way.effect(self.session.store(), like)]),
        }
    }

    fn pasted_game(&self, text: &str) -> Result<Option<Start>> {
        let link = text.parse().map_err(Error::new)?;
        Ok(Some(Self::joining(link, self.session.options().name.clone())))
    }

    fn update(&mut self, patience: Duration) -> Result<bool> {
        let Some(table) = self.joining.finish(patience).transpose()? else { return Ok(false) };
        self.effect = Some(Effect::Start(Start::new(|store| OnlineGame::new(store, table, None))));
        Ok(true)
    }

    fn take_effect(&mut self) -> Option<Effect> {
        self.effect.take()
    }

    fn workload(&self) -> Workload {
        if self.joining.is_running() || self.effect.is_some() {
            Workload::Background
        } else {
            Workload::Idle
        }
    }

    /// Nobody would tell of a game that began out of sight, so the link waits to be tried again.
    fn leave(&mut self) {
        (self.joining, self.effect) = (Job::default(), None);
    }

    fn scene(&self, context: Context) -> Scene {
        Scene {
            board: Board::Pieces(board_of(self.session.game(), context.settings)),
            panel: self.panel(),
            move_keys: None,
            suggested: WAYS.map(|(way, ..)| way.into()).into(),
        }
    }

    fn report(&self, _: Context) -> Report {
        Report::default()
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

    fn help(&self, _: Context) -> Help {
        let rules = "Invite gives you a link and a code for a friend on your network, who plays in a \
            browser or in gridwise. Join opens such a link. The coach waits until the game is over.";
        Help { rules: rules.into(), ..Help::default() }
    }

    fn play_again(&self) -> Result<Start> {
        Ok(Start::new(Self::new))
    }

    fn new_game(&self) -> OpenDialog<Effect> {
        menu(self.session.store(), None)
    }

    /// The last game may be another by now.
    fn successor(&self) -> Result<Option<Start>> {
        Ok(self.link.is_empty().then(|| Start::new(Self::new)))
    }
}
