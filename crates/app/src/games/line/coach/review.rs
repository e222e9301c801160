//! The words in which the coach's grades of a game of k in a row are shown.

use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::{self, Grade, Performance, Practice, Topic, Verdict};
use gridwise_core::line::explorer::book::{Departure, departure};
use gridwise_core::line::{Position, Shape, Side};
use gridwise_core::{Cell, Game};
use serde_json::{Value, json};

use super::facts;
use crate::games::line::progress::Lesson;
use crate::games::line::wording::coach::{Remark, Terms, Voice, book, has_shapes, summary};
use crate::games::line::wording::{foul, side};
use crate::session::Guide;
use crate::ui::{Column, List, Look, Row, Span, Tone, Widget};

/// Of a printed sentence, so that a row fits 80 columns.
const SENTENCE_COLUMNS: usize = 58;

fn turning_point(grades: &[Grade]) -> Option<usize> {
    coach::turning_point(grades).map(|index| index + 1)
}

/// Grades, with what it takes to put them into words.
pub struct WordedReview<'a> {
    pub start: Position,
    pub grades: &'a [Grade],
    pub look: Look,
    /// Who is told what to practise. If nobody is named, that is the side that played less accurately.
    pub learner: Option<Side>,
    /// That of the player who reads it.
    pub strength: Strength,
    /// The forbidden point on which Black lost after these moves.
    pub foul: Option<Cell>,
}

