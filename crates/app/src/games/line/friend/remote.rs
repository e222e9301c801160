//! A game on a server, as far as this program knows of it.

use std::collections::VecDeque;
use std::time::Duration;

use gridwise_core::line::opening::{Choice, Stage};
use gridwise_core::line::{Position, Rules, Side};
use gridwise_core::{Cell, Game};

use super::pace::Pace;
use crate::api::{Action, ActionRequest, Event, Failure, Link, MoveRequest, Request, State};
use crate::platform::text::printable;
use crate::platform::{Connection, Poll, Workload, platform, since, uptime};
use crate::{Error, Result};

/// Without a connection for so long, an answer is no longer worth waiting for.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Remote {
    pub link: Link,
    pub state: State,
    pub pace: Pace,
    received: Duration,
    connection: Box<dyn Connection>,
    /// Oldest first.
    unanswered: VecDeque<Request>,
    /// Why the game cannot be followed now, and since when.
    lost: Option<(Failure, Duration)>,
}

impl Remote {
    /// `state` is the server's answer to joining.
    pub fn new(link: Link, state: State) -> Result<Self> {
        Ok(Self {
            connection: platform().network.follow(&link)?,
            link,
            state: checked(state)?,
            pace: Pace::default(),
            received: uptime(),
            unanswered: VecDeque::new(),
            lost: None,
        })
    }

    pub fn play(&mut self, cell: Cell) {
        let (cell, step) = (cell.to_string(), self.state.summary.moves.len());
        self.send(Request::Move(MoveRequest { cell, step, version: Some(self.state.version) }));
    }

    pub fn act(&mut self, action: Action) {
        let version = Some(self.state.version);
        self.send(Request::Action(ActionRequest { action, name: None, version }));
    }

    /// Tells the opponent, and waits at most `patience` for the server to have that.
    pub fn leave(&mut self, patience: Duration) {
        if self.state.you.is_none() || self.lost.is_some() {
            return;
        }
        self.act(Action::Leave);
        let start = uptime();
        while let Some(event) = self.connection.event(patience.saturating_sub(since(start))) {
            match event {
                Event::Answer(_) if self.unanswered.len() > 1 => _ = self.unanswered.pop_front(),
                Event::State(_) if since(start) < patience => {}
                _ => return,
            }
        }
    }

    /// Gives a server that is about to stop a moment to pass its last news on.
    pub fn linger(&self) {
        (0..2).for_each(|_| _ = self.connection.event(Duration::from_millis(100)));
    }

    fn send(&mut self, request: Request) {
        self.unanswered.push_back(request.clone());
        self.connection.send(request);
    }

    /// Takes in one piece of news, if any has come. An error is something to tell the player.
    pub fn receive(&mut self, poll: &mut Poll) -> Option<Result<()>> {
        let event = self.connection.event(poll.patience_for(self.workload()))?;
        poll.has_news = true;
        Some(match event {
            Event::State(state) => {
                self.lost = None;
                self.take_in(*state)
            }
            Event::Answer(answer) => {
                self.unanswered.pop_front();
                answer.map_err(Error::new).and_then(|state| self.take_in(*state))
            }
            Event::Lost(error) => {
                let since = self.lost.take().map_or_else(uptime, |(_, since)| since);
                self.lost = Some((error, since));
                Ok(())
            }
        })
    }

    fn take_in(&mut self, state: State) -> Result<()> {
        if state.version >= self.state.version {
            self.pace.follow(&self.state, &state);
            (self.state, self.received) = (checked(state)?, uptime());
        }
        Ok(())
    }

    fn workload(&self) -> Workload {
        match &self.lost {
            Some((error, _)) if !error.is_passing() => Workload::Idle,
            Some((_, moment)) if since(*moment) > PATIENCE => Workload::Background,
            _ if self.has_asked() => Workload::Awaited,
            _ => Workload::Background,
        }
    }

    pub fn has_asked(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub fn lost(&self) -> Option<&Failure> {
        self.lost.as_ref().map(|(error, _)| error)
    }

    /// The player's own move, from when it is made until the server has it.
    pub fn move_under_way(&self) -> Option<Cell> {
        let played = self.state.summary.moves.len();
        self.unanswered.iter().find_map(|request| match request {
            Request::Move(it) if it.step == played && !self.is_over() => it.cell.parse().ok(),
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

    /// The stage of the opening, if the player has to act in it.
    pub fn own_stage(&self) -> Option<Stage> {
        self.state.stage().filter(|_| self.is_your_turn())
    }

    pub fn own_choices(&self) -> Vec<Choice> {
        let choice =
            |action: &Action| if let Action::Choose(it) = *action { Some(it) } else { None };
        self.state.can.iter().filter_map(choice).collect()
    }

    /// How to say yes and no to the opponent's offer, if there is one.
    pub fn answers(&self) -> Option<[Action; 2]> {
        answers_in(&self.state)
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

    /// The whole seconds on each side's clock, rounded up.
    pub fn seconds_left(&self) -> Option<[u64; 2]> {
        Some(self.state.clocks?.seconds_left(since(self.received)))
    }
}

/// Whether someone has taken that seat. One who has left is no longer joined, but then the notice says so.
pub(super) fn is_taken(state: &State, side: Side) -> bool {
    state.joined[side as usize] || state.text.notice.is_some()
}

/// Whether the player has a seat in a game whose clocks have started.
pub(super) fn is_timed(state: &State) -> bool {
    state.you.is_some() && state.clocks.is_some_and(|clocks| clocks.running.is_some())
}

/// While a rematch is on offer, the seat may be needed again.
pub(super) fn is_done(state: &State) -> bool {
    state.summary.result.is_some() && state.offers.is_empty()
}

pub(super) fn answers_in(state: &State) -> Option<[Action; 2]> {
    let of = state.offers.first()?.of;
    state.can.contains(&Action::Accept(of)).then_some([Action::Accept(of), Action::Decline(of)])
}

/// The server is another computer: its moves must be legal, and its words safe for a terminal.
pub(super) fn checked(mut state: State) -> Result<State> {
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
