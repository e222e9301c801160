//! A game on a server, as far as this program knows of it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use gridwise_core::line::opening::Stage;
use gridwise_core::line::{Position, Rules};
use gridwise_core::{Cell, Game};
use gridwise_net::Link;
use gridwise_net::api::{Action, ActionRequest, State};
use gridwise_net::client::{self, Client, Connection, Event, Request};

use crate::games::line::Name;
use crate::platform::Workload;
use crate::platform::text::printable;
use crate::{Error, Result};

/// Without a connection for so long, an answer is no longer worth waiting for.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Table {
    pub link: Link,
    pub state: State,
    received: Instant,
    connection: Connection,
    /// Oldest first.
    unanswered: VecDeque<Request>,
    /// Why the game cannot be followed now, and since when.
    lost: Option<(client::Error, Instant)>,
}

impl Table {
    /// Waits for the server's first answer.
    pub fn join(link: Link, name: Option<&Name>) -> Result<Self> {
        let client = Client::new(link.clone());
        let name = name.map(Name::to_string);
        let state = match link.token {
            Some(_) => client.act(&ActionRequest { action: Action::Join, name, version: None }),
            None => client.state(),
        };
        Ok(Self {
            link,
            state: checked(state.map_err(Error::new)?)?,
            received: Instant::now(),
            connection: Connection::open(client)?,
            unanswered: VecDeque::new(),
            lost: None,
        })
    }

    pub fn play(&mut self, cell: Cell) {
        self.send(Request::Move { cell, step: self.state.summary.moves.len() });
    }

    pub fn act(&mut self, action: Action) {
        let version = Some(self.state.version);
        self.send(Request::Action(ActionRequest { action, name: None, version }));
    }

    fn send(&mut self, request: Request) {
        self.unanswered.push_back(request.clone());
        self.connection.send(request);
    }

    /// Takes in one piece of news, if any comes within `patience`. An error is something to tell the player.
    pub fn receive(&mut self, patience: Duration) -> Option<Result<()>> {
        Some(match self.connection.event(patience)? {
            Event::State(state) => {
                self.lost = None;
                self.take_in(*state)
            }
            Event::Answer(answer) => {
                self.unanswered.pop_front();
                answer.map_err(Error::new).and_then(|state| self.take_in(*state))
            }
            Event::Lost(error) => {
                let since = self.lost.take().map_or_else(Instant::now, |(_, since)| since);
                self.lost = Some((error, since));
                Ok(())
            }
        })
    }

    fn take_in(&mut self, state: State) -> Result<()> {
        if state.version >= self.state.version {
            (self.state, self.received) = (checked(state)?, Instant::now());
        }
        Ok(())
    }

    pub fn workload(&self) -> Workload {
        match &self.lost {
            Some((error, _)) if !error.is_passing() => Workload::Idle,
            Some((_, since)) if since.elapsed() > PATIENCE => Workload::Background,
            _ if self.has_asked() => Workload::Awaited,
            _ => Workload::Background,
        }
    }

    pub fn has_asked(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub fn lost(&self) -> Option<&client::Error> {
        self.lost.as_ref().map(|(error, _)| error)
    }

    /// The player's own move, from when it is made until the server has it.
    pub fn move_under_way(&self) -> Option<Cell> {
        let played = self.state.summary.moves.len();
        self.unanswered.iter().find_map(|request| match *request {
            Request::Move { cell, step } if step == played && !self.is_over() => Some(cell),
            _ => None,
        })
    }

    pub fn is_over(&self) -> bool {
        self.state.summary.result.is_some()
    }

    pub fn is_your_turn(&self) -> bool {
        let State { you, summary, .. } = &self.state;
        you.is_some() && summary.to_move == *you && self.move_under_way().is_none()
    }

    /// The stage of the opening, if the player has to choose at it.
    pub fn own_choice(&self) -> Option<Stage> {
        self.state.stage.filter(|stage| stage.is_choice() && self.is_your_turn())
    }

    /// How to say yes and no to the opponent's offer, if there is one.
    pub fn answers(&self) -> Option<[Action; 2]> {
        let of = self.state.offers.first()?.of;
        self.can(Action::Accept(of)).then_some([Action::Accept(of), Action::Decline(of)])
    }

    pub fn can(&self, action: Action) -> bool {
        self.state.can.contains(&action)
    }

    /// Whether what happens next is up to someone else.
    pub fn is_waiting(&self) -> bool {
        if self.workload() == Workload::Idle || self.answers().is_some() {
            return false;
        }
        !self.state.offers.is_empty() || !(self.is_over() || self.is_your_turn())
    }

    pub fn has_company(&self) -> bool {
        self.state.joined == [true; 2]
    }

    /// The whole seconds on each side's clock, rounded up.
    pub fn seconds_left(&self) -> Option<[u64; 2]> {
        Some(self.state.clocks?.seconds_left(self.received.elapsed()))
    }
}

/// The server is another computer: its moves must be legal, and its words safe for a terminal.
fn checked(mut state: State) -> Result<State> {
    let mut position = Position::new(Rules::new(state.summary.game, state.summary.rule)?);
    for cell in &state.summary.moves {
        position.play(cell).map_err(|refusal| Error::from(refusal).at("The server's game"))?;
    }
    let text = &mut state.text;
    let lines = [&mut text.status, &mut text.detail].into_iter().chain(&mut text.notice);
    for line in lines.chain(&mut text.players) {
        *line = printable(line);
    }
    Ok(state)
}
