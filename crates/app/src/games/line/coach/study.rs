//! The coach's look at one position: a hint, or the analysis of every candidate.

use std::time::{Duration, Instant};

use gridwise_core::line::Position;
use gridwise_core::line::coach::{self, Advice};
use gridwise_core::{Budget, Cell, Stop};

use crate::Result;
use crate::games::line::Command;
use crate::games::line::wording::coach::{Voice, label};
use crate::games::line::wording::place;
use crate::platform::Job;
use crate::ui::{Button, Column, List, Look, PieceBoard, Row, Tone, Widget};

/// After this an analysis rests, so that one left open does not keep a core busy.
const ANALYSIS_TIME: Duration = Duration::from_secs(15);
const FIRST_LOOK: Duration = Duration::from_secs(1);
const CANDIDATES_LISTED: usize = 3;

pub(in crate::games::line) struct Study {
    position: Option<Position>,
    /// Best first.
    advice: Vec<Advice>,
    search: Job<Vec<Advice>>,
    started: Instant,
}

impl Study {
    pub fn idle() -> Self {
        Self { position: None, advice: Vec::new(), search: Job::default(), started: Instant::now() }
    }

    pub fn hint(position: &Position) -> Self {
        Self::start(position, |position, stop, answer| {
            answer(Vec::from_iter(coach::hint(position, &Budget { stop, ..Budget::default() })))
        })
    }

    pub fn analysis(position: &Position) -> Self {
        Self::start(position, |position, stop, answer| {
            coach::analyse(position, &Budget { stop, ..Budget::time(ANALYSIS_TIME) }, |advice| {
                answer(advice.to_vec())
            });
        })
    }

    fn start(position: &Position, work: fn(&Position, Stop, &dyn Fn(Vec<Advice>))) -> Self {
        let copy = position.clone();
        Self {
            position: Some(position.clone()),
            search: Job::stream(move |stop, answer| {
                work(&copy, stop, answer);
                Ok(())
            }),
            ..Self::idle()
        }
    }

    pub fn is_of(&self, position: &Position) -> bool {
        self.position.as_ref() == Some(position)
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_running()
    }

    pub fn has_had_time(&self) -> bool {
        self.started.elapsed() >= FIRST_LOOK
    }

    pub fn best(&self) -> Option<&Advice> {
        self.advice.first()
    }

    pub fn of(&self, cell: Option<Cell>) -> Option<&Advice> {
        self.advice.iter().find(|advice| Some(advice.cell) == cell)
    }

    pub fn receive(&mut self, patience: Duration) -> Result<bool> {
        let was_busy = self.is_busy();
        let Some(advice) = self.search.answers(patience)?.pop() else {
            return Ok(was_busy != self.is_busy());
        };
        self.advice = advice;
        Ok(true)
    }

    pub fn mark(&self, board: &mut PieceBoard, with_labels: bool) {
        let (Some(position), Some(best)) = (&self.position, self.best()) else { return };
        board.spots[best.cell].ghost = Some(position.turn());
        for advice in self.advice.iter().filter(|_| with_labels) {
            board.spots[advice.cell].label = Some(label(advice.value));
        }
    }

    pub fn hint_card(&self, look: Look) -> Widget {
        let body = match self.position.as_ref().zip(self.best()) {
            None => vec![looking()],
            Some((position, advice)) => {
                let has_line = advice.value.is_proven() && advice.line.len() > 1;
                let show = Widget::Buttons(vec![Button::new("Show line", Command::ShowLine)]);
                [Widget::Text(Tone::Plain.span(Voice { position, look }.hint(advice, false)))]
                    .into_iter()
                    .chain(has_line.then_some(show))
                    .collect()
            }
        };
        Widget::Card { title: Tone::Coach.span("Hint"), body }
    }

    /// The best few moves, each with the line that a click steps into, and why the one under the cursor is good or bad.
    pub fn analysis_card(&self, look: Look, cursor: Option<Cell>) -> Option<Widget> {
        let position = self.position.as_ref()?;
        let voice = Voice { position, look };
        let row = |advice: &Advice| {
            let (label, name) = (label(advice.value), place(advice.cell, position.rules().shape()));
            Row::new([Tone::Strong.span(name), label.tone.span(label.long), Tone::Muted.span("›")])
                .with(Command::ShowLineOf(advice.cell))
        };
        let body = match self
            .of(cursor)
            .map(|advice| voice.advice(advice))
            .or(self.best().map(|best| voice.hint(best, false)))
        {
            None => vec![looking()],
            Some(sentence) => {
                let list = List::new(
                    [Column::text(""); 3],
                    self.advice.iter().take(CANDIDATES_LISTED).map(row),
                );
                vec![Widget::List(list), Widget::Text(Tone::Plain.span(sentence))]
            }
        };
        Some(Widget::Card {
            title: Tone::Coach.span(if self.is_busy() {
                "Analysis, deepening"
            } else {
                "Analysis"
            }),
            body,
        })
    }
}

fn looking() -> Widget {
    Widget::Text(Tone::Muted.span("Looking..."))
}
