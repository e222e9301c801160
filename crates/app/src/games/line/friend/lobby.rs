//! The Friends tab until a game is on: the ways to play someone and the unfinished games, beside an empty board.

use super::unfinished::Unfinished;
use super::ways::{WAYS, Way, menu, ways};
use crate::api::Link;
use crate::games::line::game::tabs::{self, FRIENDS};
use crate::games::line::game::{LineOptions, LineSession, Seat, Who, board_of};
use crate::games::{Archive, Context, Controller, Effect, Help, Scene, Start};
use crate::platform::Poll;
use crate::session::AnySession;
use crate::store::Store;
use crate::ui::Key::Char;
use crate::ui::{
    Action, Board, Button, Column, Edit, Input, Keymap, List, Page, Panel, Tone, Widget, bind,
};
use crate::{Error, Result, refuse};

/// So many fit beside the board in the smallest terminal.
const UNFINISHED_LISTED: usize = 6;
const NO_GAME: &str = "No game is on yet. Invite a friend, or join one.";
const NO_SERVER: &str =
    "To invite someone you need a gridwise server, and this page came from none.";

/// Go on with the first of the unfinished games.
#[derive(Clone, Debug, PartialEq)]
struct GoOn;

crate::commands!(GoOn);

pub(super) struct Lobby {
    /// Never played on. Its options are like those of the last game, once the archive has told them.
    session: LineSession,
    has_seen_archive: bool,
    unfinished: Unfinished,
}

impl Lobby {
    pub fn new(store: &Store) -> Result<Self> {
        let session = LineSession::scratch(store, LineOptions::default(), FRIENDS.name)?;
        Ok(Self { session, has_seen_archive: false, unfinished: Unfinished::beside(store, None) })
    }

    fn panel(&self) -> Panel {
        let button =
            |(way, name, _)| Button::new(name, Way::clone(&way)).primary(way == Way::Invite);
        Panel {
            status: Tone::Strong.span("Play a friend"),
            detail: "Nobody needs an account".into(),
            offer: ways().into_iter().map(button).collect(),
            aside: vec![self.games_card().unwrap_or_else(ways_card)],
            ..Panel::default()
        }
    }

    fn games_card(&self) -> Option<Widget> {
        let mut rows = self.unfinished.rows().peekable();
        rows.peek()?;
        let list = List::new([Column::text(""); 2], rows.by_ref().take(UNFINISHED_LISTED));
        let more =
            rows.next().map(|_| Widget::Buttons(vec![Button::new("All of them", Page::NewGame)]));
        let body = [Widget::List(list)].into_iter().chain(more).collect();
        Some(Widget::Card { title: Tone::Muted.span("Your unfinished games"), body })
    }

    fn follow_archive(
        &mut self,
        store: &Store,
        archive: Option<&Archive>,
        poll: &mut Poll,
    ) -> Result<()> {
        let Some(archive) = archive.filter(|_| !self.has_seen_archive) else { return Ok(()) };
        self.has_seen_archive = true;
        if let Some(options) = last_options(store, archive) {
            self.session = LineSession::scratch(store, options, FRIENDS.name)?;
            poll.has_news = true;
        }
        Ok(())
    }
}

fn ways_card() -> Widget {
    let line = |(_, name, meaning)| Tone::Plain.paragraph(format_args!("{name}: {meaning}."));
    let mut body = Vec::from_iter(ways().into_iter().map(line));
    body.extend((body.len() < WAYS.len()).then(|| Tone::Muted.paragraph(NO_SERVER)));
    Widget::Card { title: Tone::Muted.span("Ways to play"), body }
}

/// The board and the player's name of the last game. They come from the archive, since the game itself may be large.
pub(super) fn last_options(store: &Store, archive: &Archive) -> Option<LineOptions> {
    let mut recent = store.recent().ok()?.into_iter();
    let id = recent.find(|game| tabs::OF_GAMES.iter().any(|tab| tab.name == game.tab))?.id;
    let last: &LineOptions = archive.entries.iter().find(|entry| entry.id == id)?.options_of()?;
    // The names in an opened file are other people's.
    let name = last.player.name.clone().filter(|_| !last.role.is_copy());
    let player = Seat { who: Who::Person, name };
    Some(LineOptions { board: last.board, rule: last.rule, player, ..LineOptions::default() })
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
            | Action::Open(Page::NewGame) => menu(&self.unfinished, None).into(),
            Action::Input(_) => refuse!("{NO_GAME}"),
            // A whole link never comes here.
            Action::Paste(text) => text.parse::<Link>().map(drop).map_err(Error::new)?.into(),
            // The games may be others by now.
            Action::Resume => Effect::Start(Start::new(Self::new)),
            _ if let Some(GoOn) = action.get() => {
                let first = self.unfinished.rows().find_map(|row| row.action);
                Effect::Act(first.unwrap_or(Page::NewGame.into()))
            }
            _ if let Some(way) = action.get::<Way>() => {
                let effect = way.effect(store, like);
                if let Way::Forget(_) = way { Effect::Start(Start::new(Self::new)) } else { effect }
            }
            _ => Effect::Ignored,
        })
    }

    fn poll(&mut self, poll: &mut Poll, context: Context) -> Result<Effect> {
        if !context.is_shown {
            self.unfinished = Unfinished::default();
            return Ok(Effect::Done);
        }
        let store = self.session.file.store.clone();
        self.follow_archive(&store, context.archive, poll)?;
        self.unfinished.keep_fresh(&store, poll);
        let Some(notes) = self.unfinished.receive(&store, poll) else { return Ok(Effect::Done) };
        self.session.file.messages.extend(notes);
        Ok(Effect::Renew(Box::new(menu(&self.unfinished, None))))
    }

    fn view(&self, context: Context) -> Scene {
        let rules = "Invite gives you a link and a code for a friend, who plays in a browser or in \
            gridwise: on your network, or anywhere through a gridwise server. Join opens such a link. \
            The coach waits until the game is over.";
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
            bind(&[Char('g')], &[], GoOn, "go on with the first game listed"),
        ];
        Keymap::new(false, own)
    }
}
