//! The controller of the Train tab: it has each move judged, and keeps the score.
//!
//! The board is a table with a scratch session. Until the exercise is finished the trainer decides which line stands on
//! it; then the player may analyse there as in any game.

use std::time::Duration;

use gridwise_core::line::puzzle::{Attempt, Refutation, Verdict};
use gridwise_core::line::{Position, Shape};
use gridwise_core::{Cell, Game, Stop};
use serde::{Deserialize, Serialize};

use super::commands::Command;
use super::dialogs::Choice;
use super::exercise::{Exercise, Source};
use super::hints::Hint;
use super::link;
use super::{Course, Lesson, TRAIN, dialogs, first_page};
use crate::games::line::coach::{self, Coach};
use crate::games::line::game::{LineOptions, LineSession, Role};
use crate::games::line::parts::{StopTyping, Table};
use crate::games::line::progress::{Ledger, MistakeId, Score};
use crate::games::line::wording::refusal;
use crate::games::{Context, Controller, Effect, Report, Scene, Shareable, Start};
use crate::platform::{self, Job, Poll, Task};
use crate::session::{AnySession, GO_TO_LATEST, Message, Request};
use crate::store::Store;
use crate::ui::{Action, Input, Keymap, Page, pasted_line};
use crate::{Result, refuse};

/// A verdict that is this close is waited for, so that quick play is never refused.
const GRACE: Duration = Duration::from_millis(100);

