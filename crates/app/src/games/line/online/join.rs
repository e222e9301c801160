//! Joining a game by its link, on any program's command line or in a dialog.

use gridwise_net::Link;

use super::OnlineGame;
use super::lobby::Lobby;
use super::table::Table;
use crate::games::line::Name;
use crate::games::{Effect, Start};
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

impl JoinArgs {
    pub fn start(&self) -> Result<Start> {
        let link: Link = self.link.parse().map_err(Error::new)?;
        let table = Table::join(link, self.name.as_ref())?;
        Ok(Start::new(|store| OnlineGame::new(store, table, None)))
    }
}

/// If the text is a link to a friend's game.
pub fn join_pasted(text: &str, name: Option<Name>) -> Option<Start> {
    Some(Lobby::joining(text.parse().ok()?, name))
}

pub(super) fn join_dialog(link: &str, name: Option<&Name>) -> OpenDialog<Effect> {
    let name = name.map(Name::to_string).unwrap_or_default();
    let form = Form::<(Option<Link>, Option<Name>)>::new((None, None))
        .text("Link", link, "http://...", |it, link| {
            link.parse().map(|link| it.0 = Some(link)).map_err(Error::new)
        })
        .text("Your name", name, "optional", |it, name| name.parse().map(|name| it.1 = Some(name)));
    let intro = Tone::Plain.paragraph("Paste the link that your friend sent.");
    OpenDialog::new("Join a friend").wide().with_intro([intro]).with_form(
        form,
        "Join",
        |(link, name)| {
            let link = link.ok_or_else(|| Error::new("The link is missing."))?;
            Ok(Effect::Start(Lobby::joining(link, name)))
        },
    )
}
