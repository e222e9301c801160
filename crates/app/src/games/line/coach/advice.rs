//! The coach's look at one position: a hint, or the analysis of every candidate.

use std::time::Duration;

use gridwise_core::line::coach::{Advice, Assessment};
use gridwise_core::line::{Position, Rules};
use gridwise_core::{Budget, Cell, Stop};
use serde::{Deserialize, Serialize};

use super::presenter::Presenter;
use super::{Command, Search};
use crate::Result;
use crate::games::line::wording::coach::{label, legend};
use crate::games::line::wording::place;
use crate::platform::Task;
use crate::ui::{Button, Column, List, Row, Shape, Tone, Widget};

/// After this an analysis rests, so that one left open does not keep a core busy.
const ANALYSIS_TIME: Duration = Duration::from_secs(15);
/// It goes on deepening long after it has something to say.
pub(super) const FIRST_LOOK: Duration = Duration::from_secs(1);
const CANDIDATES_LISTED: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Hint(pub Position);

#[derive(Serialize, Deserialize)]
pub struct Analyse(pub Position);

impl Task for Hint {
    type Answer = Assessment;

    fn run(self, stop: Stop, answer: &dyn Fn(Assessment)) -> Result<()> {
        answer(Assessment::of_best_move(&self.0, &Budget { stop, ..Budget::default() }));
        Ok(())
    }
}

impl Task for Analyse {
    type Answer = Assessment;

    fn run(self, stop: Stop, answer: &dyn Fn(Assessment)) -> Result<()> {
        let budget = Budget { stop, ..Budget::time(ANALYSIS_TIME) };
        Assessment::of_moves(&self.0, &budget, |found| answer(found.clone()));
        Ok(())
    }
}

impl Search<Assessment> {
    /// Best first.
    pub(super) fn advice(&self) -> &[Advice] {
        self.latest.as_ref().map_or(&[], |found| &found.advice)
    }

    pub(super) fn on(&self, cell: Option<Cell>) -> Option<&Advice> {
        self.advice().iter().find(|advice| Some(advice.cell) == cell)
    }

    fn is_lost(&self) -> bool {
        self.latest.as_ref().is_some_and(|found| found.is_lost)
    }

    pub(super) fn hint_card(&self, presenter: &mut Presenter) -> Widget {
        let body = match self.advice().first() {
            None => vec![Tone::Muted.paragraph("Looking...")],
            Some(advice) => {
                let has_line = advice.value.is_proven() && advice.line.len() > 1;
                let show = has_line.then(|| Button::new("Show line", Command::ShowLine));
                let remark = presenter.voice(&self.position).hint(advice, self.is_lost());
                presenter.say(&remark, Vec::from_iter(show))
            }
        };
        Widget::Card { title: Tone::Coach.span("Hint"), body }
    }

    /// The best few moves, each with the line that a click steps into, and why the one under the cursor is good or bad.
    pub(super) fn analysis_card(&self, presenter: &mut Presenter, cursor: Option<Cell>) -> Widget {
        let position = &self.position;
        let title =
            Tone::Coach.span(if self.is_running() { "Analysis, deepening" } else { "Analysis" });
        let Some(best) = self.advice().first() else {
            return Widget::Card { title, body: vec![Tone::Muted.paragraph("Looking...")] };
        };
        for advice in self.advice() {
            presenter.board.draw_label(advice.cell, label(advice.value));
        }
        presenter.board.draw(Shape::suggestion(best.cell, position.turn()));
        let voice = presenter.voice(position);
        let row = |advice: &Advice| {
            let (label, name) = (label(advice.value), place(advice.cell, position.rules().shape()));
            let gist = voice.gist(advice.cell).unwrap_or_else(|| "›".into());
            Row::new([Tone::Strong.span(name), label.tone.span(label.long), Tone::Muted.span(gist)])
                .with(Command::ShowLineOf(advice.cell))
        };
        let rows = self.advice().iter().take(CANDIDATES_LISTED).map(row);
        let remark = match self.on(cursor) {
            Some(advice) => voice.advice(advice),
            None => voice.hint(best, self.is_lost()),
        };
        let mut body = vec![Widget::List(List::new([Column::text(""); 3], rows))];
        body.extend(presenter.say(&remark, Vec::new()));
        // The cells of tic-tac-toe have room for the labels in full.
        let legend = legend(self.advice()).filter(|_| position.rules() != Rules::TIC_TAC_TOE);
        body.extend(legend.map(|legend| Tone::Muted.paragraph(legend)));
        Widget::Card { title, body }
    }
}
