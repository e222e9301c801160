//! The coach beside the board.
//!
//! It does one thing at a time, and only when asked: a hint, the analysis, or the session's review and its exercises.
//! Core finds the facts, in a task. They are worded each time that they are shown, and what the words name is drawn on
//! the board.

mod advice;
mod exercise;
pub mod facts;
mod glossary;
mod grading;
mod learning;
mod presenter;
mod pupil;
mod review;
mod reviewing;
mod search;
mod threats;

pub use advice::{Analyse, Hint};
use exercise::Exercise;
pub use exercise::Retry;
pub use grading::{Grader, Grading, check_reviewable, grade_line, opening_stones};
use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::{Advice, Assessment};
use gridwise_core::{Cell, Game};
use presenter::{Presenter, Vocabulary};
pub use review::{WordedReview, title};
pub use search::Search;

use super::game::LineSession;
use super::wording::coach::has_shapes;
use crate::games::{Context, Effect, Start};
use crate::platform::Poll;
use crate::session::{AnySession, Request, Travel};
use crate::store::Settings;
use crate::ui::{Button, Look, PieceBoard, Tone, Widget};
use crate::{Error, Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// In an exercise, its answer.
    Hint,
    /// Switch the analysis on or off.
    Analysis,
    /// Step into the line of the reviewed move, the candidate under the cursor, or else the best one.
    ShowLine,
    ShowLineOf(Cell),
    /// From one error that is tried again to the same side's next.
    NextExercise,
    /// Switch the marks on fours and open threes on or off.
    Threats,
    Glossary,
    /// Open the lesson on what the review says to practise.
    Lesson,
}

crate::commands!(Command);

#[derive(Default)]
pub struct Coach {
    doing: Doing,
    vocabulary: Vocabulary,
    /// In a puzzle they would give the answer away, and against a friend they would be unfair.
    offers_threats: bool,
    /// As of the last poll, so that what a review has found is kept only once.
    has_finished_review: bool,
    /// The player's, while a review is open.
    strength: Option<Strength>,
}

#[derive(Default)]
enum Doing {
    #[default]
    Nothing,
    /// For one position.
    Hint(Search<Assessment>),
    /// Follows the player from position to position, and rests while the computer thinks.
    Analysis(Option<Search<Assessment>>),
    Exercise(Box<Exercise>),
}

impl Coach {
    pub fn with_threats() -> Self {
        Self { offers_threats: true, ..Self::default() }
    }

    pub fn rest(&mut self) {
        self.doing = Doing::Nothing;
    }

    pub fn is_analysing(&self) -> bool {
        matches!(self.doing, Doing::Analysis(_))
    }

    pub fn hint(&self) -> Option<Cell> {
        let Doing::Hint(search) = &self.doing else { return None };
        Some(search.advice().first()?.cell)
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Doing::Exercise(exercise) = &self.doing { Some(exercise) } else { None }
    }

    pub fn check(&self, command: Command, session: &LineSession) -> Result<()> {
        match command {
            Command::Hint if self.exercise().is_some() => Ok(()),
            Command::Hint => session.check_hint(),
            Command::Analysis => session.check_coach(),
            Command::ShowLine if session.review().is_some() => session.allows(Request::ShowLine),
            Command::ShowLine | Command::ShowLineOf(_) => self.advice(None).map(drop),
            Command::NextExercise if self.exercise().is_some_and(Exercise::has_next) => Ok(()),
            Command::NextExercise => refuse!("There is no other mistake to try again."),
            Command::Threats | Command::Glossary if !has_shapes(session.options().board) => {
                refuse!("That is for boards where four or more in a row win.")
            }
            Command::Threats if !self.offers_threats => {
                refuse!("Threats are not shown in this game.")
            }
            Command::Threats | Command::Glossary => Ok(()),
            Command::Lesson => self.lesson(session).map(drop),
        }
    }

    pub fn handle(
        &mut self,
        command: Command,
        session: &mut LineSession,
        cursor: Option<Cell>,
        settings: &Settings,
    ) -> Result<Effect> {
        match (command, &mut self.doing) {
            (Command::Threats, _) => {
                let show_threats = !settings.show_threats;
                return Ok(Effect::Apply(Settings { show_threats, ..*settings }));
            }
            (Command::Lesson, _) => {
                let words = vec!["lesson".into(), self.lesson(session)?.name.into()];
                return Ok(Effect::Start(Start::Typed(words)));
            }
            (Command::Glossary, _) => {
                return Ok(glossary::dialog(session.options().board, settings).into());
            }
            (Command::Hint, Doing::Exercise(exercise)) => exercise.show_answer(session),
            (Command::NextExercise, Doing::Exercise(exercise)) => exercise.go_to_next(session),
            (Command::NextExercise, _) => {}
            (Command::Analysis, Doing::Analysis(_)) => self.rest(),
            (Command::Analysis, _) => self.consult(Doing::Analysis(None), session),
            (Command::Hint, _) => {
                self.consult(Doing::Hint(Search::start(session.game(), Hint)), session)
            }
            (Command::ShowLine, _) if session.review().is_some() => {
                session.request(Request::ShowLine)?
            }
            (Command::ShowLine, _) => session.preview(&self.advice(cursor)?.line),
            (Command::ShowLineOf(cell), _) => session.preview(&self.advice(Some(cell))?.line),
        }
        Ok(Effect::Done)
    }

    /// A person's move: a try while an exercise is unsolved, and otherwise a move of the game.
    pub fn place(&mut self, cell: Cell, session: &mut LineSession) -> Result<()> {
        match &mut self.doing {
            Doing::Exercise(it) if it.is_right() != Some(true) => it.try_move(session, cell),
            _ => session.play(cell),
        }
    }

