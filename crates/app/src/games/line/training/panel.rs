//! An exercise on the screen, and for scripts.

use gridwise_core::line::puzzle::Aim;
use serde_json::json;

use super::commands::{self, Command};
use super::course::LESSON_PUZZLES;
use super::dialogs::Choice;
use super::exercise::Source;
use super::hints::Hint;
use super::trainer::{Stage, Trainer};
use super::{Course, wording};
use crate::games::line::parts::rules;
use crate::games::line::wording::status;
use crate::games::{Listed, Report, Scene};
use crate::platform;
use crate::platform::text::count;
use crate::session::{AnySession, Travel};
use crate::store::Settings;
use crate::ui::{Action, Button, Look, Panel, PieceBoard, Shape, Span, Tone, Widget};

impl Trainer {
    pub(super) fn exercise_scene(&self, settings: &Settings) -> Scene {
        let mut board = self.table.plain_board(settings);
        let (title, remark) = self.remark(board.look);
        self.mark(&mut board);
        remark.markup.draw(&mut board);
        let body = [Tone::Plain.paragraph(remark.text)].into_iter().chain(self.how_to_finish());
        let panel = Panel {
            status: self.status(board.look),
            is_won: false,
            detail: self.origin(),
            offer: self.offer(),
            coach: vec![Widget::Card { title, body: body.collect() }],
            aside: Vec::from_iter(self.task_under_hint()),
            summary: self.summary(),
            moves: Some(self.table.moves(board.look, &[])),
            actions: self.actions(),
            players: None,
        };
        let usual = self.table.scene(board, panel);
        let move_keys = if self.stage == Stage::Solving { usual.move_keys } else { None };
        let help = commands::help(usual.help, &rules(self.table.options()));
        Scene { move_keys, suggested: self.suggested(), help, ..usual }
    }

    pub(super) fn analysis_scene(&self, settings: &Settings) -> Scene {
        let (session, (board, coach)) = (&self.table.session, self.table.coached_board(settings));
        let offer = self.table.coach.offer(session).unwrap_or_default();
        let standing = status(session.game(), session.result(), board.look);
        let panel = Panel {
            status: Tone::Strong.span(standing.trim_end_matches('.')),
            detail: self.origin(),
            offer: if offer.is_empty() { self.offer() } else { offer },
            coach,
            ..self.table.panel(board.look)
        };
        let mut scene = self.table.scene(board, panel);
        scene.suggested.insert(0, Command::Next.into());
        scene
    }

    fn mark(&self, board: &mut PieceBoard) {
        let is_solving = matches!(self.stage, Stage::Solving | Stage::Missed(..));
        board.to_place = is_solving.then_some(self.player());
        board.cursor = if is_solving { board.cursor } else { None };
        if let Source::Shipped { puzzle, .. } = self.exercise.source
            && let Some(last) = puzzle.last_move()
            && self.table.session.history().step() == 0
        {
            board.draw(Shape::last_move(last));
        }
        self.mark_miss(board);
    }

    fn status(&self, look: Look) -> Span {
        match self.stage {
            _ if self.course.ends_lesson() && self.is_finished() => {
                Tone::Good.span("Puzzles done!")
            }
            Stage::Solved => Tone::Good.span("Solved!"),
            Stage::Shown => Tone::Strong.span("The solution"),
            _ => Tone::Strong.span(self.heading(look)),
        }
    }

    /// Where the exercise comes from.
    fn origin(&self) -> String {
        let game = self.table.options().title();
        match (self.exercise.source, self.course) {
            (Source::Step { lesson, index }, _) => {
                format!("{} · step {} of {}", lesson.unit().title(), index + 1, lesson.steps.len())
            }
            (_, Course::Lesson(lesson, index)) => {
                let number = index + 1 - lesson.steps.len();
                format!("{} · puzzle {number} of {LESSON_PUZZLES}", lesson.unit().title())
            }
            (_, Course::Drill(_, index)) => {
                format!("Puzzle {} of {LESSON_PUZZLES} · {game}", index + 1)
            }
            (Source::Shipped { .. }, Course::Mistakes) => {
                format!("A puzzle that you missed · {game}")
            }
            (Source::Shipped { daily: Some(_), .. }, _) => format!("Daily puzzle · {game}"),
            (Source::Shipped { puzzle, .. }, _) => format!("Puzzle {} · {game}", puzzle.id),
            (Source::Mistake { game: started, .. }, _) => {
                let started = platform::local(started);
                format!("Your game of {}", started.strftime("%-d %B"))
            }
        }
    }

    /// A puzzle's theme and rating would be hints until it is finished. A lesson needs neither.
    fn summary(&self) -> Vec<Widget> {
        let mut lines = Vec::from_iter(self.standing().into_iter().chain(self.comeback()));
        if let Source::Shipped { puzzle, .. } = self.exercise.source
            && self.is_finished()
            && !matches!(self.course, Course::Lesson(..))
        {
            lines.push(format!("{}, rated {}", wording::theme_title(puzzle.theme), puzzle.rating));
        }
        lines.iter().map(|line| Tone::Muted.paragraph(line)).collect()
    }

