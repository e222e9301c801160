//! What a review shows: the graph, the card of each move, and its marks on the board and in the move list.

use gridwise_core::line::Side;
use gridwise_core::line::coach::{Miss, Verdict};

use super::presenter::Presenter;
use crate::games::line::review::{WordedReview, advantage, badge};
use crate::games::line::training::Lesson;
use crate::games::line::wording::coach::has_shapes;
use crate::games::line::wording::{place, side};
use crate::games::line::{Command, LineGame, Options};
use crate::platform::text::count;
use crate::session::{Kind, Request, Review};
use crate::ui::{Button, Column, Graph, List, Look, Row, Span, Tone, Widget};
use crate::{Error, Result};

/// How many of the latest grades are listed while a review is being made.
const LATEST_ROWS: usize = 3;

impl LineGame {
    pub(super) fn review_widgets(&self, presenter: &mut Presenter) -> Vec<Widget> {
        let look = presenter.board.look;
        let Some((review, worded)) = self.session.review().zip(self.worded(look)) else {
            return Vec::new();
        };
        if look == Look::Stones {
            for (&cell, number) in presenter.position.moves().iter().zip(1..) {
                presenter.board.spots[cell].number = Some(number);
            }
        }
        let values = review.grades.iter().map(|grade| f32::from(advantage(grade)) / 100.0);
        let graph = Graph {
            values: [0.0].into_iter().chain(values).collect(),
            last_step: review.length(),
            current: review.step(),
            look,
            names: Side::BOTH.map(|of| side(of, look)),
        };
        let card = if self.session.is_away() {
            self.line_card(presenter)
        } else {
            Some(card(review, &worded, presenter))
        };
        [Widget::Graph(graph)].into_iter().chain(card).collect()
    }

    pub(in crate::games::line) fn whole_review(&self, look: Look) -> Vec<Widget> {
        let worded = self.worded(look).filter(|_| self.session.reviews_this_line());
        worded.map(|worded| worded.widgets()).unwrap_or_default()
    }

    /// The grade of each move of the current line, for as far as that is the line under review.
    pub(in crate::games::line) fn badges(&self) -> Vec<Option<Span>> {
        let grades = self.session.review().into_iter().flat_map(|review| &review.grades);
        let pairs = grades.zip(self.session.history().line());
        let shared = pairs.take_while(|&(grade, &cell)| grade.played.cell == cell);
        shared.map(|(grade, _)| badge(grade.verdict)).collect()
    }

    /// The worst kind of error that a side has made, for its card.
    pub(in crate::games::line) fn errors_of(&self, side: Side) -> Option<String> {
        let grades = &self.session.review()?.grades;
        let how_many = |verdict| {
            grades.iter().filter(|grade| (grade.side, grade.verdict) == (side, verdict)).count()
        };
        Some(match (how_many(Verdict::Blunder), how_many(Verdict::Mistake)) {
            (0, 0) => "no mistakes".into(),
            (0, mistakes) => count(mistakes, "mistake"),
            (blunders, 0) => count(blunders, "blunder"),
            (blunders, mistakes) => count(blunders + mistakes, "error"),
        })
    }

    /// The one that teaches what the review says to practise.
    pub(super) fn lesson(&self) -> Result<&'static Lesson> {
        let practice = self.worded(Look::Marks).and_then(|worded| worded.practice());
        let lesson = practice.and_then(|(_, it)| Lesson::on(it.topic, self.options().board));
        lesson.ok_or_else(|| Error::new("No review has found anything to practise."))
    }

    pub(in crate::games::line) fn worded(&self, look: Look) -> Option<WordedReview<'_>> {
        let (options, grades) = (self.options(), &self.session.review()?.grades);
        let learner = Side::BOTH
            .into_iter()
            .find(|&side| !options.is_computer(side) && options.is_computer(!side));
        Some(WordedReview { start: options.start().ok()?, grades, look, learner })
    }
}

fn card(review: &Review<Options>, worded: &WordedReview, presenter: &mut Presenter) -> Widget {
    let Some(grade) = review.selected() else {
        let body =
            if review.is_running() { progress(review, worded) } else { summary(review, worded) };
        return Widget::Card { title: Tone::Coach.span("Review"), body };
    };
    let mut buttons = Vec::new();
    if grade.miss() == Some(Miss::Win) && has_shapes(worded.start.rules().shape()) {
        buttons.push(Button::new("Show win", Command::ShowLine));
    } else if grade.played.line.len() > 1 {
        buttons.push(Button::new("Show line", Command::ShowLine));
    }
    if grade.verdict.is_error() {
        buttons.push(Button::new("Try again", Request::TryAgain));
    }
    let body = presenter.say(&worded.remark(review.step() - 1), buttons);
    Widget::Card { title: worded.title(grade), body }
}

fn progress(review: &Review<Options>, worded: &WordedReview) -> Vec<Widget> {
    let (done, all) = (review.grades.len(), review.length());
    if done == all {
        return vec![Tone::Plain.paragraph("Looking again, with hindsight...")];
    }
    let latest = review.grades.iter().zip(1..).skip(done.saturating_sub(LATEST_ROWS));
    let rows = latest.map(|(grade, number)| {
        let cell = place(grade.played.cell, worded.start.rules().shape());
        Row::new([Tone::Muted.span(number), Tone::Strong.span(cell), worded.title(grade)])
    });
    vec![
        Tone::Plain.paragraph(format_args!("Grading move {} of {all}...", done + 1)),
        Widget::List(List::new([Column::figure(""), Column::text(""), Column::text("")], rows)),
    ]
}

fn summary(review: &Review<Options>, worded: &WordedReview) -> Vec<Widget> {
    let mut buttons = Vec::new();
    if review.turning_point().is_some() {
        buttons.push(Button::new("Go there", Request::NextMistake));
        buttons.push(Button::new("Try again", Request::TryAgain));
    }
    if worded.practice().is_some() {
        buttons.push(Button::new("Lesson", Command::Lesson));
    }
    let mut body = worded.summary();
    body.extend((!buttons.is_empty()).then_some(Widget::Buttons(buttons)));
    body
}
