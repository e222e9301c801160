//! One game as the server judges it, with no network or disk in sight.
//!
//! The server changes a copy, writes that to disk, and only then shows it. So a method that refuses may leave its
//! game in any state, and one that finds nothing to change leaves the version as it was.
//!
//! Core's [`Turn`] says who has to act, and its [`Referee`] keeps the clocks. What is left for this module is the
//! seats, their offers, their earlier rounds, and knowing a late or repeated request.

mod actions;
mod late;
mod rounds;
mod stored;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use gridwise_app::api::{ActionRequest, Denial, Offer, Proposal};
use gridwise_app::games::line::wording;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::opening::{Choice, Misstep, Opening, Task, Turn};
use gridwise_core::line::{
    End, Ending, Position, Progress, Reason, Referee, Refusal, Rules, Shape, Side, TimeControl,
};
use gridwise_core::{Cell, Game as _};
use serde::{Deserialize, Serialize};

use late::{Marks, Past};
pub use rounds::Round;

/// Its fields are the keys of the file that it is kept in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub version: u64,
    /// When it was saved, in seconds since 1970.
    #[serde(default)]
    pub changed: u64,
    pub round: u32,
    /// Oldest first. Each has a line of its own in the file.
    #[serde(skip)]
    pub earlier: Arc<Vec<Round>>,
    /// The version at which this round began.
    round_began: u64,
    #[serde(default)]
    marks: Marks,
    #[serde(flatten, with = "stored")]
    pub position: Position,
    #[serde(alias = "swap2", skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    /// Forbidden points are not shown, and Black loses by playing one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tournament: bool,
    /// The one on which this round was lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foul: Option<Cell>,
    #[serde(flatten)]
    pub referee: Referee,
    pub seats: [Seat; 2],
    pub offer: Option<Offer>,
    /// Kept until the next move or offer, so that whoever asked is told.
    pub answer: Option<Answer>,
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_left: bool,
    pub wins: u32,
    /// The last action that was carried out, with the version that it made.
    last_action: Option<(ActionRequest, u64)>,
    #[serde(default)]
    past: Past,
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
        let past = Past::default();
        Self { holder, name, has_joined, has_left: false, wins: 0, last_action: None, past }
    }

    fn set_present(&mut self, is_present: bool) {
        (self.has_joined, self.has_left) = (is_present, !is_present);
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
            changed: 0,
            round: 1,
            earlier: Arc::default(),
            round_began: 0,
            marks: Marks::default(),
            position: Position::new(rules),
            opening: None,
            tournament: false,
            foul: None,
            referee: Referee::new(control),
            seats,
            offer: None,
            answer: None,
        }
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }

    pub fn side_of(&self, holder: &Holder) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side).holder == *holder)
    }

    pub fn shape(&self) -> Shape {
        self.position.rules().shape()
    }

    pub fn step(&self) -> usize {
        self.position.moves().len()
    }

    /// None once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        self.referee.end().is_none().then(|| Turn::of(&self.position, self.opening))
    }

    /// The level of the computer, if the turn is its.
    pub fn computer_to_move(&self) -> Option<Strength> {
        self.seat(self.turn()?.actor).level()
    }

    /// Makes `side`'s move number `step`, counted from 0, unless it has been made. `seen` is the version that they saw.
    pub fn play(
        &mut self,
        side: Side,
        cell: Cell,
        step: usize,
        seen: Option<u64>,
        now: Duration,
    ) -> Result<(), Denial> {
        if self.was_played(side, cell, step, seen) {
            return Ok(());
        }
        let turn = self.check_move(side, step, seen, now)?;
        self.version += 1;
        if turn.stage.is_some_and(|stage| stage.task == Task::Offer) {
            self.go_on_with(self.after_choice(side, Choice::Mark(cell), now)?, now);
        } else {
            self.place(cell, now)?;
        }
        self.note_move(side, cell, seen);
        self.seats[side as usize].set_present(true);
        // As over a real board, one may offer a draw and then move. Any other offer lapses.
        if self.offer != Some(Offer { of: Proposal::Draw, by: side }) {
            self.offer = None;
        }
        self.answer = None;
        if let Some(result) = self.position.ending() {
            self.finish(End { result, reason: Reason::Board }, now);
        }
        self.run_clock(now);
        Ok(())
    }

    fn place(&mut self, cell: Cell, now: Duration) -> Result<(), Denial> {
        let allowed = self.opening.map_or(Ok(()), |it| it.check_stone(&self.position, cell));
        match allowed.and_then(|()| Ok(self.position.play(&cell)?)) {
            Err(Misstep::Refused(Refusal::Forbidden(..))) if self.tournament => {
                self.foul = Some(cell);
                self.finish(End { result: Ending::Win(Side::O), reason: Reason::Forbidden }, now);
                Ok(())
            }
            placed => placed.map_err(|misstep| self.denial(misstep)),
        }
    }

    fn denial(&self, misstep: Misstep) -> Denial {
        match misstep {
            Misstep::NotOpen | Misstep::MustChoose | Misstep::MustDeclare => {
                Denial::Opening(misstep)
            }
            _ => Denial::Illegal(wording::misstep(misstep, self.shape())),
        }
    }

    fn check_move(
        &self,
        side: Side,
        step: usize,
        seen: Option<u64>,
        now: Duration,
    ) -> Result<Turn, Denial> {
        let turn = self.check_is_on(now)?;
        if step != self.step() {
            return Err(Denial::StaleStep { current: self.step() });
        }
        self.check_move_is_fresh(seen)?;
        if side == turn.actor { Ok(turn) } else { Err(Denial::NotYourTurn) }
    }

    /// Settles the increments, and starts the clock of whoever has to act unless it runs already.
    pub fn run_clock(&mut self, now: Duration) {
        let (step, turn) = (self.step(), self.position.turn());
        self.referee.run(Progress { step, turn, opening: self.opening }, now);
    }

    /// Whether something will happen without a request: the computer's move, or a loss on time.
    pub fn goes_on_alone(&self) -> bool {
        self.referee.deadline().is_some() || self.computer_to_move().is_some()
    }

    /// Ends the game if the side to move is out of time.
    pub fn call_flag(&mut self, now: Duration) {
        if let Some(end) = self.referee.time_out(now) {
            self.version += 1;
            self.finish(end, now);
        }
    }

    /// The player who makes move number `step`, counted from 0.
    fn placer(&self, step: usize) -> Side {
        self.opening.map_or(Side::BOTH[step % 2], |opening| opening.placer(step))
    }

    fn check_is_on(&self, now: Duration) -> Result<Turn, Denial> {
        if self.referee.is_over(now) {
            return Err(Denial::Over);
        }
        Ok(Turn::of(&self.position, self.opening))
    }

    fn finish(&mut self, end: End, now: Duration) {
        self.referee.finish(end, now);
        self.marks.position = self.version;
        (self.offer, self.answer) = (None, None);
        if let Ending::Win(winner) = end.result {
            self.seats[winner as usize].wins += 1;
        }
    }
}
