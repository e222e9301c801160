//! The player's unfinished games, and how each stands. Their servers are asked in the background.

use std::path::PathBuf;
use std::time::Duration;

use gridwise_core::Stop;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::mirror;
use super::remote::{answers_in, checked, is_done, is_taken, is_timed};
use super::seats::{KeptSeat, title_of};
use super::ways::Way;
use crate::api::{Failure, Link, State, Text};
use crate::platform::text::printable;
use crate::platform::{Job, Poll, Task, Workload, browser, platform, since, uptime};
use crate::session::Message;
use crate::store::Store;
use crate::ui::{Row, Span, Tone};
use crate::{Error, Result};

const BETWEEN_LOOKS: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Unfinished {
    /// The newest first. One that is over has no standing and is not listed, unless the friend offers a rematch.
    games: Vec<(KeptSeat, Option<Standing>)>,
    /// One for each server, so that a silent one holds up no other.
    looks: Vec<Job<(Link, Sight)>>,
    looked: Option<Duration>,
}

/// In the order of the list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    YourClock,
    YourTurn,
    Rematch,
    Unknown,
    TheirTurn,
    NotJoined,
    OutOfReach(String),
}

impl Unfinished {
    /// All but the game in this seat.
    pub fn beside(store: &Store, own: Option<&Link>) -> Self {
        let is_other = |seat: &KeptSeat| own.is_none_or(|own| own.token != seat.own.token);
        let mut seats = Vec::from_iter(KeptSeat::all(store).into_iter().filter(is_other));
        seats.extract_if(.., |seat| seat.is_stale()).for_each(|seat| seat.forget(store));
        let unasked = |seat: KeptSeat| {
            let standing = seat.ended.is_none().then_some(Standing::Unknown);
            (seat, standing)
        };
        Self { games: seats.into_iter().map(unasked).collect(), ..Self::default() }
    }

    /// Asks each server, unless that was done just now.
    pub fn keep_fresh(&mut self, store: &Store, poll: &mut Poll) {
        if self.games.is_empty() || browser().is_some() {
            return;
        }
        poll.note(Workload::Background);
        if self.looks.is_empty() && self.looked.is_none_or(|it| since(it) >= BETWEEN_LOOKS) {
            self.look(store);
        }
    }

    pub fn look(&mut self, store: &Store) {
        let place = |seat: &KeptSeat| (seat.own.clone(), seat.hosted().map(|it| it.folder(store)));
        let places = self.games.iter().map(|(seat, _)| place(seat));
        let by_server =
            places.into_group_map_by(|(link, folder)| (link.base.to_string(), folder.clone()));
        self.looks = by_server.into_values().map(|games| Job::start(Look(games))).collect();
        self.looked = Some(uptime());
    }

    /// Takes in the answers so far. None if there were none, and else what to tell of the games that have left the list.
    pub fn receive(&mut self, store: &Store, poll: &mut Poll) -> Option<Vec<Message>> {
        let answers = self.looks.iter_mut().map(|job| job.answers(poll, Workload::Background));
        let sights = Vec::from_iter(answers.flatten().flatten());
        self.looks.retain(Job::is_running);
        let has_news = !sights.is_empty();
        let notes =
            sights.into_iter().filter_map(|(link, sight)| self.take_in(store, &link, sight));
        has_news.then(|| notes.collect())
    }

    fn take_in(&mut self, store: &Store, link: &Link, sight: Sight) -> Option<Message> {
        let (seat, standing) = self.games.iter_mut().find(|(seat, _)| seat.own == *link)?;
        let state = match sight {
            Sight::Game(state) => state,
            Sight::Nothing(_) if seat.ended.is_some() => return None,
            Sight::Nothing(cause) => {
                *standing = Some(Standing::OutOfReach(cause.to_string()));
                return None;
            }
        };
        seat.title = title_of(&state);
        if !is_done(&state) {
            *standing = Some(Standing::of(&state));
            return seat.ended.take().and_then(|_| seat.keep(store).err()).map(Message::Trouble);
        } else if seat.ended.is_some() {
            return None;
        } else if let Err(error) = keep_finished(store, link, &state) {
            return Some(Message::Trouble(error));
        }
        seat.finish(store);
        *standing = None;
        let (name, Text { status, detail, .. }) = (name_of(seat), &state.text);
        Some(Message::Note(format!("{name} has ended. {status}: {detail}. It is under Games.")))
    }

    /// The player's turn first.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let listed =
            self.games.iter().filter_map(|(seat, standing)| Some((seat, standing.as_ref()?)));
        listed.sorted_by_key(|&(_, standing)| standing).map(|(seat, standing)| {
            let row = Row::new([Tone::Strong.span(name_of(seat)), standing.words()]);
            row.with(match standing {
                Standing::OutOfReach(cause) => Way::Explain(Box::new(seat.clone()), cause.clone()),
                _ => Way::GoOn(Box::new(seat.clone())),
            })
        })
    }
}

fn name_of(seat: &KeptSeat) -> String {
    if seat.title.is_empty() { "Your last invitation".into() } else { printable(&seat.title) }
}

fn keep_finished(store: &Store, link: &Link, state: &State) -> Result<()> {
    mirror::table_for(store, link, state)?.session.file.error.take().map_or(Ok(()), Err)
}

impl Standing {
    fn of(state: &State) -> Self {
        if state.you.is_some_and(|you| !is_taken(state, !you)) {
            Self::NotJoined
        } else if state.summary.to_move == state.you && is_timed(state) {
            Self::YourClock
        } else if state.summary.result.is_some() && answers_in(state).is_some() {
            Self::Rematch
        } else if state.summary.to_move == state.you || answers_in(state).is_some() {
            Self::YourTurn
        } else {
            Self::TheirTurn
        }
    }

    fn words(&self) -> Span {
        match self {
            Self::YourClock => Tone::Bad.span("clock runs"),
            Self::YourTurn => Tone::Good.span("your turn"),
            Self::Rematch => Tone::Good.span("rematch?"),
            Self::Unknown => Tone::Muted.span("asking..."),
            Self::TheirTurn => Tone::Muted.span("their turn"),
            Self::NotJoined => Tone::Muted.span("not joined"),
            Self::OutOfReach(_) => Tone::Bad.span("unreachable"),
        }
    }
}

/// Asks one server about its games. Those that this program hosts come with their folder.
#[derive(Serialize, Deserialize)]
pub(super) struct Look(Vec<(Link, Option<PathBuf>)>);

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Sight {
    Game(Box<State>),
    Nothing(Error),
}

impl Task for Look {
    type Answer = (Link, Sight);

    fn run(self, stop: Stop, answer: &dyn Fn((Link, Sight))) -> Result<()> {
        // A server that is silent would be so for each of its games in turn.
        let mut silence = None;
        for (link, folder) in self.0.into_iter().take_while(|_| !stop.is_raised()) {
            let state = silence
                .clone()
                .map_or_else(|| platform().network.look(&link, folder.as_deref()), Err);
            silence =
                state.as_ref().err().filter(|it| matches!(it, Failure::Unreachable(_))).cloned();
            answer((link, Sight::of(state)));
        }
        Ok(())
    }
}

impl Sight {
    fn of(state: Result<State, Failure>) -> Self {
        match state {
            Ok(state) => checked(state).map_or_else(Self::Nothing, |it| Self::Game(Box::new(it))),
            // Even a server that lacks the game may have it again, so only the player forgets a seat.
            Err(failure) => Self::Nothing(Error::new(failure)),
        }
    }
}
