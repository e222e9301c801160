//! One game as the server judges it, with no network or disk in sight.
//!
//! The server changes a copy, writes that to disk, and only then shows it. So a method that refuses may leave its
//! game in any state, and one that finds nothing to change leaves the version as it was.

mod actions;
mod clock;
mod opening;
mod stored;
#[cfg(test)]
mod tests;

use std::time::Instant;

use gridwise_core::line::ai::Strength;
use gridwise_core::line::swap2::{Stage, Swap2};
use gridwise_core::line::{Ending, Position, Rules, Side};
use gridwise_core::{Cell, Game as _};
use serde::{Deserialize, Serialize};

use crate::api::{ActionRequest, Denial, Offer, Outcome, Proposal, Reason, TimeControl};
pub use clock::Clock;

/// Its fields are the keys of the file that it is kept in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub version: u64,
    pub round: u32,
    /// The version at which this round began.
    round_began: u64,
    #[serde(flatten, with = "stored")]
    pub position: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swap2: Option<Swap2>,
    pub end: Option<End>,
    seats: [Seat; 2],
    pub clock: Option<Clock>,
    pub offer: Option<Offer>,
    /// Kept until the next move or offer, so that whoever asked is told.
    pub answer: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub result: Outcome,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub to: Offer,
    pub is_yes: bool,
}

/// A player, who changes sides with each rematch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub holder: Holder,
    pub name: Option<String>,
    pub has_joined: bool,
    pub wins: u32,
    /// The last action that was carried out, with the version that it made.
    last_action: Option<(ActionRequest, u64)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    /// Whoever has the token with this hash.
    TokenHash(String),
    Computer(Strength),
}

impl Seat {
    pub fn new(holder: Holder, name: Option<String>) -> Self {
        let has_joined = matches!(holder, Holder::Computer(_));
        Self { holder, name, has_joined, wins: 0, last_action: None }
    }

    pub fn level(&self) -> Option<Strength> {
        match self.holder {
            Holder::Computer(level) => Some(level),
            Holder::TokenHash(_) => None,
        }
    }
}

impl Game {
    pub fn new(rules: Rules, seats: [Seat; 2], control: Option<TimeControl>) -> Self {
        Self {
            version: 1,
            round: 1,
            round_began: 0,
            position: Position::new(rules),
            swap2: None,
            end: None,
            seats,
            clock: control.map(Clock::new),
            offer: None,
            answer: None,
        }
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }

    fn seat_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.seats[side as usize]
    }

    pub fn side_of(&self, holder: &Holder) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side).holder == *holder)
    }

    pub fn step(&self) -> usize {
        self.position.moves().len()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.end.map(|end| end.result.into())
    }

    /// The level of the computer, if the move is its.
    pub fn computer_to_move(&self) -> Option<Strength> {
        if self.end.is_some() { None } else { self.seat(self.mover()).level() }
    }

    /// Makes `side`'s move number `step`, counted from 0, unless it is on the board already.
    pub fn play(
        &mut self,
        side: Side,
        cell: Cell,
        step: usize,
        now: Instant,
    ) -> Result<(), Denial> {
        if self.position.moves().get(step) == Some(&cell) && self.placer(step) == side {
            return Ok(());
        }
        self.check_is_on(now)?;
        if step != self.step() {
            return Err(Denial::StaleStep { current: self.step() });
        }
        if side != self.mover() {
            return Err(Denial::NotYourTurn);
        }
        if self.stage().is_some_and(Stage::is_choice) {
            return Err(Denial::MustChoose);
        }
        self.position.play(&cell).map_err(Denial::Illegal)?;
        self.seat_mut(side).has_joined = true;
        // As over a real board, one may offer a draw and then move. Any other offer lapses.
        if self.offer != Some(Offer { of: Proposal::Draw, by: side }) {
            self.offer = None;
        }
        self.answer = None;
        if let Some(ending) = self.position.ending() {
            self.finish(ending, Reason::Board, now);
        }
        self.run_clock(now);
        self.version += 1;
        Ok(())
    }

    /// Settles the increments, and starts the clock of the side to move unless it runs already.
    pub fn run_clock(&mut self, now: Instant) {
        let is_timed = self.end.is_none() && Clock::times(self.step(), self.swap2);
        let (step, turn) = (self.step(), self.position.turn());
        if let Some(clock) = &mut self.clock {
            clock.follow(step, turn, Clock::free_moves(self.swap2), now);
            if is_timed {
                clock.start(turn, now);
            }
        }
    }

    /// When the side to move will have run out of time.
    pub fn deadline(&self) -> Option<Instant> {
        self.clock.as_ref()?.deadline()
    }

    /// Whether something will happen without a request: the computer's move, or a loss on time.
    pub fn goes_on_alone(&self) -> bool {
        self.deadline().is_some() || self.computer_to_move().is_some()
    }

    /// Ends the game if the side to move is out of time.
    pub fn call_flag(&mut self, now: Instant) {
        if self.is_out_of_time(now) {
            self.finish(Ending::Win(!self.position.turn()), Reason::Time, now);
            self.version += 1;
        }
    }

    fn is_out_of_time(&self, now: Instant) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    fn check_is_on(&self, now: Instant) -> Result<(), Denial> {
        if self.end.is_some() || self.is_out_of_time(now) { Err(Denial::Over) } else { Ok(()) }
    }

    fn finish(&mut self, ending: Ending, reason: Reason, now: Instant) {
        self.end = Some(End { result: ending.into(), reason });
        (self.offer, self.answer) = (None, None);
        if let Ending::Win(winner) = ending {
            self.seat_mut(winner).wins += 1;
        }
        self.stop_clock(now);
    }

    fn stop_clock(&mut self, now: Instant) {
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
    }
}
