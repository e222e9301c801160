//! The controller of the Train tab: it has each move judged, and keeps the score.
//!
//! The board is an ordinary game in a scratch session. That game reads the input and, once the exercise is finished,
//! does the analysis. Until then the trainer decides which line stands on it.

use std::time::Duration;

use gridwise_core::Cell;
use gridwise_core::line::Shape;
use gridwise_core::line::puzzle::{Attempt, Refutation, Verdict};

use super::commands::{self, Command};
use super::exercise::{Exercise, Source};
use super::hints::Hint;
use super::ledger::{self, Ledger};
use super::mistakes::MistakeId;
use super::progress::{Event, Progress};
use super::rating::Score;
use super::{Course, TAB, dialogs};
use crate::games::line::{self, LineGame, Options};
use crate::games::{Context, Controller, Effect, Help, Report, Scene, Start};
use crate::platform::{self, Job, Workload};
use crate::session::{AnySession, GO_TO_LATEST, Message, Session};
use crate::store::Store;
use crate::ui::{self, Action, Input, Keymap, OpenDialog};
use crate::{Result, refuse};

/// A verdict that is this close is waited for, so that quick play is never refused.
const GRACE: Duration = Duration::from_millis(100);

pub(super) struct Trainer {
    pub game: LineGame,
    pub ledger: Ledger,
    pub course: Course,
    pub exercise: Exercise,
    attempt: Attempt,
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
    /// The move has this refutation, or else it wins too slowly.
    Missed(Cell, Option<Refutation>),
    Solved,
    /// The player has given up, and sees the solution.
    Shown,
    Analysing,
}

impl From<Course> for Start {
    fn from(course: Course) -> Self {
        Self::new(move |store| Trainer::new(Ledger::open(store), course))
    }
}

fn board_for(exercise: &Exercise, store: &Store) -> Result<LineGame> {
    let start = &exercise.puzzle.start;
    let options = Options { side: start.turn(), ..Options::of_setup(&start.to_setup()) };
    Ok(LineGame::new(Session::scratch(store, options, TAB.shelf)?))
}

impl Trainer {
    fn new(mut ledger: Ledger, course: Course) -> Result<Self> {
        let begun = course.begin(ledger.progress(), None);
        let (course, exercise) =
            begun.map_err(|error| ledger.take_troubles().pop().unwrap_or(error))?;
        Ok(Self {
            game: board_for(&exercise, ledger.store())?,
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
        let mut game = board_for(&exercise, self.ledger.store())?;
        if self.game.typed.is_some() && game.options().board != Shape::TIC_TAC_TOE {
            game.typed = Some(String::new());
        }
        self.game = game;
        (self.course, self.attempt, self.exercise) = (course, exercise.attempt.clone(), exercise);
        (self.hint, self.prospect, self.rating_before) = (None, Some(Score::Clean), None);
        self.enter(Stage::Solving)
    }

    /// The right moves so far, and their replies.
    pub fn played(&self) -> &[Cell] {
        self.attempt.position().moves()
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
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
            Stage::Analysing => (self.game.session.history().line().copied().collect(), 0),
        };
        self.judging.cancel();
        self.game.leave();
        self.stage = stage;
        self.game.session.set_line(&line, step)
    }

    /// Whatever the board shows of a miss, the next move is made in the puzzle's position.
    fn try_move(&mut self, input: Input) -> Result<()> {
        self.receive_verdict(GRACE)?;
        let before = self.stage.clone();
        match before {
            Stage::Missed(..) => self.enter(Stage::Solving)?,
            Stage::Solving if !self.game.session.history().can_redo() => {}
            Stage::Solving => refuse!("{GO_TO_LATEST}"),
            Stage::Judging(_) => refuse!("Wait a moment: your move is being judged."),
            Stage::Solved | Stage::Shown | Stage::Analysing => {
                refuse!("This one is finished. Analyse it, or go on to the next.")
            }
        }
        if let Err(error) = self.game.input(input) {
            return self.enter(before).and(Err(error));
        }
        if let Some(&cell) = self.game.session.game().moves().get(self.played().len()) {
            self.enter(Stage::Judging(cell))?;
            let mut attempt = self.attempt.clone();
            self.judging = Job::start(move |_| {
                let verdict = attempt.play(cell)?;
                Ok((attempt, verdict))
            });
        }
        Ok(())
    }

    /// True if one came.
    fn receive_verdict(&mut self, patience: Duration) -> Result<bool> {
        let Stage::Judging(cell) = self.stage else { return Ok(false) };
        let (attempt, verdict) = match self.judging.finish(patience) {
            None => return Ok(false),
            Some(Ok(judged)) => judged,
            Some(Err(error)) => return self.enter(Stage::Solving).and(Err(error)),
        };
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
                self.note_solved();
                Stage::Solved
            }
        };
        self.enter(stage).map(|()| true)
    }

    /// Only the first score of a try counts. It is saved at once, so that leaving cannot undo a failure.
    fn score(&mut self, score: Score) {
        if self.prospect.take().is_none() {
            return;
        }
        self.ledger.sync();
        match self.exercise.source {
            Source::Shipped { puzzle, .. } => {
                let progress = self.ledger.progress();
                let is_rated = !progress.puzzles.contains_key(&puzzle.id);
                self.rating_before = is_rated.then(|| progress.rating.points());
                // A lesson is the place to ask for hints.
                let rating = (!matches!(self.course, Course::Lesson(..))).then_some(puzzle.rating);
                self.ledger.record(Event::Tried { id: puzzle.id, rating, score });
            }
            Source::Mistake { id, .. } => {
                self.ledger.record(Event::Recalled { id, score, today: platform::today() });
            }
            Source::Step { .. } => {}
        }
    }

    fn note_solved(&mut self) {
        if let Source::Shipped { daily: Some(date), .. } = self.exercise.source {
            self.ledger.record(Event::SolvedDaily(date));
        }
        self.note_lesson_end();
    }

    fn note_lesson_end(&mut self) {
        if let Source::Step { lesson, index } = self.exercise.source
            && index + 1 == lesson.steps.len()
        {
            self.ledger.record(Event::Finished(lesson));
        }
    }

    fn give_hint(&mut self) -> Result<()> {
        let Some(key) = self.attempt.key_move() else { refuse!("The coach has no hint here.") };
        let hint = Hint::after(self.hint, key, self.game.options().board);
        match hint.score() {
            Score::Failed => self.score(Score::Failed),
            lesser => self.prospect = self.prospect.and(Some(lesser)),
        }
        self.hint = Some(hint);
        self.enter(Stage::Solving)
    }

    fn obey(&mut self, command: Command) -> Result<Vec<Effect>> {
        let open = |dialog| Ok(vec![Effect::Open(Box::new(dialog))]);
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
                self.note_lesson_end();
                self.enter(Stage::Shown)?;
            }
            Command::Analyse => {
                self.enter(Stage::Analysing)?;
                return Ok(vec![Effect::Act(line::Command::Analysis.into())]);
            }
            Command::Forget => {
                if let Some(id) = self.mistake() {
                    self.ledger.record(Event::Dropped(id));
                }
                self.begin(self.next_course())?;
            }
            Command::Next => self.begin(self.next_course())?,
            Command::Begin(course) => self.begin(course)?,
            Command::ChooseLesson => return open(dialogs::lesson_menu(self.ledger.progress())),
            Command::ChoosePuzzles => return open(dialogs::puzzle_form(self.course)),
        }
        Ok(Vec::new())
    }

    pub fn next_course(&self) -> Course {
        self.course.next(self.ledger.progress())
    }
}

