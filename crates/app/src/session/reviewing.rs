//! The ways through a review: into it, from one mistake to the next, and back to the game.

use super::{Guide, Kind, Message, Move, Review, Session};
use crate::platform::Poll;
use crate::{Error, Result};

impl<K: Kind> Session<K> {
    /// Also while one of its lines is being previewed.
    pub fn review(&self) -> Option<&Review<K>> {
        self.review.as_ref()
    }

    pub fn guide_review(&mut self, guide: Guide) {
        if let Some(review) = &mut self.review {
            review.guide = Some(guide);
        }
    }

    pub fn end_review(&mut self) {
        self.review = None;
    }

    /// Whether the board shows the coach's line or, in a review, an exercise or any other line than the reviewed one.
    pub fn is_away(&self) -> bool {
        let is_away =
            |review: &Review<K>| !review.covers(&self.history) || review.retried.is_some();
        self.preview.is_some() || self.review().is_some_and(is_away)
    }

    /// False once the player has switched to another of the game's lines.
    pub fn reviews_this_line(&self) -> bool {
        self.review()
            .is_some_and(|review| self.history.line_nodes().eq(review.nodes.iter().copied()))
    }

    /// Of the whole current line. A review of it that was saved is not made again.
    pub(super) fn start_review(&mut self) -> Result<()> {
        let mut review = Review::new(&self.history, self.reviewer.clone()?);
        match self.recall_review(&review.nodes) {
            Some((grades, summary)) => (review.grades, review.summary) = (grades, Some(summary)),
            None => {
                let line = Vec::from_iter(self.history.line().cloned());
                review.job = self.reviewer.clone()?.review(self.options.start()?, &line)?;
            }
        }
        (self.review, self.preview) = (Some(review), None);
        self.note_assistance();
        Ok(())
    }

    pub(super) fn receive_review(&mut self, poll: &mut Poll) {
        let Some(review) = &mut self.review else { return };
        let kept = match review.receive(poll) {
            Ok(true) => self.keep_review(),
            other => other.map(drop),
        };
        if let Err(error) = kept {
            self.end_review();
            self.tell(Message::Failure(error));
        }
    }

    fn review_for(&self, purpose: &str) -> Result<&Review<K>> {
        self.review()
            .ok_or_else(|| Error::new(format_args!("Review the game first, to {purpose}.")))
    }

    pub(super) fn next_mistake(&self) -> Result<usize> {
        let review = self.review_for("find its mistakes")?;
        let first = if review.shows_summary { review.lead() } else { None };
        let onwards = (review.step + 1..=review.length()).chain(1..=review.step);
        let next = first.into_iter().chain(onwards).find(|step| review.is_mistake_at(step));
        next.ok_or_else(|| Error::new("The review has found no mistake."))
    }

    /// The step of the mistake to try again.
    pub(super) fn mistake(&self) -> Result<usize> {
        let review = self.review_for("find a move to try again")?;
        let mut steps = review.subject().into_iter().chain(review.lead());
        let mistake = review.retried.or_else(|| steps.find(|step| review.is_mistake_at(step)));
        mistake.ok_or_else(|| Error::new("The review has no mistake to try again."))
    }

    /// The step that is being spoken of, the step after which the coach's line comes, and its moves. There is none
    /// while a mistake is tried again, since it would give the answer away.
    pub(super) fn coach_line(&self) -> Result<(usize, usize, Vec<Move<K>>)> {
        let review = self.review_for("see the coach's lines")?;
        match review.subject().and_then(|step| Some((step, review.outline_at(step)?))) {
            Some((step, outline)) if !outline.line.is_empty() && review.retried.is_none() => {
                Ok((step, step - usize::from(outline.replaces_move), outline.line))
            }
            _ => Err(Error::new("The coach has no line to show for this move.")),
        }
    }

    /// Goes to just before a move of the review, for the player to look for a better one.
    pub fn retry(&mut self, step: usize) {
        self.go_to_reviewed(step - 1);
        if let Some(review) = &mut self.review {
            review.retried = Some(step);
        }
    }

    pub(super) fn back_to_game(&mut self) {
        self.preview = None;
        if let Some(review) = self.review()
            && self.is_away()
        {
            self.go_to_reviewed(review.retried.unwrap_or(review.step()));
        }
    }

    /// Makes the reviewed line the current one, and stands on one of its steps.
    pub(super) fn go_to_reviewed(&mut self, step: usize) {
        self.preview = None;
        if let Some(review) = &mut self.review
            && let Some(&end) = review.nodes.last()
        {
            (review.shows_summary, review.retried, review.step) = (false, None, step);
            self.history.go_to(end);
            self.history.jump(step);
            self.arrive();
        }
    }
}
