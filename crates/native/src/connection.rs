//! A game followed over a connection that may drop.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use gridwise_app::api::{Event, Failure, Request, State};
use gridwise_app::platform::Connection;
use gridwise_core::Stop;

use crate::client::Client;

const RETRY: Duration = Duration::from_millis(500);

/// One thread waits for news, and another sends requests, each again and again until it is answered: the server
/// knows a repeat. Both end some time after this is dropped.
pub struct Threads {
    requests: Sender<Request>,
    events: Receiver<Event>,
    stop: Stop,
}

impl Threads {
    pub fn start(client: Client) -> std::io::Result<Self> {
        let (requests, to_send) = channel();
        let (report, events) = channel();
        let connection = Self { requests, events, stop: Stop::default() };
        let follower = Worker { client, report, stop: connection.stop.clone() };
        let sender = follower.clone();
        thread::Builder::new().spawn(move || follower.follow())?;
        thread::Builder::new().spawn(move || sender.send_all(to_send))?;
        Ok(connection)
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

impl Drop for Threads {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

#[derive(Clone)]
struct Worker {
    client: Client,
    report: Sender<Event>,
    stop: Stop,
}

impl Worker {
    fn follow(&self) {
        // None at first and after a break, when the state is wanted at once.
        let mut seen = None;
        while !self.stop.is_raised() {
            let answer = match seen.take() {
                Some(version) => self.client.state_after(version),
                None => self.client.state(),
            };
            match answer {
                Ok(state) => {
                    seen = Some(state.version);
                    _ = self.report.send(Event::State(Box::new(state)));
                }
                Err(error) => {
                    let is_passing = error.is_passing();
                    _ = self.report.send(Event::Lost(error));
                    if !is_passing {
                        return;
                    }
                    thread::sleep(RETRY);
                }
            }
        }
    }

    fn send_all(&self, requests: Receiver<Request>) {
        for request in requests {
            _ = self.report.send(Event::Answer(self.send(&request).map(Box::new)));
        }
    }

    fn send(&self, request: &Request) -> Result<State, Failure> {
        loop {
            let answer = match request {
                Request::Move { cell, step } => self.client.play(*cell, *step),
                Request::Action(action) => self.client.act(action),
            };
            // That the server could not save it is for the player to hear.
            let is_unsaved = matches!(answer, Err(Failure::Refused { status: 503, .. }));
            if self.stop.is_raised()
                || is_unsaved
                || !answer.as_ref().is_err_and(Failure::is_passing)
            {
                return answer;
            }
            thread::sleep(RETRY);
        }
    }
}
