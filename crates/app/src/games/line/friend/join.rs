//! Joining a game by its link, on any program's command line or in a dialog.

use gridwise_core::Stop;
use serde::{Deserialize, Serialize};

use super::remote::Remote;
use super::{FriendGame, Lobby};
use crate::api::{Link, State};
use crate::games::line::game::Name;
use crate::games::{Effect, Start};
use crate::platform::{Task, platform};
use crate::ui::{Form, OpenDialog, Tone};
use crate::{Error, Result};

#[derive(Clone, Debug, clap::Args)]
pub struct JoinArgs {
    /// The link that you were sent, in quotes
    // Not a `Link`, since clap would repeat a mistyped one, with its token.
    pub link: String,
    /// Your name
    #[arg(long)]
    pub name: Option<Name>,
}

/// Takes the link's seat, under this name.
#[derive(Serialize, Deserialize)]
pub(super) struct Join(pub Link, pub Option<Name>);

impl JoinArgs {
    pub fn start(&self) -> Result<Start> {
        let remote = Join(self.link.parse().map_err(Error::new)?, self.name.clone()).wait()?;
        Ok(Start::new(|store| FriendGame::new(store, remote, None)))
    }
}

impl Join {
    /// For a server in this program, or before there is a screen.
    pub fn wait(self) -> Result<Remote> {
        Remote::new(self.0.clone(), self.ask()?)
    }

    fn ask(self) -> Result<State> {
        platform().network.join(&self.0, self.1.map(|name| name.to_string()))
    }
}

impl Task for Join {
    type Answer = State;

    fn run(self, _: Stop, answer: &dyn Fn(State)) -> Result<()> {
        self.ask().map(answer)
    }
}

pub(super) fn join_dialog(link: &str, name: Option<&str>) -> OpenDialog<Effect> {
    let name = name.unwrap_or_default();
    let form = Form::<(Option<Link>, Option<Name>)>::new((None, None))
        .text("Link", link, "http://...", |it, link| {
            link.parse().map(|link| it.0 = Some(link)).map_err(Error::new)
        })
        .text("Your name", name, "optional", |it, name| name.parse().map(|name| it.1 = Some(name)));
    let intro = Tone::Plain.paragraph("Paste the link that your friend sent.");
    let dialog = OpenDialog::new("Join a friend").wide().with_intro([intro]);
    dialog.with_form(form, "Join", |(link, name)| {
        let link = link.ok_or_else(|| Error::new("The link is missing."))?;
        Ok(Effect::Start(Lobby::joining(link, name)))
    })
}
