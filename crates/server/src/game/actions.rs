//! Joining, leaving, resigning, choosing in an opening, and offers with their answers.

use std::time::Duration;

use gridwise_app::api::{Action, ActionRequest, Denial, Offer, Proposal};
use gridwise_core::Game as _;
use gridwise_core::line::opening::{Choice, Misstep, Opening};
use gridwise_core::line::{End, Ending, Reason, Side};

use super::{Answer, Game};

impl Game {
    pub fn act(&mut self, side: Side, request: ActionRequest, now: Duration) -> Result<(), Denial> {
        if self.is_done_already(side, &request) {
            return Ok(());
        }
        self.check(side, request.action, now)?;
        self.check_is_fresh(side, &request)?;
        self.version += 1;
        self.note_action(side, &request);
        let (seat, action) = (&mut self.seats[side as usize], request.action);
        seat.set_present(action != Action::Leave);
        seat.name = request.name.or(seat.name.take());
        match action {
            Action::Join | Action::Leave => {}
            Action::Resign => self.finish(End::resignation(side), now),
            Action::Offer(of) => self.propose(Offer { of, by: side }, now),
            Action::Accept(of) => self.settle(Offer { of, by: !side }, true, now),
            Action::Decline(of) => self.settle(Offer { of, by: !side }, false, now),
            Action::Choose(choice) => self.go_on_with(self.after_choice(side, choice, now)?, now),
        }
        Ok(())
    }

    /// The actions that would change something, joining and leaving aside.
    pub fn open_actions(&self, side: Side, now: Duration) -> Vec<Action> {
        let is_open = |&action: &Action| match action {
            Action::Join | Action::Leave => false,
            Action::Offer(of) if self.offer.is_some_and(|offer| offer.of == of) => false,
            _ => self.check(side, action, now).is_ok(),
        };
        let choices = self.opening.iter().flat_map(|opening| opening.choices(self.step()));
        Action::all().chain(choices.map(Action::Choose)).filter(is_open).collect()
    }

    fn is_done_already(&self, side: Side, request: &ActionRequest) -> bool {
        let seat = self.seat(side);
        self.was_done(side, request)
            || match request.action {
                Action::Join => {
                    seat.has_joined && (request.name.is_none() || request.name == seat.name)
                }
                Action::Leave => !seat.has_joined,
                Action::Offer(of) => self.offer == Some(Offer { of, by: side }),
                _ => false,
            }
    }

    fn check(&self, side: Side, action: Action, now: Duration) -> Result<(), Denial> {
        match action {
            Action::Join | Action::Leave => Ok(()),
            Action::Resign => self.check_is_on(now).map(drop),
            Action::Choose(choice) => self.after_choice(side, choice, now).map(drop),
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

    pub(super) fn after_choice(
        &self,
        side: Side,
        choice: Choice,
        now: Duration,
    ) -> Result<Opening, Denial> {
        let turn = self.check_is_on(now)?;
        let after =
            self.opening.ok_or(Misstep::NotOpen).and_then(|it| it.after(choice, &self.position));
        let after = after.map_err(|misstep| self.denial(misstep))?;
        if side == turn.actor { Ok(after) } else { Err(Denial::NotYourTurn) }
    }

    pub(super) fn go_on_with(&mut self, opening: Opening, now: Duration) {
        if opening.is_swapped() != self.opening.is_some_and(Opening::is_swapped) {
            self.seats.reverse();
        }
        (self.opening, self.offer, self.answer) = (Some(opening), None, None);
        self.marks.position = self.version;
        self.run_clock(now);
    }

    /// The stones of an opening stay.
    fn has_move_to_take_back(&self, side: Side) -> bool {
        let first = self.opening.map_or(Some(0), Opening::length);
        first.is_some_and(|first| (first..self.step()).any(|step| self.placer(step) == side))
    }

    fn check_offer(&self, offer: Offer, now: Duration) -> Result<(), Denial> {
        if offer.of == Proposal::Rematch {
            return self.check_rematch();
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

    fn propose(&mut self, offer: Offer, now: Duration) {
        if self.is_mutual(offer) {
            self.settle(offer, true, now);
        } else if self.seat(!offer.by).level().is_some() {
            // The computer is generous, but plays its games out.
            self.settle(offer, offer.of != Proposal::Draw, now);
        } else {
            (self.offer, self.answer, self.marks.offer) = (Some(offer), None, self.version);
        }
    }

    fn settle(&mut self, offer: Offer, is_yes: bool, now: Duration) {
        (self.offer, self.answer) = (None, Some(Answer { to: offer, is_yes }));
        self.note_answer();
        if !is_yes {
            return;
        }
        match offer.of {
            Proposal::TakeBack => self.take_back(offer.by, now),
            Proposal::Draw => {
                self.finish(End { result: Ending::Draw, reason: Reason::Agreement }, now)
            }
            Proposal::Rematch => self.start_next_round(),
        }
    }

    /// Takes back `side`'s last move, and the reply to it if there is one.
    fn take_back(&mut self, side: Side, now: Duration) {
        self.position.take_back();
        if self.position.turn() != side {
            self.position.take_back();
        }
        self.marks.position = self.version;
        self.run_clock(now);
    }
}
