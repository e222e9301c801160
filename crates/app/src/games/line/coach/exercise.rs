//! "Try again": the player looks for a better move than an error of the review's.
//!
//! A try is previewed while it is judged. A wrong one stays a preview, which holds its refutation. A right one joins
//! the game as a variation, from which play can go on.

use gridwise_core::line::Position;
use gridwise_core::line::coach::{self, Grade, Miss};
use gridwise_core::{Budget, Cell, Game, Stop};
use serde::{Deserialize, Serialize};

use super::Command;
use super::presenter::Presenter;
use crate::games::line::game::{LineOptions, LineSession};
use crate::games::line::wording::coach::{Remark, has_shapes};
use crate::games::line::wording::{side, the_place};
use crate::platform::{Job, Poll, Task};
use crate::session::{Kind, Request, Travel};
use crate::ui::{Button, Look, Tone, Widget};
use crate::{Error, Result};

pub struct Exercise {
    /// The number of the move, from 1.
    pub step: usize,
    /// Before that move.
    position: Position,
    error: Grade,
    /// The same side's other errors that have not been tried, the next one first.
    waiting: Vec<usize>,
    attempt: Option<(Cell, Attempt)>,
}

enum Attempt {
    Judging(Job<Grade>),
    Judged(Grade),
    /// The player gave up, and this is the coach's move.
    Answer,
}

/// Judges a move in place of an error.
#[derive(Serialize, Deserialize)]
pub struct Retry {
    position: Position,
    error: Grade,
    cell: Cell,
}

impl Task for Retry {
    type Answer = Grade;

    fn run(self, stop: Stop, answer: &dyn Fn(Grade)) -> Result<()> {
        let budget = Budget { stop, ..Budget::default() };
        let grade = coach::retry(&self.position, &self.error, self.cell, &budget);
        grade.map(answer).ok_or_else(|| Error::new("The coach could not judge that move."))
    }
}

impl Exercise {
    /// Of the error that the session has just gone back to.
    pub fn new(session: &LineSession) -> Option<Self> {
        let review = session.review()?;
        let step = review.retried?;
        let error = review.grades.get(step - 1)?.clone();
        let is_alike = |other: &usize| {
            review.grades[other - 1].side == error.side && review.is_mistake_at(other)
        };
        let waiting = (step + 1..=review.grades.len()).chain(1..step).filter(is_alike).collect();
        Some(Self { step, position: session.game().clone(), error, waiting, attempt: None })
    }

    pub fn has_next(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether the last try was a good one; none until one has been judged.
    pub fn is_right(&self) -> Option<bool> {
        let (_, Attempt::Judged(grade)) = self.attempt.as_ref()? else { return None };
        Some(!grade.verdict.is_error())
    }

    /// Forgets a try that the player has stepped back from.
    pub fn follow(&mut self, session: &LineSession) {
        let on_board = session.game().moves().get(self.position.moves().len());
        self.attempt.take_if(|(cell, _)| on_board != Some(cell));
    }

    pub fn try_move(&mut self, session: &mut LineSession, cell: Cell) -> Result<()> {
        let position = &self.position;
        position.clone().play(&cell).map_err(|refusal| LineOptions::explain(position, refusal))?;
        let job = Job::start(Retry { position: position.clone(), error: self.error.clone(), cell });
        self.preview(session, &[cell]);
        self.attempt = Some((cell, Attempt::Judging(job)));
        Ok(())
    }

    pub fn show_answer(&mut self, session: &mut LineSession) {
        if let Some(better) = &self.error.better {
            self.preview(session, &better.line);
            self.attempt = Some((better.cell, Attempt::Answer));
        }
    }

    pub fn go_to_next(&mut self, session: &mut LineSession) {
        let Some((&step, rest)) = self.waiting.split_first() else { return };
        session.retry(step);
        if let Some(next) = Self::new(session) {
            *self = Self { waiting: rest.to_vec(), ..next };
        }
    }

    pub fn poll(&mut self, session: &mut LineSession, poll: &mut Poll) -> Result<()> {
        let Some((_, Attempt::Judging(job))) = &mut self.attempt else { return Ok(()) };
        let Some(grade) = job.finish(poll)? else { return Ok(()) };
        let cell = grade.played.cell;
        if grade.verdict.is_error() {
            self.preview(session, &grade.played.line);
        } else {
            session.retry(self.step);
            session.play_in_review(cell)?;
        }
        self.attempt = Some((cell, Attempt::Judged(grade)));
        Ok(())
    }

    fn preview(&self, session: &mut LineSession, line: &[Cell]) {
        session.retry(self.step);
        session.preview(line);
    }

    /// Whether the board shows the position itself or the try, and not a later move of its line.
    pub fn is_on_board(&self, session: &LineSession) -> bool {
        session.history().step() <= self.step
    }

    pub(super) fn card(&self, session: &LineSession, presenter: &mut Presenter) -> Widget {
        let voice = presenter.voice(&self.position);
        let give_up = Button::new("Solution", Command::Hint);
        let step_on =
            session.history().can_redo().then(|| Button::new("Next move", Travel::Forward));
        let play_on = session.is_computers_turn().then(|| Button::new("Play on", Request::GoOn));
        let (title, remark, buttons) = match self.attempt.as_ref().map(|(_, attempt)| attempt) {
            None => (Tone::Coach.span("Your move"), self.task(voice.look), vec![give_up]),
            Some(Attempt::Judging(_)) => {
                (Tone::Coach.span("Your move"), "Looking...".to_owned().into(), Vec::new())
            }
            Some(Attempt::Judged(grade)) if grade.verdict.is_error() => {
                let buttons = step_on.into_iter().chain([give_up]).collect();
                (Tone::Bad.span("Not yet: try another"), voice.fault(grade), buttons)
            }
            Some(Attempt::Judged(grade)) => {
                (Tone::Good.span("Right"), voice.advice(&grade.played), Vec::from_iter(play_on))
            }
            Some(Attempt::Answer) => {
                let answer = self.error.better.as_ref().unwrap_or(&self.error.played);
                (Tone::Coach.span("The answer"), voice.advice(answer), Vec::from_iter(step_on))
            }
        };
        if self.is_right() != Some(true) {
            presenter.board.to_place = Some(self.error.side);
        }
        Widget::Card { title, body: presenter.say(&remark, buttons) }
    }

    fn task(&self, look: Look) -> Remark {
        let (board, played) = (self.position.rules().shape(), self.error.played.cell);
        let task = match self.error.miss() {
            Some(Miss::Win) => " and missed a win. Find it.",
            Some(Miss::Defence) => ", which loses. Find a defence.",
            None => ". Find a better move.",
        };
        let (mover, place) = (side(self.error.side, look), the_place(played, board));
        let mut remark = Remark::from(format!("Here {mover} played {place}{task}"));
        remark.markup.key_points.extend(has_shapes(board).then_some(played));
        remark
    }
}