    fn consult(&mut self, doing: Doing, session: &mut LineSession) {
        self.doing = doing;
        session.end_review();
        session.note_assistance();
    }

    /// On that cell, or else on the best one.
    fn advice(&self, cell: Option<Cell>) -> Result<&Advice> {
        let advice = match &self.doing {
            Doing::Hint(search) | Doing::Analysis(Some(search)) => {
                search.on(cell).or(search.advice().first())
            }
            _ => None,
        };
        advice.ok_or_else(|| {
            Error::new("There is no line to show. Ask for a hint, the analysis or a review first.")
        })
    }

    pub fn poll(
        &mut self,
        session: &mut LineSession,
        poll: &mut Poll,
        context: Context,
    ) -> Result<()> {
        self.follow_review(session, context)?;
        if context.settings.show_threats
            && self.has_threats(session)
            && session.history().step() > 0
        {
            session.note_assistance();
        }
        self.follow(session);
        let received = match &mut self.doing {
            Doing::Nothing | Doing::Analysis(None) => Ok(()),
            Doing::Hint(search) => search.poll(poll, std::time::Duration::MAX),
            Doing::Analysis(Some(search)) => search.poll(poll, advice::FIRST_LOOK),
            Doing::Exercise(exercise) => {
                exercise.poll(session, poll).inspect_err(|_| session.end_review())
            }
        };
        received.inspect_err(|_| self.rest())
    }

    /// Fits the review to the player, and keeps what it has found once it is finished.
    fn follow_review(&mut self, session: &mut LineSession, context: Context) -> Result<()> {
        let own = || Some(pupil::strength(session, context.archive?));
        self.strength = session.review().and_then(|_| self.strength.or_else(own));
        let is_finished = session.review().is_some_and(|review| review.summary.is_some());
        let strength = self.strength.filter(|_| is_finished);
        let is_news = !std::mem::replace(&mut self.has_finished_review, strength.is_some());
        let Some(strength) = strength.filter(|_| is_news) else { return Ok(()) };
        if let Some(guide) = self.worded(session, Look::Marks).map(|worded| worded.guide()) {
            session.guide_review(guide);
        }
        if session.file.is_scratch { Ok(()) } else { learning::learn(session, strength) }
    }

    /// Stays on the position that is on the board.
    fn follow(&mut self, session: &LineSession) {
        let (position, is_open) = (session.game(), session.check_hint().is_ok());
        let retried = session.review().and_then(|review| review.retried);
        match &mut self.doing {
            Doing::Exercise(exercise) if retried == Some(exercise.step) => exercise.follow(session),
            _ if session.review().is_some() => {
                self.doing =
                    Exercise::new(session).map(Box::new).map_or(Doing::Nothing, Doing::Exercise)
            }
            Doing::Hint(search) if is_open && search.position == *position => {}
            Doing::Analysis(Some(search)) if is_open && search.position == *position => {}
            Doing::Analysis(search) => *search = is_open.then(|| Search::start(position, Analyse)),
            _ => self.rest(),
        }
    }

    /// What the coach says. What that names is drawn on the board.
    pub fn speak(
        &self,
        session: &LineSession,
        board: &mut PieceBoard,
        settings: &Settings,
    ) -> Vec<Widget> {
        let cursor = board.cursor;
        let presenter =
            &mut Presenter { board, vocabulary: &self.vocabulary, position: session.game() };
        Vec::from_iter(match &self.doing {
            Doing::Hint(search) => Some(search.hint_card(presenter)),
            Doing::Analysis(search) => {
                search.as_ref().map(|it| it.analysis_card(presenter, cursor))
            }
            Doing::Exercise(it) if it.is_on_board(session) => Some(it.card(session, presenter)),
            Doing::Nothing if session.review().is_some() => {
                return self.review_widgets(session, presenter);
            }
            Doing::Nothing if self.has_threats(session) => Some(threats::card(presenter, settings)),
            Doing::Nothing | Doing::Exercise(_) => line_card(session, presenter),
        })
    }

    /// The way on and the way back, while the board is the coach's and not the game's.
    pub fn offer(&self, session: &LineSession) -> Option<Vec<Button>> {
        let onward = match self.exercise() {
            Some(exercise) if exercise.is_on_board(session) => {
                let next = Button::new("Next mistake", Command::NextExercise);
                exercise.has_next().then(|| next.primary(exercise.is_right() == Some(true)))
            }
            None if !session.is_away() => return session.review().map(|_| Vec::new()),
            _ => Some(Button::new("Next move", Travel::Forward)),
        };
        Some(onward.into_iter().chain([Button::new("Back to game", Request::BackToGame)]).collect())
    }
}

/// While the coach's line is stepped through: all of it in numbers, and what its latest move does.
fn line_card(session: &LineSession, presenter: &mut Presenter) -> Option<Widget> {
    let (start, line) = session.previewed()?;
    let mut before = presenter.position.clone();
    let &cell = before.moves().last()?;
    before.take_back();
    let mut remark = presenter.voice(&before).action(cell)?;
    let number = session.history().step().checked_sub(start + 1)? + 1;
    let first = if number % 2 == 1 { before.turn() } else { !before.turn() };
    remark.markup.set_line(first, line);
    let title = Tone::Coach.span(format_args!("Step {number} of {}", line.len()));
    Some(Widget::Card { title, body: presenter.say(&remark, Vec::new()) })
}
