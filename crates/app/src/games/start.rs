//! Which game to put on screen.

use clap::Parser;

use super::{Archive, Controller, Import};
use crate::api::Shared;
use crate::platform::{Job, Poll, Task, arguments};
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
    /// Which one depends on what is stored. The archive may not have been read yet.
    Depending(Chooser),
    Awaited(Awaited),
}

/// A game that needs an answer first, such as a server's. Until that comes, and if it fails, the screen stays as it is.
pub struct Awaited {
    /// What the player is told meanwhile.
    pub notice: &'static str,
    pub poll: Waiter,
}

type Opener = Box<dyn FnOnce(&Store) -> Result<Box<dyn Controller>>>;
type Chooser = Box<dyn FnOnce(&Store, Option<&Archive>) -> Result<Start>>;
type Waiter = Box<dyn FnMut(&mut Poll) -> Result<Option<Start>>>;

impl Start {
    pub fn depending(
        choose: impl FnOnce(&Store, Option<&Archive>) -> Result<Self> + 'static,
    ) -> Self {
        Self::Depending(Box::new(choose))
    }

    pub fn after<T: Task + 'static>(
        task: T,
        notice: &'static str,
        then: impl FnOnce(T::Answer) -> Self + 'static,
    ) -> Self {
        let (mut job, mut then) = (Job::start(task), Some(then));
        let poll = move |poll: &mut Poll| {
            Ok(job.finish(poll)?.and_then(|answer| Some(then.take()?(answer))))
        };
        Self::Awaited(Awaited { notice, poll: Box::new(poll) })
    }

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
