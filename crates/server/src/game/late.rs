//! Knowing a request that comes late, or a second time.
//!
//! A request names the version that its player saw, and is carried out only if what it is about has not changed since.
//! Carrying it out is such a change, so nothing happens twice. The latest requests are remembered only so that a repeat
//! is answered as the first was, and not refused.

use gridwise_app::api::{Action, ActionRequest, Denial};
use gridwise_core::Cell;
use gridwise_core::line::Side;
use serde::{Deserialize, Serialize};

use super::Game;

/// Of each seat. Whoever has gone on to so many other requests no longer waits for the answer.
const REMEMBERED: usize = 8;

/// The versions at which parts of a game last changed.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Marks {
    /// By a move, a take-back, a choice in the opening, the end or a new round.
    pub position: u64,
    /// By a new one.
    pub offer: u64,
}

/// What one player has done.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Past {
    /// The version at which they last moved or acted, or an offer was answered.
    acted: u64,
    /// The version at which they last joined or left. That is no part of the play, and stops none of it.
    greeted: u64,
    /// Their latest requests, each with the version that it named.
    done: Vec<(String, u64)>,
}

impl Past {
    fn has(&self, request: &str, seen: u64) -> bool {
        self.done.iter().any(|done| done.1 == seen && done.0 == request)
    }

    fn add(&mut self, request: String, seen: Option<u64>) {
        self.done.extend(seen.map(|seen| (request, seen)));
        self.done.drain(..self.done.len().saturating_sub(REMEMBERED));
    }
}

impl Game {
    pub(super) fn was_played(
        &self,
        side: Side,
        cell: Cell,
        step: usize,
        seen: Option<u64>,
    ) -> bool {
        let stands = self.position.moves().get(step) == Some(&cell) && self.placer(step) == side;
        // Played again, an offered point is withdrawn, which only a request with a version can mean.
        let is_offered = self.opening.is_some_and(|it| it.offers().contains(&cell));
        let Some(seen) = seen else { return stands || is_offered && (side, step) == (Side::X, 4) };
        stands && seen >= self.round_began || self.seat(side).past.has(&cell.to_string(), seen)
    }

    pub(super) fn was_done(&self, side: Side, request: &ActionRequest) -> bool {
        let seat = self.seat(side);
        match request.version {
            Some(seen) => seat.past.has(&words(request), seen),
            // The same words may be meant anew once anything else has happened.
            None => seat.last_action == Some((request.clone(), self.version)),
        }
    }

    pub(super) fn check_move_is_fresh(&self, seen: Option<u64>) -> Result<(), Denial> {
        self.check_has_seen(self.marks.position, seen)
    }

    pub(super) fn check_is_fresh(&self, side: Side, request: &ActionRequest) -> Result<(), Denial> {
        let Past { acted, greeted, .. } = self.seat(side).past;
        let has_seen = |version| self.check_has_seen(version, request.version);
        match request.action {
            Action::Join => has_seen(greeted),
            Action::Leave => has_seen(greeted.max(acted)),
            // The opponent's move does not stop a resignation, but playing on does.
            Action::Resign => has_seen(acted),
            Action::Offer(_) | Action::Choose(_) => has_seen(acted.max(self.marks.position)),
            Action::Accept(_) | Action::Decline(_) => {
                has_seen(self.marks.offer).or(Err(Denial::OtherOffer))
            }
        }
    }

    /// A version that is yet to come would pass again and again.
    fn check_has_seen(&self, version: u64, seen: Option<u64>) -> Result<(), Denial> {
        let is_fresh = seen.is_none_or(|seen| (version..=self.version).contains(&seen));
        if is_fresh { Ok(()) } else { Err(Denial::Late) }
    }

    pub(super) fn note_move(&mut self, side: Side, cell: Cell, seen: Option<u64>) {
        let past = &mut self.seats[side as usize].past;
        (past.acted, self.marks.position) = (self.version, self.version);
        past.add(cell.to_string(), seen);
    }

    pub(super) fn note_action(&mut self, side: Side, request: &ActionRequest) {
        let seat = &mut self.seats[side as usize];
        match request.action {
            Action::Join | Action::Leave => seat.past.greeted = self.version,
            _ => seat.past.acted = self.version,
        }
        seat.past.add(words(request), request.version);
        seat.last_action = request.version.is_none().then(|| (request.clone(), self.version));
    }

    pub(super) fn note_answer(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.past.acted = self.version);
    }

    /// For a file that does not say what changed when.
    pub fn mark_all_as_changed(&mut self) {
        self.marks = Marks { position: self.version, offer: self.version };
        for seat in &mut self.seats {
            (seat.past.acted, seat.past.greeted) = (self.version, self.version);
        }
    }
}

fn words(ActionRequest { action, name, .. }: &ActionRequest) -> String {
    name.as_ref().map_or_else(|| action.to_string(), |name| format!("{action} {name}"))
}