impl WordedReview<'_> {
    /// The keys are those of `gridwise review`.
    pub fn to_json(&self) -> Value {
        let row = |(index, grade): (usize, &Grade)| {
            let position = self.before(index);
            let mut row = facts::of_advice(&position, &grade.played);
            row["verdict"] = json!(grade.verdict);
            row["better"] = json!(grade.better.as_ref().map(|better| better.cell));
            row["instead"] = json!(grade.better.as_ref().map(|it| facts::of_advice(&position, it)));
            row["reason"] = json!(self.remark(index).text);
            row["advantage"] = json!(advantage(grade));
            row["line"] = json!(grade.played.line.get(1..).unwrap_or_default());
            row["difficulty"] = json!(grade.difficulty().map(Strength::number));
            row["differences"] = json!(grade.differences);
            row
        };
        let moves: Vec<_> = self.grades.iter().enumerate().map(row).collect();
        let [x, o] = self.performances().map(|it| facts::of_performance(&it, self.board()));
        json!({
            "moves": moves,
            "opening": book::name_of(&self.start, &self.line()).map(|it| it.name),
            "left_book": self.left_book(),
            "turning_point": turning_point(self.grades).filter(|_| self.foul.is_none()),
            "foul": self.foul,
            "strength": self.strength.number(),
            "summary": { "x": x, "o": o },
        })
    }

    /// All of it, to be printed. Each term is explained under the row that first uses it.
    pub fn widgets(&self) -> Vec<Widget> {
        let (mut rows, mut explained) = (Vec::new(), Vec::new());
        for (index, grade) in self.grades.iter().enumerate() {
            let cell = Tone::Strong.span(grade.played.cell);
            let mut head = [Tone::Muted.span(index + 1), cell, self.title(grade)];
            let Remark { text, mut terms, .. } = self.remark(index);
            terms.retain(|term| !explained.contains(term));
            let define = |&term| (Tone::Muted, format!("({})", self.terms().definition(term)));
            for (tone, text) in [(Tone::Plain, text)].into_iter().chain(terms.iter().map(define)) {
                for line in textwrap::wrap(&text, SENTENCE_COLUMNS) {
                    let head = std::mem::take(&mut head);
                    rows.push(Row::new(head.into_iter().chain([tone.span(line)])));
                }
            }
            explained.extend(terms);
        }
        let columns = [Column::figure(""), Column::text(""), Column::text(""), Column::text("")];
        [
            self.summary().concat(),
            vec![Tone::Plain.paragraph(""), Widget::List(List::new(columns, rows))],
        ]
        .concat()
    }

    /// "Best" would mock a move in a lost position.
    pub fn title(&self, grade: &Grade) -> Span {
        let is_hopeless = grade.played.value.is_loss() && !grade.verdict.is_error();
        if grade.is_pass() {
            Tone::Muted.span("Pass")
        } else if is_hopeless && has_shapes(self.board()) {
            Tone::Muted.span("No defence")
        } else {
            let usual = title(grade.verdict);
            match grade.verdict {
                Verdict::Inaccuracy if self.terms().are_plain() => usual.tone.span("Slip"),
                Verdict::Blunder if self.terms().are_plain() => usual.tone.span("Big mistake"),
                _ => usual,
            }
        }
    }

    /// What the coach says of one move.
    pub fn remark(&self, index: usize) -> Remark {
        Voice { position: &self.before(index), look: self.look }
            .grade_at(&self.grades[index], self.strength)
    }

    /// The one that teaches the thing to practise.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        Lesson::on(&self.pupil()?.1.practice?, self.board())
    }

    /// Where the summary leads: to the first thing that it tells of.
    pub(super) fn guide(&self) -> Guide {
        let lapse = self.pupil().and_then(|(_, own)| Some(own.lapses.first()?.moves[0] + 1));
        let is_too_deep = |grade: &Grade| !grade.faults.iter().any(|it| it.suits(self.strength));
        let steps = (1..).zip(self.grades).filter(|(_, grade)| is_too_deep(grade));
        Guide {
            lead: lapse.filter(|_| has_shapes(self.board())).or_else(|| self.turning_point()),
            skipped: steps.map(|(step, _)| step).collect(),
        }
    }

    /// The side that is told what to practise.
    fn pupil(&self) -> Option<(Side, Performance)> {
        let mut sides = Side::BOTH.into_iter().zip(self.performances());
        match self.learner.or(self.foul.and(Some(Side::X))) {
            Some(learner) => sides.find(|(side, _)| *side == learner),
            None => sides.filter(|(_, it)| it.practice.is_some()).min_by_key(|(_, it)| it.accuracy),
        }
    }

    fn performances(&self) -> [Performance; 2] {
        let [mut x, o] = Side::BOTH.map(|side| Performance::of(side, self.grades, self.strength));
        if self.foul.is_some() {
            let (topic, moves) = (Topic::ForbiddenPoints, vec![self.grades.len()]);
            x.practice = Some(Practice { topic, is_attack: false, moves });
        }
        [x, o]
    }

    /// What the player is to take away, and then what a small screen may leave out.
    pub(super) fn summary(&self) -> [Vec<Widget>; 2] {
        let (found, look, terms) = (self.performances(), self.look, self.terms());
        let (name, own) = self.pupil().map(|(of, own)| (side(of, look), own)).unwrap_or_default();
        let [subject, name] = if self.learner.is_some() { ["You", "you"] } else { [name; 2] };
        let lapses = summary::lapses(&own.lapses, self.grades, subject, terms)
            .filter(|_| has_shapes(self.board()));
        let mut turn = self.turn_of_the_game();
        let lesson = self.lesson().map(|lesson| &*lesson.title);
        let lead = [
            (Tone::Plain, self.foul.and_then(|_| turn.take())),
            (Tone::Plain, lapses.or_else(|| turn.take())),
            (Tone::Coach, own.practice.map(|it| summary::practice(&it, lesson, name, terms))),
        ];
        let rest = [
            (Tone::Muted, summary::deeper(&own.deeper)),
            (Tone::Plain, turn),
            (Tone::Plain, summary::missed_wins(&found, look)),
            (Tone::Strong, summary::accuracy(&found, look)),
            (Tone::Muted, book::opening(&self.start, &self.line(), look)),
        ];
        let paragraph =
            |(tone, text): &(Tone, Option<String>)| Some(tone.paragraph(text.as_ref()?));
        [&lead[..], &rest[..]].map(|part| part.iter().filter_map(paragraph).collect())
    }

    /// Unless it lies far above the player.
    fn turning_point(&self) -> Option<usize> {
        let step = turning_point(self.grades).filter(|_| self.foul.is_none());
        step.filter(|step| !self.grades[step - 1].is_above(self.strength))
    }

    /// A sentence about shapes needs its own position on the board, so it waits until the player goes there.
    fn turn_of_the_game(&self) -> Option<String> {
        let played = self.grades.len();
        if let Some(cell) = self.foul {
            let cause = foul(&self.before(played), cell);
            return Some(format!(
                "The game was lost at move {}: {cause}, which is forbidden.",
                played + 1
            ));
        } else if turning_point(self.grades).is_none() {
            return Some("The coach found no move at which the game turned.".into());
        }
        let step = self.turning_point()?;
        let Grade { side: mover, played, .. } = &self.grades[step - 1];
        Some(if has_shapes(self.board()) {
            format!(
                "The game turned at move {step}, {}'s {}.",
                side(*mover, self.look),
                played.cell
            )
        } else {
            format!("The game turned at move {step}. {}", self.remark(step - 1))
        })
    }

    /// The number of the first move that the book lacks, where it has others.
    fn left_book(&self) -> Option<usize> {
        match departure(&self.start, &self.line())? {
            Departure::Left { number, .. } => Some(number),
            Departure::Ended { .. } => None,
        }
    }

    fn line(&self) -> Vec<Cell> {
        self.grades.iter().map(|grade| grade.played.cell).collect()
    }

    fn board(&self) -> Shape {
        self.start.rules().shape()
    }

    fn before(&self, index: usize) -> Position {
        let mut position = self.start.clone();
        for earlier in &self.grades[..index] {
            _ = position.play(&earlier.played.cell);
        }
        position
    }

    fn terms(&self) -> Terms {
        Terms::new(self.board())
    }
}

/// After the move: from -100, O wins, to 100, X wins.
pub(super) fn advantage(grade: &Grade) -> i8 {
    (grade.advantage * 100.0).round() as i8
}

pub fn title(verdict: Verdict) -> Span {
    match verdict {
        Verdict::Best => Tone::Good.span("Best"),
        Verdict::Good => Tone::Good.span("Good"),
        Verdict::Inaccuracy => Tone::Coach.span("Inaccuracy"),
        Verdict::Mistake => Tone::Bad.span("Mistake"),
        Verdict::Blunder => Tone::Bad.span("Blunder"),
    }
}
