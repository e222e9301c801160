//! The coach's look at one position: a hint, or the analysis of every candidate.

use std::time::Duration;

use gridwise_core::line::Position;
use gridwise_core::line::coach::{Advice, Assessment};
use gridwise_core::{Budget, Cell, Stop};

use super::presenter::Presenter;
use crate::Result;
use crate::games::line::Command;
use crate::games::line::search::Search;
use crate::games::line::wording::coach::label;
use crate::games::line::wording::place;
use crate::ui::{Button, Column, List, Row, Tone, Widget};

/// After this an analysis rests, so that one left open does not keep a core busy.
const ANALYSIS_TIME: Duration = Duration::from_secs(15);
const FIRST_LOOK: Duration = Duration::from_secs(1);
const CANDIDATES_LISTED: usize = 3;

/// None while there is no position to look at.
pub(in crate::games::line) struct Study(Option<Search<Assessment>>);

impl Study {
    pub fn idle() -> Self {
        Self(None)
    }

    pub fn hint(position: &Position) -> Self {
        Self::start(position, |position, stop, answer| {
            answer(Assessment::of_best_move(position, &Budget { stop, ..Budget::default() }))
        })
    }

    pub fn analysis(position: &Position) -> Self {
        Self::start(position, |position, stop, answer| {
            Assessment::of_moves(
                position,
                &Budget { stop, ..Budget::time(ANALYSIS_TIME) },
                |found| answer(found.clone()),
            );
        })
    }

    fn start(position: &Position, work: fn(&Position, Stop, &dyn Fn(Assessment))) -> Self {
        Self(Some(Search::start(position, work)))
    }

    fn position(&self) -> Option<&Position> {
        Some(&self.0.as_ref()?.position)
    }

    fn found(&self) -> Option<&Assessment> {
        self.0.as_ref()?.latest.as_ref()
    }

    fn advice(&self) -> &[Advice] {
        self.found().map_or(&[], |found| &found.advice)
    }

    fn is_lost(&self) -> bool {
        self.found().is_some_and(|found| found.is_lost)
    }

    pub fn is_of(&self, position: &Position) -> bool {
        self.position() == Some(position)
    }

    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(Search::is_running)
    }

    pub fn has_had_time(&self) -> bool {
        self.0.as_ref().is_some_and(|search| search.has_run_for(FIRST_LOOK))
    }

    pub fn best(&self) -> Option<&Advice> {
        self.advice().first()
    }

    pub fn of(&self, cell: Option<Cell>) -> Option<&Advice> {
        self.advice().iter().find(|advice| Some(advice.cell) == cell)
    }

    pub fn receive(&mut self, patience: Duration) -> Result<bool> {
        self.0.as_mut().map_or(Ok(false), |search| search.receive(patience))
    }

    pub(super) fn hint_card(&self, presenter: &mut Presenter) -> Widget {
        let body = match self.position().zip(self.best()) {
            None => vec![looking()],
            Some((position, advice)) => {
                let has_line = advice.value.is_proven() && advice.line.len() > 1;
                let show = has_line.then(|| Button::new("Show line", Command::ShowLine));
                let remark = presenter.voice(position).hint(advice, self.is_lost());
                presenter.say(&remark, Vec::from_iter(show))
            }
        };
        Widget::Card { title: Tone::Coach.span("Hint"), body }
    }

    /// The best few moves, each with the line that a click steps into, and why the one under the cursor is good or bad.
    pub(super) fn analysis_card(
        &self,
        presenter: &mut Presenter,
        cursor: Option<Cell>,
    ) -> Option<Widget> {
        let position = self.position()?;
        let title =
            Tone::Coach.span(if self.is_busy() { "Analysis, deepening" } else { "Analysis" });
        let Some(best) = self.best() else {
            return Some(Widget::Card { title, body: vec![looking()] });
        };
        for advice in self.advice() {
            presenter.board.draw_label(advice.cell, label(advice.value));
        }
        presenter.board.draw(crate::ui::Shape::suggestion(best.cell, position.turn()));
        let voice = presenter.voice(position);
        let row = |advice: &Advice| {
            let (label, name) = (label(advice.value), place(advice.cell, position.rules().shape()));
            let gist = voice.gist(advice.cell).unwrap_or_else(|| "›".into());
            Row::new([Tone::Strong.span(name), label.tone.span(label.long), Tone::Muted.span(gist)])
                .with(Command::ShowLineOf(advice.cell))
        };
        let rows = self.advice().iter().take(CANDIDATES_LISTED).map(row);
        let remark = match self.of(cursor) {
            Some(advice) => voice.advice(advice),
            None => voice.hint(best, self.is_lost()),
        };
        let mut body = vec![Widget::List(List::new([Column::text(""); 3], rows))];
        body.extend(presenter.say(&remark, Vec::new()));
        Some(Widget::Card { title, body })
    }
}

fn looking() -> Widget {
    Widget::Text(Tone::Muted.span("Looking..."))
}
