//! Which game to put on screen.

use clap::Parser;

use super::{Controller, Import};
use crate::platform::arguments;
use crate::store::{GameId, Store};
use crate::ui::Tab;
use crate::{Error, Result};

pub enum Start {
    /// The game last played, or else a new one on the first tab.
    Resume,
    /// The same, among these tabs.
    ResumeOn(&'static [Tab]),
    Reopen(GameId),
    Import(Box<Import>),
    New(Opener),
}

type Opener = Box<dyn FnOnce(&Store) -> Result<Box<dyn Controller>>>;

impl Start {
    pub fn new<C: Controller + 'static>(open: impl FnOnce(&Store) -> Result<C> + 'static) -> Self {
        Self::New(Box::new(|store| Ok(Box::new(open(store)?))))
    }
}

#[derive(Parser)]
#[command(name = "new", no_binary_name = true, disable_help_flag = true)]
struct New<A: clap::Args> {
    #[command(flatten)]
    args: A,
}

/// A game's options as they are typed after `new`.
pub(super) fn parse_options<A: clap::Args>(words: &[String]) -> Result<A> {
    New::try_parse_from(words).map(|new| new.args).map_err(|error| {
        let text = arguments::reworded(error).to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        Error::new(cause.split_whitespace().collect::<Vec<_>>().join(" "))
    })
}
