//! The review of a game of k in a row: the coach's grades, and the words that they are shown in.

use gridwise_core::line::coach::{self, Grade, Miss, Performance, Practice, Verdict};
use gridwise_core::line::{Position, Shape, Side};
use gridwise_core::{Budget, Cell, Game, Stop};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::facts;
use crate::Result;
use crate::games::line::game::{LineOptions, Summary};
use crate::games::line::wording::coach::{Remark, Terms, Voice, has_shapes, summary};
use crate::games::line::wording::side;
use crate::platform::{Job, Task};
use crate::session::{Finding, Outline, Reviewer};
use crate::ui::{Column, List, Look, Row, Span, Tone, Widget};

/// Of a printed sentence, so that a row fits 80 columns.
const SENTENCE_COLUMNS: usize = 58;

pub struct Grader(pub Shape);

/// Grades each move of a line.
#[derive(Serialize, Deserialize)]
pub struct Grading(Position, Vec<Cell>);

/// The coach grades the stones that the rules allow.
pub fn check_reviewable(start: &Position, line: &[Cell]) -> Result<()> {
    if line.contains(&gridwise_core::line::PASS) {
        crate::refuse!("A line with a pass in it cannot be reviewed.");
    }
    let mut position = start.clone();
    let played = line.iter().try_for_each(|cell| position.play(cell));
    played.map_err(|refusal| crate::Error::from(refusal).at("This line cannot be reviewed"))
}

impl Task for Grading {
    type Answer = Finding<Grade, Summary>;

    fn run(self, stop: Stop, answer: &dyn Fn(Self::Answer)) -> Result<()> {
        let report = |index, grade: &Grade| answer(Finding::Grade(index, grade.clone()));
        let grades = coach::review(&self.0, &self.1, &Budget { stop, ..Budget::default() }, report);
        answer(Finding::Summary(Summary { turning_point: turning_point(&grades) }));
        Ok(())
    }
}

impl Reviewer<LineOptions> for Grader {
    fn review(&self, start: Position, line: &[Cell]) -> Result<Job<Finding<Grade, Summary>>> {
        check_reviewable(&start, line).map(|()| Job::start(Grading(start, line.into())))
    }

    fn outline(&self, grade: &Grade) -> Outline<Cell> {
        let shows_win = has_shapes(self.0) && grade.miss() == Some(Miss::Win);
        let (line, replaces_move) = match &grade.better {
            Some(better) if shows_win => (better.line.clone(), true),
            _ => (grade.played.line.iter().skip(1).copied().collect(), false),
        };
        Outline { is_mistake: grade.verdict.is_error(), line, replaces_move }
    }

    fn turning_point(&self, summary: &Summary) -> Option<usize> {
        summary.turning_point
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
    /// Who is told what to practise. If nobody is named, that is the side that played less accurately.
    pub learner: Option<Side>,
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
            row["line"] = json!(grade.played.line.get(1..));
            row
        };
        let moves: Vec<_> = self.grades.iter().enumerate().map(row).collect();
        let [x, o] = self.performances().each_ref().map(facts::of_performance);
        json!({ "moves": moves, "turning_point": turning_point(self.grades), "summary": { "x": x, "o": o } })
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
        [self.summary(), vec![Tone::Plain.paragraph(""), Widget::List(List::new(columns, rows))]]
            .concat()
    }

    /// "Best" would mock a move in a lost position.
    pub fn title(&self, grade: &Grade) -> Span {
        let is_hopeless =
            matches!(grade.played.value, coach::Value::Loss { .. }) && !grade.verdict.is_error();
        if is_hopeless && has_shapes(self.start.rules().shape()) {
            Tone::Muted.span("No defence")
        } else {
            title(grade.verdict)
        }
    }

    /// What the coach says of one move.
    pub fn remark(&self, index: usize) -> Remark {
        Voice { position: &self.before(index), look: self.look }.grade(&self.grades[index])
    }

    /// The one thing to practise, and for whom.
    pub fn practice(&self) -> Option<(Side, Practice)> {
        let sides = self.performances();
        let needy = Side::BOTH.into_iter().filter(|&side| sides[side as usize].practice.is_some());
        let learner = self.learner.or(needy.min_by_key(|&side| sides[side as usize].accuracy))?;
        Some((learner, sides[learner as usize].practice.clone()?))
    }

    fn performances(&self) -> [Performance; 2] {
        Side::BOTH.map(|side| Performance::of(side, &self.start, self.grades))
    }

    pub(super) fn summary(&self) -> Vec<Widget> {
        let (found, look) = (self.performances(), self.look);
        let practice = |(learner, it)| summary::practice(&it, side(learner, look), self.terms());
        let paragraphs = [
            (Tone::Strong, summary::accuracy(&found, look)),
            (Tone::Plain, Some(self.turn_of_the_game())),
            (Tone::Plain, summary::missed_wins(&found, look)),
            (Tone::Coach, self.practice().map(practice)),
        ];
        paragraphs.into_iter().filter_map(|(tone, text)| Some(tone.paragraph(text?))).collect()
    }

    /// A sentence about shapes needs its own position on the board, so it waits until the player goes there.
    fn turn_of_the_game(&self) -> String {
        let Some(step) = turning_point(self.grades) else {
            return "The coach found no move at which the game turned.".into();
        };
        if has_shapes(self.start.rules().shape()) {
            let Grade { side: mover, played, .. } = &self.grades[step - 1];
            format!(
                "The game turned at move {step}, {}'s {}.",
                side(*mover, self.look),
                played.cell
            )
        } else {
            format!("The game turned at move {step}. {}", self.remark(step - 1))
        }
    }

    fn before(&self, index: usize) -> Position {
        let mut position = self.start.clone();
        for earlier in &self.grades[..index] {
            _ = position.play(&earlier.played.cell);
        }
        position
    }

    fn terms(&self) -> Terms {
        Terms::new(self.start.rules().shape().k())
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
