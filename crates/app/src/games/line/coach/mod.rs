//! The coach beside the board. It does one thing at a time, and only when asked: a hint, the analysis, or the
//! session's review and its exercises.

mod exercise;
mod glossary;
mod presenter;
mod reviewing;
mod study;
mod threats;

use std::time::Duration;

use exercise::Exercise;
use gridwise_core::line::coach::Advice;
use gridwise_core::{Cell, Game};
use presenter::Presenter;
pub(super) use presenter::Vocabulary;
use study::Study;

use super::training::typed_lesson;
use super::wording::coach::{Terms, has_shapes};
use super::{Command, LineGame, Options};
use crate::games::Effect;
use crate::platform::Workload;
use crate::session::{AnySession, Request, Review, Session};
use crate::store::Settings;
use crate::ui::{PieceBoard, Tone, Widget};
use crate::{Error, Result, refuse};

#[derive(Default)]
pub(super) enum Coach {
    #[default]
    Silent,
    /// For one position.
    Hint(Study),
    /// Follows the player from position to position.
    Analysis(Study),
    Exercise(Box<Exercise>),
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
            Self::Exercise(exercise) => Workload::awaited_if(exercise.is_busy()),
        }
    }

    pub fn is_analysing(&self) -> bool {
        matches!(self, Self::Analysis(_))
    }

    pub fn hint(&self) -> Option<Cell> {
        if let Self::Hint(study) = self { study.best().map(|advice| advice.cell) } else { None }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Self::Exercise(exercise) = self { Some(exercise) } else { None }
    }

    /// Stays on the position that is on the board. An analysis rests while the computer thinks.
    pub fn follow(&mut self, session: &Session<Options>) {
        let (position, is_open) = (session.game(), session.check_hint().is_ok());
        let retried = session.review().and_then(Review::retried);
        match self {
            Self::Exercise(exercise) if retried == Some(exercise.step()) => {
                exercise.follow(session)
            }
            _ if session.review().is_some() => {
                *self = Exercise::new(session).map(Box::new).map_or(Self::Silent, Self::Exercise)
            }
            Self::Exercise(_) => *self = Self::Silent,
            Self::Hint(study) if !is_open || !study.is_of(position) => *self = Self::Silent,
            Self::Analysis(study) if !is_open => *study = Study::idle(),
            Self::Analysis(study) if !study.is_of(position) => *study = Study::analysis(position),
            Self::Silent | Self::Hint(_) | Self::Analysis(_) => {}
        }
    }

    pub fn receive(&mut self, session: &mut Session<Options>, patience: Duration) -> Result<bool> {
        match self {
            Self::Silent => Ok(false),
            Self::Hint(study) | Self::Analysis(study) => {
                study.receive(patience).inspect_err(|_| *self = Self::Silent)
            }
            Self::Exercise(exercise) => exercise.receive(session, patience).inspect_err(|_| {
                session.end_review();
            }),
        }
    }

    /// On that cell, or else on the best one.
    fn advice(&self, cell: Option<Cell>) -> Result<&Advice> {
        let advice = match self {
            Self::Silent | Self::Exercise(_) => None,
            Self::Hint(study) | Self::Analysis(study) => study.of(cell).or(study.best()),
        };
        advice.ok_or_else(|| {
            Error::new("There is no line to show. Ask for a hint, the analysis or a review first.")
        })
    }
}

impl LineGame {
    pub(super) fn check_command(&self, command: Command) -> Result<()> {
        let exercise = self.coach.exercise();
        match command {
            Command::Hint if exercise.is_some() => Ok(()),
            Command::Hint => self.session.check_hint(),
            Command::Analysis => self.session.check_coach(),
            Command::ShowLine if self.session.review().is_some() => {
                self.session.check(Request::ShowLine)
            }
            Command::ShowLine | Command::ShowLineOf(_) => self.coach.advice(None).map(drop),
            Command::NextExercise if exercise.is_some_and(Exercise::has_next) => Ok(()),
            Command::NextExercise => refuse!("There is no other error to try again."),
            Command::Threats | Command::Glossary if !has_shapes(self.options().board) => {
                refuse!("That is for boards where four or more in a row win.")
            }
            Command::Threats if self.wants_threats.is_none() => {
                refuse!("Threats are not shown in this game.")
            }
            Command::Threats | Command::Glossary => Ok(()),
            Command::Lesson => self.lesson().map(drop),
        }
    }

