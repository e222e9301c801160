//! What a review shows: the graph, the card of each move, and its marks on the board and in the move list.

use gridwise_core::Cell;
use gridwise_core::line::Side;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::{Miss, Verdict};

use super::presenter::Presenter;
use super::review::{WordedReview, advantage, title};
use super::{Coach, Command, line_card};
use crate::games::line::game::{LineOptions, LineSession, annotations};
use crate::games::line::progress::Lesson;
use crate::games::line::wording::coach::has_shapes;
use crate::games::line::wording::{place, side};
use crate::platform::text::count;
use crate::session::{Kind, Request, Review};
use crate::ui::{Button, Column, Graph, List, Look, Row, Span, Tone, Widget};
use crate::{Error, Result};

/// How many of the latest grades are listed while a review is being made.
const LATEST_ROWS: usize = 3;

impl Coach {
    pub(super) fn review_widgets(
        &self,
        session: &LineSession,
        presenter: &mut Presenter,
    ) -> Vec<Widget> {
        let look = presenter.board.look;
        let Some((review, worded)) = session.review().zip(self.worded(session, look)) else {
            return Vec::new();
        };
        if look == Look::Stones {
            for (cell, number) in presenter.position.numbered_moves() {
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
        let card = if session.is_away() {
            line_card(session, presenter)
        } else {
            Some(card(review, &worded, presenter))
        };
        [Widget::Graph(graph)].into_iter().chain(card).collect()
    }

    /// The one that teaches what the review says to practise.
    pub(super) fn lesson(&self, session: &LineSession) -> Result<&'static Lesson> {
        let lesson = self.worded(session, Look::Marks).and_then(|worded| worded.lesson());
        lesson.ok_or_else(|| Error::new("No review has found anything to practise."))
    }

    pub fn whole_review(&self, session: &LineSession, look: Look) -> Vec<Widget> {
        let worded = if session.reviews_this_line() { self.worded(session, look) } else { None };
        worded.map(|worded| worded.widgets()).unwrap_or_default()
    }

    /// The grade of each move of the current line, for as far as that is the line under review.
    pub fn badges(session: &LineSession) -> Vec<Option<Span>> {
        let grades = session.review().into_iter().flat_map(|review| &review.grades);
        let pairs = grades.zip(session.history().line());
        let shared = pairs.take_while(|&(grade, &cell)| grade.played.cell == cell);
        let badge = |verdict| {
            let sign = annotations::judgement(verdict)?.symbol();
            Some(title(verdict).tone.span(sign))
        };
        shared.map(|(grade, _)| badge(grade.verdict)).collect()
    }

    /// How many mistakes and blunders a side has made, for its card.
    pub fn errors_of(session: &LineSession, side: Side) -> Option<String> {
        let own = session.review()?.grades.iter().filter(|grade| grade.side == side);
        let errors = own.filter(|it| matches!(it.verdict, Verdict::Mistake | Verdict::Blunder));
        Some(match errors.count() + usize::from(side == Side::X && foul_in(session).is_some()) {
            0 => "no mistakes".into(),
            errors => count(errors, "mistake"),
        })
    }

    pub fn worded<'a>(&self, session: &'a LineSession, look: Look) -> Option<WordedReview<'a>> {
        let (options, grades) = (session.options(), &session.review()?.grades);
        let learner = Side::BOTH
            .into_iter()
            .find(|&side| options.is_played_here(side) && !options.is_played_here(!side));
        let (strength, foul) = (self.strength.unwrap_or(Strength::STRONGEST), foul_in(session));
        Some(WordedReview { start: options.start().ok()?, grades, look, learner, strength, foul })
    }
}

/// If the moves that have been graded are those of a game that was lost by one.
fn foul_in(session: &LineSession) -> Option<Cell> {
    let graded = session.review()?.grades.iter().map(|grade| grade.played.cell.to_string());
    let outcome = session.outcome().filter(|it| graded.eq(it.line.split_whitespace()))?;
    outcome.foul.as_ref()?.parse().ok()
}

fn card(review: &Review<LineOptions>, worded: &WordedReview, presenter: &mut Presenter) -> Widget {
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
    if review.is_mistake_at(&review.step()) {
        buttons.push(Button::new("Try again", Request::TryAgain));
    }
    let mut body = presenter.say(&worded.remark(review.step() - 1), buttons);
    if review.step() == review.length() && !review.is_running() {
        body.extend(worded.summary().concat());
    }
    Widget::Card { title: worded.title(grade), body }
}

fn progress(review: &Review<LineOptions>, worded: &WordedReview) -> Vec<Widget> {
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

fn summary(review: &Review<LineOptions>, worded: &WordedReview) -> Vec<Widget> {
    let mut buttons = Vec::new();
    if review.lead().is_some() {
        buttons.push(Button::new("Go there", Request::NextMistake));
        buttons.push(Button::new("Try again", Request::TryAgain));
    }
    if worded.lesson().is_some() {
        buttons.push(Button::new("Lesson", Command::Lesson));
    }
    let [lead, rest] = worded.summary();
    let buttons = Vec::from_iter((!buttons.is_empty()).then_some(Widget::Buttons(buttons)));
    [lead, buttons, rest].concat()
}
