//! The ways to begin a game with a friend, or to go on with one.

use super::Lobby;
use super::invite::invite_dialog;
use super::join::{go_on, join_dialog};
use super::seats::KeptSeat;
use super::unfinished::Unfinished;
use crate::games::line::game::{LineOptions, Who};
use crate::games::line::setup::form;
use crate::games::{Effect, Start};
use crate::platform::{Browser, browser};
use crate::store::Store;
use crate::ui::{Button, Column, Control, List, OpenDialog, Row, Tone};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Way {
    Invite,
    Join,
    SameKeyboard,
    GoOn(Box<KeptSeat>),
    /// Say why this game is out of reach.
    Explain(Box<KeptSeat>, String),
    Forget(Box<KeptSeat>),
    Leave,
    /// In a browser: the server's front page has them.
    ListOnServer,
}

crate::commands!(Way);

/// Each way with its name and what it means.
pub(super) const WAYS: [(Way, &str, &str); 3] = [
    (Way::Invite, "Invite", "send a link that opens in any browser"),
    (Way::Join, "Join", "open a link that you were sent"),
    (Way::SameKeyboard, "Two players", "take turns on this device"),
];

/// A browser cannot host a game. It leaves that to the server that it came from, if there is one.
pub(super) fn ways() -> Vec<(Way, &'static str, &'static str)> {
    let [invite, join, same_keyboard] = WAYS;
    let list = (Way::ListOnServer, "Your games", "see whose turn it is, and go on");
    match browser().map(|browser| &browser.server) {
        None => vec![invite, join, same_keyboard],
        Some(Some(_)) => vec![invite, list, join, same_keyboard],
        Some(None) => vec![join, same_keyboard],
    }
}

impl Way {
    /// The dialogs propose the board and the name of `like`.
    pub fn effect(&self, store: &Store, like: &LineOptions) -> Effect {
        match self {
            Self::Invite if browser().is_none() => invite_dialog(store, like).into(),
            Self::Invite | Self::ListOnServer => {
                if let Some(Browser { server: Some(server), visit, .. }) = browser() {
                    visit(server);
                }
                Effect::Done
            }
            Self::Join => join_dialog(like.player.given_name()).into(),
            Self::SameKeyboard => {
                let two = LineOptions { opponent: Who::Person.into(), ..like.clone() };
                form::dialog(&two, &store.settings(drop), None).into()
            }
            Self::GoOn(seat) => Effect::Start(go_on(KeptSeat::clone(seat))),
            Self::Explain(seat, cause) => out_of_reach(seat, cause).into(),
            Self::Forget(seat) => {
                seat.forget(store);
                Effect::Done
            }
            Self::Leave => Effect::Start(Start::new(Lobby::new)),
        }
    }
}

/// New game, on this tab. With a warning, a game is still being played.
pub(super) fn menu(games: &Unfinished, warning: Option<&str>) -> OpenDialog<Effect> {
    let is_playing = warning.is_some();
    let leave = is_playing.then_some((Way::Leave, "Leave", "and start nothing new"));
    let row = |(way, name, meaning)| Row::choice(name, meaning, way);
    // A game for two players is on another tab, and would leave nothing.
    let ways = ways().into_iter().filter(|it| !is_playing || it.0 != Way::SameKeyboard);
    let rows = ways.chain(leave).map(row).chain(games.rows());
    OpenDialog::new("Play a friend")
        .with_intro(warning.map(|it| Tone::Plain.paragraph(it)))
        .with_menu(List::new([Column::text(""); 2], rows))
}

fn out_of_reach(seat: &KeptSeat, cause: &str) -> OpenDialog<Effect> {
    let text = format!(
        "This game is at {}. {cause} If your friend invited you from their own computer, they have to \
        open the game there first.",
        seat.own.base
    );
    let seat = Box::new(seat.clone());
    OpenDialog::new("Out of reach").with_intro([Tone::Plain.paragraph(text)]).with_buttons([
        Button::new("Try again", Way::GoOn(seat.clone())).primary(true),
        Button::new("Forget this game", Way::Forget(seat)),
        Button::new("Close", Control::Close),
    ])
}
