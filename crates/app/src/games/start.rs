//! Which game to put on screen.

use clap::Parser;

use super::{Controller, Import};
use crate::api::Shared;
use crate::platform::arguments;
use crate::session::Kind;
use crate::store::{GameId, Store, StoredOptions};
use crate::ui::Tab;
use crate::{Error, Result};

pub enum Start {
    /// The game last played, or else a new one on the first tab.
    Resume,
    /// The same, among these tabs.
    ResumeOn(&'static [Tab]),
    Reopen(GameId),
    Import(Box<Import>),
    /// A new game with these options.
    Game(StoredOptions),
    /// What these words would start after `new`. So one tab leads to another that it knows nothing of.
    Typed(Vec<String>),
    /// What a shared link holds.
    Link(Shared),
    With(Opener),
}

type Opener = Box<dyn FnOnce(&Store) -> Result<Box<dyn Controller>>>;

impl Start {
    pub fn new<C: Controller + 'static>(open: impl FnOnce(&Store) -> Result<C> + 'static) -> Self {
        Self::With(Box::new(|store| Ok(Box::new(open(store)?))))
    }
}

impl<K: Kind> From<K> for Start {
    fn from(options: K) -> Self {
        StoredOptions::of(&options).map_or_else(|it| Self::With(Box::new(|_| Err(it))), Self::Game)
    }
}

#[derive(Parser)]
#[command(name = "new", no_binary_name = true, disable_help_flag = true)]
struct New<A: clap::Args> {
    #[command(flatten)]
    args: A,
}

/// A game's options as they are typed after `new`.
pub fn parse_options<A: clap::Args>(words: &[String]) -> Result<A> {
    New::try_parse_from(words).map(|new| new.args).map_err(|error| {
        let text = arguments::reworded(error).to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        Error::new(cause.split_whitespace().collect::<Vec<_>>().join(" "))
    })
}
