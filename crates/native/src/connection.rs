//! A game followed over a connection that may drop.
//!
//! One thread waits for news, and another sends requests, each again and again until it is answered: the server knows
//! a repeat. Both end some time after the connection is dropped.
//!
//! A connection can die without a sign, while a clock runs on. So a late answer counts as a break. Once the player has
//! been told of one, the next try is more patient, or a slow line would never get through.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use gridwise_app::Result;
use gridwise_app::api::{Event, Failure, LONG_POLL, Link, Request, State};
use gridwise_app::platform::Connection;

use crate::client::Client;

const RETRY: Duration = Duration::from_millis(500);
/// In a game with clocks, the server is asked to answer so often, news or not.
const HEARTBEAT: Duration = Duration::from_secs(2);
const LATE: Duration = Duration::from_millis(2500);
const _: () = assert!(HEARTBEAT.saturating_add(LATE).as_secs() < 5, "the manual promises 5 s");

pub struct Threads {
    requests: Sender<Request>,
    events: Receiver<Event>,
    /// A request is repeated only as long as this lives.
    _wanted: Arc<()>,
}

impl Threads {
    pub fn start(link: &Link) -> Result<Self> {
        // One each, so that after a break neither tries a dead connection that the other has left.
        let (follower, client) = (Client::new(link)?, Client::new(link)?);
        let ((requests, to_send), (report, events)) = (channel(), channel());
        let (news, wanted) = (report.clone(), Arc::new(()));
        let courier = Courier { client, report, wanted: Arc::downgrade(&wanted) };
        thread::Builder::new().spawn(move || follow(&follower, &news))?;
        thread::Builder::new().spawn(move || courier.send_all(to_send))?;
        Ok(Self { requests, events, _wanted: wanted })
    }
}

impl Connection for Threads {
    fn send(&self, request: Request) {
        _ = self.requests.send(request);
    }

    fn event(&self, patience: Duration) -> Option<Event> {
        self.events.recv_timeout(patience).ok()
    }
}

fn follow(client: &Client, news: &Sender<Event>) {
    let brisk = client.within(LATE);
    let mut answer = brisk.state();
    loop {
        if news.send(event_of(answer.clone())).is_err() {
            return;
        }
        answer = match answer {
            Ok(State { version, clocks: Some(_), .. }) => brisk.news(version, HEARTBEAT),
            Ok(State { version, .. }) => client.news(version, LONG_POLL),
            Err(failure) if failure.is_passing() => {
                thread::sleep(RETRY);
                client.state()
            }
            Err(_) => return,
        };
    }
}

fn event_of(answer: Result<State, Failure>) -> Event {
    answer.map(Box::new).map_or_else(Event::Lost, Event::State)
}

struct Courier {
    client: Client,
    report: Sender<Event>,
    wanted: Weak<()>,
}

impl Courier {
    fn send_all(&self, requests: Receiver<Request>) {
        // The version that the last move named, if that move alone made the next.
        let mut before_move = None;
        for mut request in requests {
            // The player saw their own move on the board, even if its answer had not come.
            if let Request::Action(action) = &mut request {
                action.version =
                    action.version.map(|seen| seen + u64::from(before_move == Some(seen)));
            }
            let answer = self.send(&request);
            if let (Request::Move(sent), Ok(state)) = (&request, &answer) {
                before_move =
                    sent.version.filter(|&seen| state.version.checked_sub(1) == Some(seen));
            }
            _ = self.report.send(Event::Answer(answer.map(Box::new)));
        }
    }

    fn send(&self, request: &Request) -> Result<State, Failure> {
        let (mut answer, mut was_lost) = (self.client.within(LATE).send(request), false);
        while let Some(failure) = answer.as_ref().err().filter(|it| self.tries_again(it)) {
            _ = self.report.send(Event::Lost(failure.clone()));
            thread::sleep(RETRY);
            (answer, was_lost) = (self.client.send(request), true);
        }
        // Only a state tells that the break is over, and the other thread may have none to bring.
        if was_lost {
            _ = self.report.send(event_of(answer.clone().or_else(|_| self.client.state())));
        }
        answer
    }

    fn tries_again(&self, failure: &Failure) -> bool {
        // That the server could not save it is for the player to hear.
        let is_unsaved = matches!(failure, Failure::Refused { status: 503, .. });
        failure.is_passing() && !is_unsaved && self.wanted.strong_count() > 0
    }
}