    pub(super) fn ask_coach(
        &mut self,
        command: Command,
        settings: &Settings,
    ) -> Result<Vec<Effect>> {
        match (command, &mut self.coach) {
            (Command::Threats, _) => {
                let show_threats = !settings.show_threats;
                return Ok(vec![Effect::Apply(Settings { show_threats, ..*settings })]);
            }
            (Command::Lesson, _) => {
                return Ok(vec![Effect::Start(typed_lesson(&[self.lesson()?.name.to_string()])?)]);
            }
            (Command::Glossary, _) => {
                let dialog = glossary::dialog(Terms::new(self.options().board.k()));
                return Ok(vec![Effect::Open(Box::new(dialog))]);
            }
            (Command::Hint, Coach::Exercise(exercise)) => exercise.show_answer(&mut self.session),
            (Command::NextExercise, Coach::Exercise(exercise)) => {
                exercise.go_to_next(&mut self.session)
            }
            (Command::NextExercise, _) => {}
            (Command::Analysis, Coach::Analysis(_)) => self.coach = Coach::Silent,
            (Command::Analysis, _) => self.consult(Coach::Analysis(Study::idle())),
            (Command::Hint, _) => self.consult(Coach::Hint(Study::hint(self.session.game()))),
            (Command::ShowLine, _) if self.session.review().is_some() => {
                self.session.request(Request::ShowLine)?
            }
            (Command::ShowLine, _) => self.show_line(self.cursor())?,
            (Command::ShowLineOf(cell), _) => self.show_line(Some(cell))?,
        }
        Ok(Vec::new())
    }

    /// A person's move: a try while an exercise is unsolved, and otherwise a move of the game.
    pub(super) fn place(&mut self, cell: Cell) -> Result<()> {
        match &mut self.coach {
            Coach::Exercise(exercise) if exercise.is_right() != Some(true) => {
                exercise.try_move(&mut self.session, cell)
            }
            _ => self.session.play(cell),
        }
    }

    fn consult(&mut self, coach: Coach) {
        self.coach = coach;
        self.session.end_review();
        self.session.note_assistance();
    }

    fn show_line(&mut self, cell: Option<Cell>) -> Result<()> {
        self.session.preview(&self.coach.advice(cell)?.line);
        Ok(())
    }

    /// What the coach says. What that names is drawn on the board.
    pub(super) fn coaching(&self, board: &mut PieceBoard) -> Vec<Widget> {
        let presenter =
            &mut Presenter { board, vocabulary: &self.vocabulary, position: self.session.game() };
        let card = match &self.coach {
            Coach::Hint(study) => Some(study.hint_card(presenter)),
            Coach::Analysis(study) => study.analysis_card(presenter, self.cursor()),
            Coach::Exercise(exercise) if exercise.is_on_board(&self.session) => {
                Some(exercise.card(&self.session, presenter))
            }
            Coach::Exercise(_) => self.line_card(presenter),
            Coach::Silent if self.session.review().is_some() => {
                return self.review_widgets(presenter);
            }
            Coach::Silent => self.line_card(presenter).or_else(|| self.threat_card(presenter)),
        };
        Vec::from_iter(card)
    }

    /// While the coach's line is stepped through: all of it in numbers, and what its latest move does.
    fn line_card(&self, presenter: &mut Presenter) -> Option<Widget> {
        let (start, line) = self.session.previewed()?;
        let mut before = presenter.position.clone();
        let &cell = before.moves().last()?;
        before.take_back();
        let mut remark = presenter.voice(&before).action(cell)?;
        let number = self.session.history().step().checked_sub(start + 1)? + 1;
        let first = if number % 2 == 1 { before.turn() } else { !before.turn() };
        remark.markup.set_line(first, line);
        let title = Tone::Coach.span(format_args!("Step {number} of {}", line.len()));
        Some(Widget::Card { title, body: presenter.say(&remark, Vec::new()) })
    }
}
