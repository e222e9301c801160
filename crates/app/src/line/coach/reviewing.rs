//! Going through a review: the graph, the card of each move, and excursions into the coach's lines.

use std::time::Duration;

use gridwise_core::line::Position;
use gridwise_core::{Budget, Cell};

use crate::job::Job;
use crate::line::review::{Graded, Review, Verdict};
use crate::store::SavedReview;
use crate::table::{AnyTable, Table};
use crate::view::{Button, Graph, LineBoard, Look, Span, Tone, Widget};
use crate::wording::count;
use crate::{Action, Coaching, Result, Travel, refuse};

pub(in crate::line) struct Reviewing {
    line: Vec<Cell>,
    review: Review,
    search: Job<Finding>,
    /// The review opens with its summary, which stays until the player leaves this step.
    summary_step: Option<usize>,
    /// The step from which the player went into one of the coach's lines.
    left_at: usize,
}

enum Finding {
    Move(Graded),
    Whole(Review),
}

impl Reviewing {
    /// Of the whole current line. A review of it that was saved is not made again.
    pub fn start(table: &Table<Position>, start: Position, look: Look) -> Result<Self> {
        let line: Vec<Cell> = table.history().line().copied().collect();
        let (review, search) = match &table.saved().review {
            _ if line.is_empty() => refuse!("There is no move to review yet."),
            Some(SavedReview::Line(saved))
                if saved.moves.iter().map(|graded| &graded.cell).eq(&line) =>
            {
                (saved.clone(), Job::default())
            }
            _ => (Review::default(), search(start, line.clone(), look)),
        };
        let step = table.history().step();
        Ok(Self { line, review, search, summary_step: Some(step), left_at: step })
    }

    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_running()
    }

    pub fn follow(&mut self, step: usize) {
        self.summary_step = self.summary_step.filter(|&at| at == step);
    }

    pub fn receive(&mut self, patience: Duration, mut keep: impl FnMut(Review)) -> bool {
        let findings = self.search.answers(patience);
        let has_news = !findings.is_empty();
        for finding in findings {
            match finding {
                Finding::Move(graded) => self.review.moves.push(graded),
                Finding::Whole(review) => {
                    self.search.cancel();
                    self.review = review.clone();
                    keep(review);
                }
            }
        }
        has_news
    }

    /// The worst kind of error among every second move from `first`, which counts from 0.
    pub fn errors(&self, first: usize) -> String {
        let how_many = |verdict| {
            self.review
                .moves
                .iter()
                .skip(first)
                .step_by(2)
                .filter(|graded| graded.verdict == verdict)
                .count()
        };
        match (how_many(Verdict::Blunder), how_many(Verdict::Mistake)) {
            (0, 0) => "no mistakes".into(),
            (0, mistakes) => count(mistakes, "mistake"),
            (blunders, _) => count(blunders, "blunder"),
        }
    }

    /// The error that the card speaks of.
    pub fn mistake(&self, table: &Table<Position>) -> Option<usize> {
        let step = if self.is_on_line(table) { table.history().step() } else { self.left_at };
        let is_error =
            |&step: &usize| self.review.at(step).is_some_and(|graded| graded.verdict.is_error());
        Some(step)
            .filter(|step| self.summary_step.is_none() && is_error(step))
            .or(self.review.turning_point.filter(is_error))
    }

    /// Steps into the coach's line after the move on the card, or comes back from it.
    pub fn show_line(&mut self, table: &mut Table<Position>) -> Result<()> {
        if !self.is_on_line(table) {
            table.follow(&self.line, self.left_at);
            return Ok(());
        }
        let step = if self.summary_step.is_some() {
            self.review.turning_point
        } else {
            Some(table.history().step())
        };
        match step.and_then(|step| Some((step, self.review.at(step)?))) {
            Some((step, graded)) if !graded.line.is_empty() => {
                table.show_line(step, &graded.line);
                (self.left_at, self.summary_step) = (step, None);
                Ok(())
            }
            _ => refuse!("The coach has no line to show for this move."),
        }
    }

    pub fn mark(&self, board: &mut LineBoard, table: &Table<Position>) {
        let position = table.game();
        for (&cell, number) in
            position.moves().iter().zip(1..).filter(|_| board.look == Look::Stones)
        {
            board.spots[cell].number = Some(number);
        }
        let better = self
            .graded(table)
            .filter(|graded| graded.verdict.is_error())
            .and_then(|graded| graded.better);
        if let Some(cell) = better.filter(|&cell| position.stones().get(cell) == Some(&None)) {
            board.spots[cell].ghost = Some(!position.turn());
        }
    }

    pub fn widgets(&self, table: &Table<Position>, look: Look) -> Vec<Widget> {
        let coach = |label, coaching| Button::new(label, Action::Coach(coaching));
        if !self.is_on_line(table) {
            let text = "This is not the line that was played. Step through it in the move list.";
            return vec![card(
                Tone::Coach.span("Variation"),
                text.into(),
                vec![coach("Back to the game", Coaching::ShowLine)],
            )];
        }
        let card = match (self.graded(table), self.review.turning_point) {
            (Some(graded), _) => {
                let buttons = [
                    (!graded.line.is_empty()).then(|| coach("Show line", Coaching::ShowLine)),
                    graded.verdict.is_error().then(|| coach("Try again", Coaching::TryAgain)),
                ];
                card(
                    graded.verdict.title(),
                    graded.sentence(),
                    buttons.into_iter().flatten().collect(),
                )
            }
            (None, _) if self.is_busy() => {
                let text = format!(
                    "Grading move {} of {}...",
                    self.line.len().min(self.review.moves.len() + 1),
                    self.line.len()
                );
                card(Tone::Coach.span("Review"), text, Vec::new())
            }
            (None, turning_point) => {
                let buttons = turning_point.map(|step| {
                    vec![
                        Button::new("Go there", Action::Travel(Travel::To(step))),
                        coach("Try again", Coaching::TryAgain),
                    ]
                });
                card(Tone::Coach.span("Review"), self.review.summary(), buttons.unwrap_or_default())
            }
        };
        let values = [0.0].into_iter().chain(
            self.review
                .moves
                .iter()
                .map(|graded| (f32::from(graded.advantage) / 100.0).clamp(-1.0, 1.0)),
        );
        vec![
            Widget::Graph(Graph {
                values: values.collect(),
                last_step: self.line.len(),
                current: table.history().step(),
                look,
            }),
            card,
        ]
    }

    fn is_on_line(&self, table: &Table<Position>) -> bool {
        table.history().step() <= self.line.len()
            && table.history().line().take(self.line.len()).eq(&self.line)
    }

    /// The move that the card is about, unless it shows the summary.
    fn graded(&self, table: &Table<Position>) -> Option<&Graded> {
        self.review
            .at(table.history().step())
            .filter(|_| self.summary_step.is_none() && self.is_on_line(table))
    }
}

fn search(start: Position, line: Vec<Cell>, look: Look) -> Job<Finding> {
    Job::stream(move |stop, answer| {
        let review =
            Review::of(&start, &line, look, &Budget { stop, ..Budget::default() }, |graded| {
                answer(Finding::Move(graded.clone()))
            });
        answer(Finding::Whole(review));
    })
}

fn card(title: Span, text: String, buttons: Vec<Button>) -> Widget {
    let buttons = (!buttons.is_empty()).then_some(Widget::Buttons(buttons));
    Widget::Card {
        title,
        body: [Widget::Text(Tone::Plain.span(text))].into_iter().chain(buttons).collect(),
    }
}
