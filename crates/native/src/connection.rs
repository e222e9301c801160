//! A game followed over a connection that may drop.
//!
//! One thread waits for news, and another sends requests, each again and again until it is answered: the server knows
//! a repeat. Both end some time after the connection is dropped.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use gridwise_app::api::{Event, Failure, Request};
use gridwise_app::platform::Connection;

use crate::client::Client;

const RETRY: Duration = Duration::from_millis(500);

pub struct Threads {
    requests: Sender<Request>,
    events: Receiver<Event>,
    /// A request is repeated only as long as this lives.
    _wanted: Arc<()>,
}

impl Threads {
    pub fn start(client: Client) -> std::io::Result<Self> {
        let ((requests, to_send), (report, events)) = (channel(), channel());
        let (follower, news, wanted) = (client.clone(), report.clone(), Arc::new(()));
        let is_wanted = Arc::downgrade(&wanted);
        thread::Builder::new().spawn(move || follow(&follower, &news))?;
        thread::Builder::new().spawn(move || {
            for request in to_send {
                _ = report.send(send(&client, &request, &is_wanted));
            }
        })?;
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
    // None at first and after a break, when the state is wanted at once.
    let mut seen = None;
    loop {
        let answer = client.state(seen);
        seen = answer.as_ref().ok().map(|state| state.version);
        let is_final = answer.as_ref().is_err_and(|error| !error.is_passing());
        let event = answer.map(Box::new).map_or_else(Event::Lost, Event::State);
        if news.send(event).is_err() || is_final {
            return;
        } else if seen.is_none() {
            thread::sleep(RETRY);
        }
    }
}

fn send(client: &Client, request: &Request, wanted: &Weak<()>) -> Event {
    loop {
        match client.send(request) {
            // That the server could not save it is for the player to hear.
            Err(unsaved @ Failure::Refused { status: 503, .. }) => {
                return Event::Answer(Err(unsaved));
            }
            Err(error) if error.is_passing() && wanted.strong_count() > 0 => thread::sleep(RETRY),
            answer => return Event::Answer(answer.map(Box::new)),
        }
    }
}