    /// How the player is doing at the puzzles that are rated.
    fn standing(&self) -> Option<String> {
        let Source::Shipped { daily, .. } = self.exercise.source else { return None };
        if matches!(self.course, Course::Lesson(..) | Course::Mistakes) {
            return None;
        }
        let progress = self.ledger.progress();
        let rating = progress.rating.points();
        let change = i32::from(rating) - i32::from(self.rating_before.unwrap_or(rating));
        let change = if change == 0 { "" } else { &format!(" ({change:+})") };
        let streak = match daily {
            Some(_) => count(progress.daily_streak(platform::today()), "day"),
            None => progress.streak.to_string(),
        };
        Some(format!("Rating {rating}{change} · streak {streak}"))
    }

    /// Of something that the player got wrong, now or before.
    fn comeback(&self) -> Option<String> {
        let (progress, today) = (self.ledger.progress(), platform::today());
        let due = match self.exercise.source {
            Source::Step { .. } => return None,
            Source::Mistake { id, .. } => progress.mistakes.get(id)?.due,
            Source::Shipped { puzzle, .. } => progress.retries.get(&puzzle.id)?.due,
        };
        Some(match due {
            Some(date) if date <= today => {
                format!("{} due today", count(progress.count_due(today), "mistake"))
            }
            Some(date) => format!("This one comes back {}.", wording::when(date, today)),
            None => "You know this one. It will not come back.".into(),
        })
    }

    fn offer(&self) -> Vec<Button> {
        let label = match self.next_course() {
            None => "Go on",
            Some(Course::Lesson(lesson, index)) if index == lesson.steps.len() => "To the puzzles",
            Some(Course::Lesson(lesson, index)) if index < lesson.steps.len() => "Next step",
            Some(Course::Mistakes) => "Next mistake",
            _ => "Next puzzle",
        };
        let next = Button::new(label, Command::Next).primary(true);
        match self.stage {
            Stage::Solving | Stage::Judging(_) => Vec::new(),
            Stage::Missed(..) => vec![Button::new("Try again", Command::Retry).primary(true)],
            _ if let Some(back) = self.way_back() => {
                vec![back, next.primary(!self.is_only_watched())]
            }
            Stage::Solved | Stage::Shown => vec![next, Button::new("Analyse", Command::Analyse)],
            Stage::Analysing => vec![next],
        }
    }

    fn actions(&self) -> Vec<Button> {
        let path = Button::new("Path", Choice::FirstPage);
        let leave = match self.mistake() {
            _ if self.is_finished() => return vec![Button::new("Again", Command::Retry), path],
            Some(_) => Button::new("Forget", Command::Forget),
            None => Button::new("Skip", Command::Next),
        };
        let solution = Button::new("Solution", Command::Solution);
        vec![Button::new("Hint", Command::Hint), solution, leave, path]
    }

    fn suggested(&self) -> Vec<Action> {
        match self.stage {
            Stage::Solving | Stage::Judging(_) => {
                vec![Command::Hint.into(), Command::Solution.into(), Command::Next.into()]
            }
            Stage::Missed(..) => {
                vec![Command::Retry.into(), Travel::Forward.into(), Command::Hint.into()]
            }
            _ if self.is_only_watched() => vec![Command::Retry.into(), Command::Next.into()],
            Stage::Solved | Stage::Shown | Stage::Analysing => vec![
                Command::Next.into(),
                Command::Analyse.into(),
                Travel::Back.into(),
                Travel::Forward.into(),
            ],
        }
    }

    /// Adds the keys of `gridwise puzzle` to those of `play`.
    pub(super) fn annotate(&self, report: Report) -> Report {
        let (options, goal) = (self.table.options(), self.exercise.puzzle.goal);
        let verdict = match self.stage {
            Stage::Solving if !self.played().is_empty() => Some("right"),
            Stage::Missed(..) => Some("wrong"),
            Stage::Solved => Some("solved"),
            Stage::Solving | Stage::Judging(_) | Stage::Shown | Stage::Analysing => None,
        };
        let progress = self.ledger.progress();
        let mut report = report.with(json!({
            "puzzle": self.exercise.id(),
            "verdict": verdict,
            "slower": matches!(self.stage, Stage::Missed(_, None)) && goal.aim == Aim::Win,
            "goal": self.exercise.estimated_step().map_or(goal.aim.to_string(), |_| "choose".into()),
            "in": goal.within,
            "x": options.x,
            "o": options.o,
            "player_rating": progress.rating.points(),
            "streak": progress.streak,
        }));
        if let Some(Hint::Move(cell)) = self.hint {
            report.state["hint"] = json!(cell);
        }
        report.next = Some(match self.stage {
            Stage::Solving | Stage::Judging(_) => "",
            Stage::Missed(..) => "Type another move, or retry to see the puzzle again.",
            _ if self.is_only_watched() => "Type retry to play it yourself, or next to go on.",
            Stage::Solved | Stage::Shown => "Type next to go on, or analyze to study it.",
            Stage::Analysing => "Play on for either side, or type next to go on.",
        });
        report
    }
}
