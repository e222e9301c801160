//! What a review shows: the graph, the card of each move, and its marks on the board and in the move list.

use gridwise_core::line::Side;
use gridwise_core::line::coach::{Grade, Verdict};

use crate::games::line::review::{WordedReview, advantage, badge, title};
use crate::games::line::{Command, LineGame, Options};
use crate::platform::text::count;
use crate::session::{Kind, Request, Review};
use crate::ui::{Button, Graph, Look, PieceBoard, Span, Tone, Widget};

impl LineGame {
    pub(super) fn mark_review(&self, board: &mut PieceBoard) {
        let Some(review) = self.session.review() else { return };
        let position = self.session.game();
        if board.look == Look::Stones {
            for (&cell, number) in position.moves().iter().zip(1..) {
                board.spots[cell].number = Some(number);
            }
        }
        if let Some(Grade { verdict, better: Some(better), side, .. }) = review.selected()
            && verdict.is_error()
            && !self.session.is_away()
            && position.stones().get(better.cell) == Some(&None)
        {
            board.spots[better.cell].ghost = Some(*side);
        }
    }

    pub(super) fn review_widgets(&self, look: Look) -> Vec<Widget> {
        let Some(review) = self.session.review() else { return Vec::new() };
        let values = review.grades.iter().map(|grade| f32::from(advantage(grade)) / 100.0);
        let values = [0.0].into_iter().chain(values).collect();
        let graph = Graph { values, last_step: review.length(), current: review.step(), look };
        let mut widgets = vec![Widget::Graph(graph)];
        if !self.session.is_away() {
            widgets.extend(self.worded(review, look).map(|worded| card(review, &worded)));
        }
        widgets
    }

    pub(in crate::games::line) fn whole_review(&self, look: Look) -> Vec<Widget> {
        let review = self.session.review().filter(|_| self.session.reviews_this_line());
        review.and_then(|review| Some(self.worded(review, look)?.widgets())).unwrap_or_default()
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
            (blunders, _) => count(blunders, "blunder"),
        })
    }

    fn worded<'a>(&self, review: &'a Review<Options>, look: Look) -> Option<WordedReview<'a>> {
        Some(WordedReview { start: self.options().start().ok()?, grades: &review.grades, look })
    }
}

fn card(review: &Review<Options>, worded: &WordedReview) -> Widget {
    let (mut buttons, heading) = (Vec::new(), Tone::Coach.span("Review"));
    let (title, text) = match review.selected() {
        Some(grade) => {
            if grade.played.line.len() > 1 {
                buttons.push(Button::new("Show line", Command::ShowLine));
            }
            if grade.verdict.is_error() {
                buttons.push(Button::new("Try again", Request::TryAgain));
            }
            (title(grade.verdict), worded.sentence(review.step() - 1))
        }
        None if review.is_running() => match (review.grades.len() + 1, review.length()) {
            (next, all) if next <= all => (heading, format!("Grading move {next} of {all}...")),
            _ => (heading, "Looking again, with hindsight...".into()),
        },
        None => {
            if review.turning_point().is_some() {
                buttons.push(Button::new("Go there", Request::NextMistake));
                buttons.push(Button::new("Try again", Request::TryAgain));
            }
            (heading, worded.summary())
        }
    };
    let mut body = vec![Tone::Plain.paragraph(text)];
    if !buttons.is_empty() {
        body.push(Widget::Buttons(buttons));
    }
    Widget::Card { title, body }
}
