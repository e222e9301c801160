//! The ways through a review: into it, from one mistake to the next, and back to the game.

use super::review::CoachLine;
use super::{Kind, Message, Mode, Review, Session};
use crate::Result;
use crate::platform::Poll;

impl<K: Kind> Mode<K> {
    fn review(&self) -> Option<&Review<K>> {
        match self {
            Self::Play => None,
            Self::Review(review) => Some(review),
            Self::Preview(preview) => preview.return_to.review(),
        }
    }

    /// The mode that a preview returns to, or else this one.
    fn beneath(&mut self) -> &mut Self {
        match self {
            Self::Preview(preview) => &mut preview.return_to,
            Self::Play | Self::Review(_) => self,
        }
    }
}

impl<K: Kind> Session<K> {
    /// Also while one of its lines is being previewed.
    pub fn review(&self) -> Option<&Review<K>> {
        self.mode.review()
    }

    pub fn end_review(&mut self) {
        *self.mode.beneath() = Mode::Play;
    }

    /// Whether the board shows the coach's line or, in a review, an exercise or any other line than the reviewed one.
    pub fn is_away(&self) -> bool {
        match &self.mode {
            Mode::Play => false,
            Mode::Review(review) => !review.covers(&self.history) || review.retried.is_some(),
            Mode::Preview(_) => true,
        }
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
        self.mode = Mode::Review(review);
        self.note_assistance();
        Ok(())
    }

    pub(super) fn receive_review(&mut self, poll: &mut Poll) {
        let Mode::Review(review) = self.mode.beneath() else { return };
        let kept = match review.receive(poll) {
            Ok(true) => self.keep_review(),
            other => other.map(drop),
        };
        if let Err(error) = kept {
            self.end_review();
            self.tell(Message::Failure(error));
        }
    }

    pub(super) fn go_to_next_mistake(&mut self) {
        if let Some(step) = self.review().and_then(Review::next_mistake) {
            self.go_to_reviewed(step);
        }
    }

    pub(super) fn show_coach_line(&mut self) {
        if let Some(CoachLine { step, start, moves }) = self.review().and_then(Review::coach_line) {
            self.go_to_reviewed(step);
            self.preview_from(start, &moves);
        }
    }

    pub(super) fn try_again(&mut self) {
        if let Some(step) = self.review().and_then(Review::mistake) {
            self.retry(step);
        }
    }

    /// Goes to just before a move of the review, for the player to look for a better one.
    pub fn retry(&mut self, step: usize) {
        self.go_to_reviewed(step - 1);
        if let Mode::Review(review) = &mut self.mode {
            review.retried = Some(step);
        }
    }

    pub(super) fn back_to_game(&mut self) {
        self.end_preview();
        if let Some(review) = self.review()
            && self.is_away()
        {
            self.go_to_reviewed(review.retried.unwrap_or(review.step()));
        }
    }

    fn go_to_reviewed(&mut self, step: usize) {
        if let Mode::Review(review) = self.mode.beneath()
            && let Some(&end) = review.nodes.last()
        {
            (review.shows_summary, review.retried) = (false, None);
            self.follow(end, step);
        }
    }
}
