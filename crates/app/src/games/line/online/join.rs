//! `join LINK`, on any program's command line.

use gridwise_net::Link;

use super::OnlineGame;
use super::table::Table;
use crate::games::Start;
use crate::games::line::Name;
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