impl Controller for Trainer {
    fn session(&self) -> &dyn AnySession {
        self.game.session()
    }

    fn session_mut(&mut self) -> &mut dyn AnySession {
        self.game.session_mut()
    }

    fn check(&self, action: &Action) -> Result<()> {
        self.check_action(action)
    }

    fn input(&mut self, input: Input) -> Result<()> {
        if self.stage == Stage::Analysing { self.game.input(input) } else { self.try_move(input) }
    }

    fn command(&mut self, command: &ui::Command, context: Context) -> Result<Vec<Effect>> {
        match command.get() {
            Ok(&own) => self.obey(own),
            Err(_) => self.game.command(command, context),
        }
    }

    fn update(&mut self, patience: Duration) -> Result<bool> {
        let has_verdict = self.receive_verdict(patience)?;
        for trouble in self.ledger.take_troubles() {
            self.game.session.tell(Message::Trouble(trouble));
        }
        Ok(self.game.update(patience)? || has_verdict)
    }

    fn workload(&self) -> Workload {
        Workload::awaited_if(self.judging.is_running()).max(self.game.workload())
    }

    fn leave(&mut self) {
        self.game.leave();
    }

    fn scene(&self, context: Context) -> Scene {
        self.dress(self.game.scene(context), context.settings)
    }

    fn report(&self, context: Context) -> Report {
        self.annotate(self.game.report(context))
    }

    fn keymap(&self) -> Keymap {
        self.bindings()
    }

    fn help(&self, context: Context) -> Help {
        let game = self.game.help(context);
        let rules = crate::games::line::commands::rules(self.game.options());
        if self.stage == Stage::Analysing { game } else { commands::help(game, &rules) }
    }

    fn play_again(&self) -> Result<Start> {
        Ok(self.next_course().into())
    }

    fn new_game(&self) -> OpenDialog<Effect> {
        dialogs::menu(self.ledger.progress())
    }

    /// Mistakes that have become due since the player left the tab come first.
    fn successor(&self) -> Result<Option<Start>> {
        let due = |progress: &Progress| progress.mistakes.due(platform::today()).count();
        let now = ledger::progress(self.ledger.store()).unwrap_or_default();
        Ok((due(&now) > due(self.ledger.progress())).then(|| Course::Mistakes.into()))
    }
}