pub(super) struct Trainer {
    pub table: Table,
    pub ledger: Ledger,
    pub course: Course,
    pub exercise: Exercise,
    pub attempt: Attempt,
    pub stage: Stage,
    pub hint: Option<Hint>,
    /// The best that this try can still score; none once it is scored.
    prospect: Option<Score>,
    /// The rating before the score changed it.
    pub rating_before: Option<u16>,
    judging: Job<(Attempt, Verdict)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stage {
    Solving,
    Judging(Cell),
    /// The move has this refutation, or else it wins too slowly or is estimated to be weaker.
    Missed(Cell, Option<Refutation>),
    Solved,
    /// The player has given up, and sees the solution.
    Shown,
    Analysing,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Judge(Attempt, Cell);

impl Task for Judge {
    type Answer = (Attempt, Verdict);

    fn run(mut self, _: Stop, answer: &dyn Fn(Self::Answer)) -> Result<()> {
        let verdict = self.0.play(self.1)?;
        answer((self.0, verdict));
        Ok(())
    }
}

impl From<Course> for Start {
    fn from(course: Course) -> Self {
        Self::new(move |store| Trainer::new(Ledger::open(store), course))
    }
}

pub(super) fn table_for(start: &Position, store: &Store) -> Result<Table> {
    let options = LineOptions {
        side: start.turn(),
        role: Role::Copy,
        ..LineOptions::study_of(&start.to_setup())
    };
    Ok(Table::new(LineSession::scratch(store, options, TRAIN.name)?, Coach::default()))
}

impl Trainer {
    fn new(mut ledger: Ledger, course: Course) -> Result<Self> {
        let begun = course.begin(ledger.progress(), None);
        let (course, exercise) = begun.map_err(|error| ledger.troubles.pop().unwrap_or(error))?;
        Ok(Self {
            table: table_for(&exercise.puzzle.start, &ledger.store)?,
            attempt: exercise.attempt.clone(),
            ledger,
            course,
            exercise,
            stage: Stage::Solving,
            hint: None,
            prospect: Some(Score::Clean),
            rating_before: None,
            judging: Job::default(),
        })
    }

    fn begin(&mut self, course: Course) -> Result<()> {
        self.ledger.sync();
        let (course, exercise) =
            course.begin(self.ledger.progress(), Some(self.exercise.source))?;
        let mut table = table_for(&exercise.puzzle.start, &self.ledger.store)?;
        if self.table.pointer.typed.is_some() && table.options().board != Shape::TIC_TAC_TOE {
            table.pointer.typed = Some(String::new());
        }
        self.table = table;
        (self.course, self.attempt, self.exercise) = (course, exercise.attempt.clone(), exercise);
        (self.hint, self.prospect, self.rating_before) = (None, Some(Score::Clean), None);
        self.enter(Stage::Solving)
    }

    /// The right moves so far, and their replies.
    pub fn played(&self) -> &[Cell] {
        self.attempt.position().moves()
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Shown | Stage::Analysing)
    }

    pub fn mistake(&self) -> Option<MistakeId> {
        if let Source::Mistake { id, .. } = self.exercise.source { Some(id) } else { None }
    }

    /// Puts the line of a stage on the board.
    fn enter(&mut self, stage: Stage) -> Result<()> {
        let (played, known) = (self.played(), self.played().len());
        let (line, step) = match &stage {
            Stage::Solving | Stage::Solved => (played.to_vec(), known),
            &Stage::Judging(cell) | &Stage::Missed(cell, None) => {
                ([played, &[cell]].concat(), known + 1)
            }
            &Stage::Missed(cell, Some(ref refutation)) => {
                ([played, &[cell], refutation.line()].concat(), known + 2)
            }
            Stage::Shown => (self.exercise.puzzle.solution.clone(), 1),
            Stage::Analysing => (self.table.session.history().line().copied().collect(), 0),
        };
        self.judging.cancel();
        self.table.coach.rest();
        self.stage = stage;
        self.table.session.set_line(&line, step)
    }

    /// Whatever the board shows of a miss, the next move is made in the puzzle's position.
    fn try_move(&mut self, input: &Input) -> Result<()> {
        self.receive_verdict(&mut Poll::new(GRACE))?;
        match self.stage {
            Stage::Missed(..) => {}
            Stage::Solving if !self.table.session.history().can_redo() => {}
            Stage::Solving => refuse!("{GO_TO_LATEST}"),
            Stage::Judging(_) => refuse!("Wait a moment: your move is being judged."),
            Stage::Solved | Stage::Shown | Stage::Analysing => {
                refuse!("This one is finished. Analyse it, or go on to the next.")
            }
        }
        let mut position = self.attempt.position().clone();
        let Some(cell) = self.table.pointer.read(input, &position)? else {
            return self.enter(Stage::Solving);
        };
        position.play(&cell).map_err(|it| refusal(it, self.table.options().board))?;
        self.enter(Stage::Judging(cell))?;
        self.judging = Job::start(Judge(self.attempt.clone(), cell));
        Ok(())
    }

    fn receive_verdict(&mut self, poll: &mut Poll) -> Result<()> {
        let Stage::Judging(cell) = self.stage else { return Ok(()) };
        let (attempt, verdict) = match self.judging.finish(poll) {
            Ok(None) => return Ok(()),
            Ok(Some(judged)) => judged,
            Err(error) => return self.enter(Stage::Solving).and(Err(error)),
        };
        if let Some(miss) = self.estimated_miss(cell, &verdict) {
            return self.enter(miss);
        }
        self.attempt = attempt;
        let stage = match verdict {
            Verdict::Right(_) => {
                self.hint = None;
                Stage::Solving
            }
            Verdict::Slower => Stage::Missed(cell, None),
            Verdict::Wrong(refutation) => {
                self.score(Score::Failed);
                Stage::Missed(cell, Some(refutation))
            }
            Verdict::Solved => {
                self.score(self.prospect.unwrap_or(Score::Failed));
                if let Source::Shipped { daily: Some(date), .. } = self.exercise.source {
                    self.ledger.record(move |progress| _ = progress.dailies.insert(date));
                }
                self.note_step_played();
                Stage::Solved
            }
        };
        self.enter(stage)
    }

    /// In an estimated step the lesson's lists decide. The judge only adds the proof if another move loses.
    fn estimated_miss(&self, cell: Cell, verdict: &Verdict) -> Option<Stage> {
        let (lesson, step) = self.exercise.estimated_step()?;
        if let Some(wrong) = step.wrong.iter().find(|wrong| lesson.lists(&wrong.moves, cell)) {
            return Some(Stage::Missed(cell, wrong.reply.map(Refutation::Unproven)));
        }
        let is_between = *verdict == Verdict::Solved && !lesson.lists(&step.answers, cell);
        is_between.then_some(Stage::Missed(cell, None))
    }

    /// Only the first score of a try counts. It is saved at once, so that leaving cannot undo a failure.
    fn score(&mut self, score: Score) {
        if self.prospect.take().is_none() {
            return;
        }
        let today = platform::today();
        self.ledger.sync();
        if !self.ledger.progress().days.contains(&today) {
            self.ledger.record(move |progress| _ = progress.days.insert(today));
        }
        match self.exercise.source {
            Source::Shipped { puzzle, .. } => {
                let progress = self.ledger.progress();
                let is_rated = !progress.puzzles.contains_key(&puzzle.id);
                self.rating_before = is_rated.then(|| progress.rating.points());
                // A lesson is the place to ask for hints.
                let rating = (!matches!(self.course, Course::Lesson(..))).then_some(puzzle.rating);
                self.ledger.record(move |it| it.note_try(puzzle.id, rating, score, today));
            }
            Source::Mistake { id, .. } => {
                self.ledger.record(move |it| it.mistakes.reschedule(id, score, today));
            }
            Source::Step { .. } => {}
        }
    }

    fn note_step_played(&mut self) {
        if let Source::Step { lesson, index } = self.exercise.source {
            self.ledger.record(move |progress| progress.note_step(lesson, index));
        }
    }

    /// The lesson and the step that keeps it from being done, once the exercise on the board is finished.
    pub fn owed_step(&self) -> Option<(&'static Lesson, usize)> {
        let Course::Lesson(lesson, index) = self.course else { return None };
        let step = self.ledger.progress().step_to_play(lesson)?;
        (self.is_finished() && step <= index).then_some((lesson, step))
    }

    /// Whether that step is the one on the board.
    pub fn is_only_watched(&self) -> bool {
        let owed = self.owed_step().filter(|_| self.stage == Stage::Shown);
        owed.is_some_and(|(lesson, step)| self.course == Course::Lesson(lesson, step))
    }

    fn give_hint(&mut self) -> Result<()> {
        let Some(key) = self.attempt.key_move() else { refuse!("The coach has no hint here.") };
        let hint = Hint::after(self.hint, key, self.table.options().board);
        match hint {
            Hint::Move(_) => self.score(Score::Failed),
            Hint::Theme | Hint::Region(..) => {
                self.prospect = self.prospect.and(Some(Score::Helped))
            }
        }
        self.hint = Some(hint);
        self.enter(Stage::Solving)
    }

    fn handle_own(&mut self, command: Command) -> Result<Effect> {
        match command {
            Command::Hint => self.give_hint()?,
            Command::Retry => {
                if !matches!(self.stage, Stage::Missed(..) | Stage::Judging(_)) {
                    (self.attempt, self.hint) = (self.exercise.attempt.clone(), None);
                }
                self.enter(Stage::Solving)?;
            }
            Command::Solution => {
                self.score(Score::Failed);
                self.enter(Stage::Shown)?;
            }
            Command::Analyse => {
                self.enter(Stage::Analysing)?;
                return Ok(Effect::act(coach::Command::Analysis));
            }
            Command::Forget => {
                if let Some(id) = self.mistake() {
                    self.ledger.record(move |progress| progress.mistakes.retire(id));
                }
                return self.go_on();
            }
            Command::Next => return self.go_on(),
            Command::Begin(course) => self.begin(course)?,
        }
        Ok(Effect::Done)
    }

    /// None leads back to the path.
    pub fn next_course(&self) -> Option<Course> {
        self.course.next(self.ledger.progress(), self.exercise.source)
    }

    fn go_on(&mut self) -> Result<Effect> {
        match self.next_course() {
            Some(course) => self.begin(course).map(Effect::from),
            None => Ok(Effect::Start(first_page())),
        }
    }
}

impl Controller for Trainer {
    fn session(&self) -> &dyn AnySession {
        &self.table.session
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        &mut self.table.session
    }

