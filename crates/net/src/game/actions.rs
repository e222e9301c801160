//! Joining, resigning, and offers with their answers.

use std::time::Instant;

use gridwise_core::Game as _;
use gridwise_core::line::swap2::Swap2;
use gridwise_core::line::{Ending, Position, Side};

use super::{Answer, Clock, Denial, Game};
use crate::api::{Action, ActionRequest, Offer, Proposal, Reason};

impl Game {
    pub fn act(&mut self, side: Side, request: ActionRequest, now: Instant) -> Result<(), Denial> {
        if self.is_done_already(side, &request) {
            return Ok(());
        }
        self.check(side, request.action, now)?;
        self.version += 1;
        let version = self.version;
        let seat = self.seat_mut(side);
        seat.has_joined = true;
        seat.name = request.name.clone().or(seat.name.take());
        let action = request.action;
        seat.last_action = Some((request, version));
        match action {
            Action::Join => {}
            Action::Resign => self.finish(Ending::Win(!side), Reason::Resignation, now),
            Action::Offer(of) => self.propose(Offer { of, by: side }, now),
            Action::Accept(of) => self.settle(Offer { of, by: !side }, true, now),
            Action::Decline(of) => self.settle(Offer { of, by: !side }, false, now),
            Action::Choose(choice) => self.go_on_with(self.after_choice(side, choice)?, now),
        }
        Ok(())
    }

    /// The actions that would change something, joining aside.
    pub fn open_actions(&self, side: Side, now: Instant) -> Vec<Action> {
        let is_open = |&action: &Action| match action {
            Action::Join => false,
            Action::Offer(of) if self.offer.is_some_and(|offer| offer.of == of) => false,
            _ => self.check(side, action, now).is_ok(),
        };
        Action::all().filter(is_open).collect()
    }

    fn is_done_already(&self, side: Side, request: &ActionRequest) -> bool {
        let seat = self.seat(side);
        // Without a version, the same words may be meant anew once anything else has happened.
        let is_repeat = seat.last_action.as_ref().is_some_and(|(last, made)| {
            last == request && (request.version.is_some() || *made == self.version)
        });
        // A resignation that was long on its way must not end the rematch.
        let is_late = request.action != Action::Join
            && request.version.is_some_and(|seen| seen < self.round_began);
        is_repeat
            || is_late
            || match request.action {
                Action::Join => {
                    seat.has_joined && (request.name.is_none() || request.name == seat.name)
                }
                Action::Offer(of) => self.offer == Some(Offer { of, by: side }),
                _ => false,
            }
    }

    fn check(&self, side: Side, action: Action, now: Instant) -> Result<(), Denial> {
        match action {
            Action::Join => Ok(()),
            Action::Resign => self.check_is_on(now),
            Action::Choose(choice) => {
                self.check_is_on(now).and(self.after_choice(side, choice).map(drop))
            }
            Action::Offer(of) => self.check_offer(Offer { of, by: side }, now),
            Action::Accept(of) | Action::Decline(of) => {
                let offer = Offer { of, by: !side };
                if self.offer != Some(offer) {
                    return Err(Denial::NotOffered(of));
                }
                self.check_offer(offer, now)
            }
        }
    }

    fn check_offer(&self, offer: Offer, now: Instant) -> Result<(), Denial> {
        if offer.of == Proposal::Rematch {
            return if self.end.is_some() { Ok(()) } else { Err(Denial::NotOver) };
        }
        self.check_is_on(now)?;
        if offer.of == Proposal::TakeBack && !self.has_move_to_take_back(offer.by) {
            return Err(Denial::NothingToTakeBack);
        }
        match self.offer {
            Some(open) if open.by != offer.by && !self.is_mutual(offer) => {
                Err(Denial::MustAnswer(open.of))
            }
            _ => Ok(()),
        }
    }

    /// Whether the opponent has asked for the same. Two take-backs are not the same: they are of different moves.
    fn is_mutual(&self, Offer { of, by }: Offer) -> bool {
        of != Proposal::TakeBack && self.offer == Some(Offer { of, by: !by })
    }

    fn propose(&mut self, offer: Offer, now: Instant) {
        if self.is_mutual(offer) {
            self.settle(offer, true, now);
        } else if self.seat(!offer.by).level().is_some() {
            // The computer is generous, but plays its games out.
            self.settle(offer, offer.of != Proposal::Draw, now);
        } else {
            (self.offer, self.answer) = (Some(offer), None);
        }
    }

    fn settle(&mut self, offer: Offer, is_yes: bool, now: Instant) {
        (self.offer, self.answer) = (None, Some(Answer { to: offer, is_yes }));
        if !is_yes {
            return;
        }
        match offer.of {
            Proposal::TakeBack => self.take_back(offer.by, now),
            Proposal::Draw => self.finish(Ending::Draw, Reason::Agreement, now),
            Proposal::Rematch => self.start_next_round(),
        }
    }

    /// Takes back `side`'s last move, and the reply to it if there is one.
    fn take_back(&mut self, side: Side, now: Instant) {
        self.position.take_back();
        if self.position.turn() != side {
            self.position.take_back();
        }
        self.run_clock(now);
    }

    fn start_next_round(&mut self) {
        (self.round, self.round_began) = (self.round + 1, self.version);
        self.position = Position::new(self.position.rules());
        (self.end, self.answer) = (None, None);
        // The other player begins, and after a swap they have the first seat already.
        if !self.swap2.is_some_and(Swap2::is_swapped) {
            self.seats.reverse();
        }
        self.swap2 = self.swap2.map(|_| Swap2::default());
        self.clock = self.clock.as_ref().map(|clock| Clock::new(clock.control));
    }
}
