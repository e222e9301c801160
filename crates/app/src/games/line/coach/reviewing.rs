//! Going through a review: the graph, the card of each move, and excursions into the coach's lines.

use std::time::Duration;

use gridwise_core::line::Position;
use gridwise_core::{Budget, Cell};

use crate::games::line::review::{Graded, Review, Verdict};
use crate::platform::Job;
use crate::platform::text::count;
use crate::session::{AnyTable, Table};
use crate::store::SavedReview;
use crate::ui::{Button, Graph, Look, PieceBoard, Span, Tone, Widget};
use crate::{Action, Coaching, Result, refuse};

pub(in crate::games::line) struct Reviewing {
    line: Vec<Cell>,
    review: Review,
    search: Job<Finding>,
    /// The review opens with its summary, which stays until the player leaves this step.
    summary_step: Option<usize>,
    /// The last step of the reviewed line that the player stood on.
    left_at: usize,
}

enum Finding {
    Move(usize, Graded),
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

    pub fn follow(&mut self, table: &Table<Position>) {
        let step = table.history().step();
        self.summary_step = self.summary_step.filter(|&at| at == step);
        if self.is_on_line(table) {
            self.left_at = step;
        }
    }

    pub fn receive(&mut self, patience: Duration, mut keep: impl FnMut(Review)) -> bool {
        let findings = self.search.answers(patience);
        let has_news = !findings.is_empty();
        for finding in findings {
            match finding {
                Finding::Move(index, graded) => self.review.put(index, graded),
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
    pub fn mistake(&self) -> Option<usize> {
        let is_error = |&step: &usize| self.review.is_error_at(step);
        Some(self.left_at)
            .filter(|step| self.summary_step.is_none() && is_error(step))
            .or(self.review.turning_point.filter(is_error))
    }

    pub fn go_to_next_mistake(&mut self, table: &mut Table<Position>) -> Result<()> {
        let turning_point = self.summary_step.and(self.review.turning_point);
        let onwards = (self.left_at + 1..=self.line.len()).chain(1..=self.left_at);
        let mut steps = turning_point.into_iter().chain(onwards);
        let Some(step) = steps.find(|&step| self.review.is_error_at(step)) else {
            refuse!("The review has found no mistake.")
        };
        self.summary_step = None;
        table.follow(&self.line, step);
        Ok(())
    }

    /// Steps into the coach's line after the move on the card.
    pub fn show_line(&mut self, table: &mut Table<Position>) -> Result<()> {
        let step = self.summary_step.map_or(Some(self.left_at), |_| self.review.turning_point);
        match step.and_then(|step| Some((step, self.review.at(step)?))) {
            Some((step, graded)) if !graded.line.is_empty() => {
                table.follow(&self.line, step);
                table.show_line(step, &graded.line);
                (self.left_at, self.summary_step) = (step, None);
                Ok(())
            }
            _ => refuse!("The coach has no line to show for this move."),
        }
    }

    pub fn come_back(&self, table: &mut Table<Position>) {
        table.follow(&self.line, self.left_at);
    }

    pub fn mark(&self, board: &mut PieceBoard, table: &Table<Position>) {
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
        let advantage = |graded: &Graded| (f32::from(graded.advantage) / 100.0).clamp(-1.0, 1.0);
        let values = [0.0].into_iter().chain(self.review.moves.iter().map(advantage)).collect();
        let graph = Graph { values, last_step: self.line.len(), current: self.left_at, look };
        [Widget::Graph(graph)].into_iter().chain(self.card(table)).collect()
    }

    fn card(&self, table: &Table<Position>) -> Option<Widget> {
        let offer = |is_offered: bool, label, coaching| {
            is_offered.then(|| Button::new(label, Action::Coach(coaching)))
        };
        Some(match self.graded(table) {
            Some(graded) => {
                let buttons = [
                    offer(!graded.line.is_empty(), "Show line", Coaching::ShowLine),
                    offer(graded.verdict.is_error(), "Try again", Coaching::TryAgain),
                ];
                card(graded.verdict.title(), graded.sentence(), buttons)
            }
            None if !self.is_on_line(table) => return None,
            None if self.is_busy() => {
                let (next, all) = (self.review.moves.len() + 1, self.line.len());
                let text = if next <= all {
                    format!("Grading move {next} of {all}...")
                } else {
                    "Looking again, with hindsight...".into()
                };
                card(Tone::Coach.span("Review"), text, [])
            }
            None => {
                let has_turned = self.review.turning_point.is_some();
                let buttons = [
                    offer(has_turned, "Go there", Coaching::NextMistake),
                    offer(has_turned, "Try again", Coaching::TryAgain),
                ];
                card(Tone::Coach.span("Review"), self.review.summary(), buttons)
            }
        })
    }

    /// False once the player has switched to another of the game's lines.
    pub fn is_of_the_game(&self, table: &Table<Position>) -> bool {
        table.own_history().line().eq(&self.line)
    }

    pub fn is_on_line(&self, table: &Table<Position>) -> bool {
        !table.is_on_excursion()
            && table.history().step() <= self.line.len()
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
        let review = Review::of(
            &start,
            &line,
            look,
            &Budget { stop, ..Budget::default() },
            |index, graded| answer(Finding::Move(index, graded.clone())),
        );
        answer(Finding::Whole(review));
    })
}

fn card(title: Span, text: String, buttons: impl IntoIterator<Item = Option<Button>>) -> Widget {
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    let buttons = (!buttons.is_empty()).then_some(Widget::Buttons(buttons));
    Widget::Card {
        title,
        body: [Widget::Text(Tone::Plain.span(text))].into_iter().chain(buttons).collect(),
    }
}