    fn check(&self, action: &Action) -> Result<()> {
        match action {
            _ if let Some(&command) = action.get() => self.check_command(command),
            _ if action.get::<StopTyping>().is_some() || action.get::<Choice>().is_some() => Ok(()),
            Action::Request(Request::Resign) => refuse!("Ask for the solution, or skip this one."),
            _ if self.stage == Stage::Analysing => self.table.check(action),
            Action::Request(Request::Travel(_) | Request::Undo | Request::Redo) => {
                self.table.check(action)
            }
            Action::Command(_) | Action::Request(_) => {
                refuse!("That is for a game, or for the analysis of a finished puzzle.")
            }
            _ => Ok(()),
        }
    }

    fn handle(&mut self, action: &Action, context: Context) -> Result<Effect> {
        let is_judged = self.stage != Stage::Analysing;
        Ok(match action {
            Action::Input(input) if is_judged => self.try_move(input)?.into(),
            Action::Paste(text) if is_judged => {
                self.try_move(&Input::Submit(pasted_line(text)?))?.into()
            }
            Action::PlayAgain => self.go_on()?,
            Action::Resume if matches!(self.stage, Stage::Solved | Stage::Shown) => {
                Effect::Start(first_page())
            }
            Action::Open(Page::NewGame) => dialogs::menu(self.ledger.progress()).into(),
            _ if let Some(&command) = action.get() => self.handle_own(command)?,
            _ if let Some(choice) = action.get::<Choice>() => {
                choice.follow(&mut self.ledger, Some(self.course))
            }
            _ => self.table.handle(action, context)?,
        })
    }

    fn poll(&mut self, poll: &mut Poll, context: Context) -> Result<Effect> {
        self.receive_verdict(poll)?;
        let troubles = self.ledger.troubles.drain(..).map(Message::Trouble);
        self.table.session.file.messages.extend(troubles);
        self.table.poll(poll, context)
    }

    fn view(&self, context: Context) -> Scene {
        self.table.pointer.show(match self.stage {
            Stage::Analysing => self.analysis_scene(context.settings),
            _ => self.exercise_scene(context.settings),
        })
    }

    fn keymap(&self) -> Keymap {
        self.table.pointer.bind(self.bindings())
    }

    /// One's own mistake has no number that another gridwise would know, so it goes as a position first.
    fn links(&self) -> Result<Vec<Shareable>> {
        let mut links = if self.mistake().is_some() { self.table.links()? } else { Vec::new() };
        links.push(link::of(self.course, self.exercise.source));
        Ok(links)
    }

    fn new_game_words(&self) -> [&'static str; 2] {
        super::CHOOSE
    }

    fn report(&self, context: Context) -> Report {
        self.annotate(self.table.report(context))
    }
}
