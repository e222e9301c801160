//! The review of a game of k in a row: the coach's grades, and the words that they are shown in.

use gridwise_core::line::Position;
use gridwise_core::line::coach::{self, Grade, Verdict};
use gridwise_core::{Budget, Cell, Game, Stop};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Options;
use super::wording::coach::Voice;
use crate::Result;
use crate::session::Reviewer;
use crate::ui::{Column, List, Look, Row, Span, Tone, Widget};

pub(super) struct Grader;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    /// The number of the move, from 1.
    turning_point: Option<usize>,
}

impl Reviewer<Options> for Grader {
    fn review(
        &self,
        start: Position,
        line: &[Cell],
        stop: Stop,
        report: &dyn Fn(usize, Grade),
    ) -> Result<Summary> {
        let budget = Budget { stop, ..Budget::default() };
        let grades =
            coach::review(&start, line, &budget, |index, grade| report(index, grade.clone()));
        Ok(Summary { turning_point: turning_point(&grades) })
    }

    fn is_mistake(&self, grade: &Grade) -> bool {
        grade.verdict.is_error()
    }

    fn turning_point(&self, summary: &Summary) -> Option<usize> {
        summary.turning_point
    }

    fn continuation(&self, grade: &Grade) -> Vec<Cell> {
        grade.played.line.iter().skip(1).copied().collect()
    }
}

fn turning_point(grades: &[Grade]) -> Option<usize> {
    coach::turning_point(grades).map(|index| index + 1)
}

/// Grades, with what it takes to put them into words.
pub struct WordedReview<'a> {
    pub start: Position,
    pub grades: &'a [Grade],
    pub look: Look,
}

impl WordedReview<'_> {
    /// The keys are those of `gridwise review`.
    pub fn to_json(&self) -> Value {
        let row = |(index, grade): (usize, &Grade)| {
            json!({
                "move": grade.played.cell,
                "verdict": grade.verdict,
                "better": grade.better.as_ref().map(|better| better.cell),
                "reason": self.sentence(index),
                "advantage": advantage(grade),
                "line": Grader.continuation(grade),
            })
        };
        let moves: Vec<_> = self.grades.iter().enumerate().map(row).collect();
        json!({ "moves": moves, "turning_point": turning_point(self.grades) })
    }

    /// All of it, to be printed.
    pub fn widgets(&self) -> Vec<Widget> {
        let row = |(index, grade): (usize, &Grade)| {
            Row::new([
                Tone::Muted.span(index + 1),
                Tone::Strong.span(grade.played.cell),
                title(grade.verdict),
                Tone::Plain.span(self.sentence(index)),
            ])
        };
        let columns = [Column::figure(""), Column::text(""), Column::text(""), Column::text("")];
        let list = List::new(columns, self.grades.iter().enumerate().map(row));
        vec![Widget::List(list), Tone::Strong.paragraph(self.summary())]
    }

    pub(super) fn sentence(&self, index: usize) -> String {
        let mut position = self.start.clone();
        for earlier in &self.grades[..index] {
            _ = position.play(&earlier.played.cell);
        }
        Voice { position: &position, look: self.look }.grade(&self.grades[index]).text
    }

    pub(super) fn summary(&self) -> String {
        match turning_point(self.grades) {
            Some(step) => format!("The game turned at move {step}. {}", self.sentence(step - 1)),
            None => "The coach found no move at which the game turned.".into(),
        }
    }
}

/// After the move: from -100, O wins, to 100, X wins.
pub(super) fn advantage(grade: &Grade) -> i8 {
    (grade.advantage * 100.0).round() as i8
}

pub(super) fn title(verdict: Verdict) -> Span {
    match verdict {
        Verdict::Best => Tone::Good.span("Best"),
        Verdict::Good => Tone::Good.span("Good"),
        Verdict::Inaccuracy => Tone::Coach.span("Inaccuracy"),
        Verdict::Mistake => Tone::Bad.span("Mistake"),
        Verdict::Blunder => Tone::Bad.span("Blunder"),
    }
}

pub(super) fn badge(verdict: Verdict) -> Option<Span> {
    let sign = match verdict {
        Verdict::Best | Verdict::Good => return None,
        Verdict::Inaccuracy => "?!",
        Verdict::Mistake => "?",
        Verdict::Blunder => "??",
    };
    Some(title(verdict).tone.span(sign))
}
