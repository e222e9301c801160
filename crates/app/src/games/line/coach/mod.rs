//! The coach beside the board. It does one thing at a time, and only when asked: a hint, the analysis, or the
//! session's review.

mod reviewing;
mod study;

use std::time::Duration;

use gridwise_core::Cell;
use gridwise_core::line::coach::Advice;
use study::Study;

use super::{Command, LineGame, Options};
use crate::platform::Workload;
use crate::session::{AnySession, Request, Session};
use crate::ui::{Look, PieceBoard, Widget};
use crate::{Error, Result};

#[derive(Default)]
pub(super) enum Coach {
    #[default]
    Silent,
    /// For one position.
    Hint(Study),
    /// Follows the player from position to position.
    Analysis(Study),
}

impl Coach {
    pub fn workload(&self) -> Workload {
        match self {
            Self::Silent => Workload::Idle,
            // An analysis goes on deepening long after it has something to say.
            Self::Analysis(study) if study.is_busy() && study.has_had_time() => {
                Workload::Background
            }
            Self::Hint(study) | Self::Analysis(study) => Workload::awaited_if(study.is_busy()),
        }
    }

    pub fn is_analysing(&self) -> bool {
        matches!(self, Self::Analysis(_))
    }

    pub fn hint(&self) -> Option<Cell> {
        if let Self::Hint(study) = self { study.best().map(|advice| advice.cell) } else { None }
    }

    /// Stays on the position that is on the board. An analysis rests while the computer thinks.
    pub fn follow(&mut self, session: &Session<Options>) {
        let (position, is_open) = (session.game(), session.check_hint().is_ok());
        match self {
            _ if session.review().is_some() => *self = Self::Silent,
            Self::Hint(study) if !is_open || !study.is_of(position) => *self = Self::Silent,
            Self::Analysis(study) if !is_open => *study = Study::idle(),
            Self::Analysis(study) if !study.is_of(position) => *study = Study::analysis(position),
            Self::Silent | Self::Hint(_) | Self::Analysis(_) => {}
        }
    }

    pub fn receive(&mut self, patience: Duration) -> Result<bool> {
        let (Self::Hint(study) | Self::Analysis(study)) = self else { return Ok(false) };
        study.receive(patience).inspect_err(|_| *self = Self::Silent)
    }

    /// On that cell, or else on the best one.
    fn advice(&self, cell: Option<Cell>) -> Result<&Advice> {
        let advice = match self {
            Self::Silent => None,
            Self::Hint(study) | Self::Analysis(study) => study.of(cell).or(study.best()),
        };
        advice.ok_or_else(|| {
            Error::new("There is no line to show. Ask for a hint, the analysis or a review first.")
        })
    }
}

impl LineGame {
    pub(super) fn check_command(&self, command: Command) -> Result<()> {
        match command {
            Command::Hint => self.session.check_hint(),
            Command::Analysis => self.session.check_coach(),
            Command::ShowLine if self.session.review().is_some() => {
                self.session.check(Request::ShowLine)
            }
            Command::ShowLine | Command::ShowLineOf(_) => self.coach.advice(None).map(drop),
        }
    }

    pub(super) fn ask_coach(&mut self, command: Command) -> Result<()> {
        self.coach = match command {
            Command::Analysis if self.coach.is_analysing() => Coach::Silent,
            Command::Analysis => Coach::Analysis(Study::idle()),
            Command::Hint => Coach::Hint(Study::hint(self.session.game())),
            Command::ShowLine if self.session.review().is_some() => {
                return self.session.request(Request::ShowLine);
            }
            Command::ShowLine => return self.show_line(self.cursor()),
            Command::ShowLineOf(cell) => return self.show_line(Some(cell)),
        };
        self.session.end_review();
        self.session.note_assistance();
        Ok(())
    }

    fn show_line(&mut self, cell: Option<Cell>) -> Result<()> {
        self.session.preview(&self.coach.advice(cell)?.line);
        Ok(())
    }

    pub(super) fn mark_coaching(&self, board: &mut PieceBoard) {
        match &self.coach {
            Coach::Silent => self.mark_review(board),
            Coach::Hint(study) => study.mark(board, false),
            Coach::Analysis(study) => study.mark(board, true),
        }
    }

    pub(super) fn coaching(&self, look: Look) -> Vec<Widget> {
        match &self.coach {
            Coach::Silent => self.review_widgets(look),
            Coach::Hint(study) => vec![study.hint_card(look)],
            Coach::Analysis(study) => Vec::from_iter(study.analysis_card(look, self.cursor())),
        }
    }
}
