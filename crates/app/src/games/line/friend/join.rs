//! Taking a seat: by a link, on any program's command line or in a dialog, or again in a game that was left.

use gridwise_core::Stop;
use serde::{Deserialize, Serialize};

use super::remote::Remote;
use super::seats::{Hosted, Invitation, KeptSeat};
use super::{FriendGame, Lobby};
use crate::api::{Link, State};
use crate::games::line::game::Name;
use crate::games::{Effect, Start};
use crate::platform::{Host, Task, browser, platform};
use crate::session::Message;
use crate::store::Store;
use crate::ui::{Form, OpenDialog, Tone};
use crate::{Error, Result};

const OWN_INVITATION: &str = "That is your own invitation, so you are in your own seat.";

#[derive(Clone, Debug, clap::Args)]
pub struct JoinArgs {
    /// The link that you were sent, in quotes
    // Not a `Link`, since clap would repeat a mistyped one, with its token.
    pub link: String,
    /// Your name
    #[arg(long)]
    pub name: Option<Name>,
}

impl JoinArgs {
    pub fn start(&self) -> Result<Start> {
        Ok(joining(self.link.parse().map_err(Error::new)?, self.name.clone()))
    }
}

/// Takes the link's seat, under this name.
#[derive(Serialize, Deserialize)]
pub(super) struct Join(pub Link, pub Option<Name>);

impl Join {
    pub fn ask(self) -> Result<State> {
        platform().network.join(&self.0, self.1.map(|name| name.to_string()))
    }
}

impl Task for Join {
    type Answer = State;

    fn run(self, _: Stop, answer: &dyn Fn(State)) -> Result<()> {
        self.ask().map(answer)
    }
}

pub(super) fn joining(link: Link, name: Option<Name>) -> Start {
    Start::depending(move |store, _| {
        if let Some(browser) = browser() {
            (browser.visit)(&link.to_string());
            return Ok(Start::new(Lobby::new));
        }
        Ok(match KeptSeat::inviting_to(store, &link) {
            // The name would be the friend's.
            Some(seat) => take_seat(seat.own, None, seat.invitation, Some(OWN_INVITATION)),
            None => take_seat(link, name, None, None),
        })
    })
}

pub(super) fn go_on(seat: KeptSeat) -> Start {
    take_seat(seat.own, None, seat.invitation, None)
}

fn take_seat(
    own: Link,
    name: Option<Name>,
    invitation: Option<Invitation>,
    note: Option<&'static str>,
) -> Start {
    let noted = move |mut game: FriendGame| {
        note.into_iter().for_each(|note| game.table.session.tell(Message::Note(note.into())));
        game
    };
    if let Some(Invitation { hosted: Some(hosted), guest }) = invitation {
        return Start::new(move |store| host_again(store, own, guest, hosted).map(noted));
    }
    Start::after(Join(own.clone(), name), "Looking for the game...", move |state| {
        Start::new(move |store| {
            FriendGame::new(store, Remote::new(own, state)?, invitation, None).map(noted)
        })
    })
}

/// On the same port if that is free, so that the friend's page finds the game again by itself.
fn host_again(store: &Store, mut own: Link, guest: Link, hosted: Hosted) -> Result<FriendGame> {
    let (state, host) = match host(store, hosted) {
        Ok(host) => {
            own.base = host.own_url.clone();
            (Join(own.clone(), None).ask()?, Some(host))
        }
        // Another gridwise of the player's may be serving it.
        Err(error) => (Join(own.clone(), None).ask().or(Err(error))?, None),
    };
    let invitation = Invitation { hosted: Some(hosted), guest };
    FriendGame::new(store, Remote::new(own, state)?, Some(invitation), host)
}

pub(super) fn host(store: &Store, hosted: Hosted) -> Result<Host> {
    platform().network.host(&hosted.folder(store), hosted.reach, hosted.port)
}

pub(super) fn join_dialog(name: Option<&str>) -> OpenDialog<Effect> {
    let name = name.unwrap_or_default();
    let form = Form::<(Option<Link>, Option<Name>)>::new((None, None))
        .text("Link", "", "http://...", |it, link| {
            link.parse().map(|link| it.0 = Some(link)).map_err(Error::new)
        })
        .text("Your name", name, "optional", |it, name| name.parse().map(|name| it.1 = Some(name)));
    let intro = Tone::Plain.paragraph("Paste the link that your friend sent.");
    let dialog = OpenDialog::new("Join a friend").wide().with_intro([intro]);
    dialog.with_form(form, "Join", |(link, name)| {
        let link = link.ok_or_else(|| Error::new("The link is missing."))?;
        Ok(Effect::Start(joining(link, name)))
    })
}
