//! What only the steps of a lesson say: their estimates, and how to finish one that was just watched.

use gridwise_core::Cell;

use super::commands::Command;
use super::trainer::{Stage, Trainer};
use super::{Course, Lesson};
use crate::games::line::wording::coach::Remark;
use crate::ui::{Button, Span, Tone, Widget};

/// A move that is further than this from every stone takes no part in the fight.
const NEAR: u8 = 3;

impl Lesson {
    /// One of its sentences, with the points that it names marked.
    pub(super) fn remark(&self, text: &str) -> Remark {
        let mut remark = Remark::from(text.to_owned());
        remark.markup.key_points = self.named_cells(text);
        remark
    }
}

impl Trainer {
    /// What an estimated step says of a move that is not among its answers, with the title of the card.
    pub(super) fn estimate_of(&self, cell: Cell) -> Option<(Span, Remark)> {
        let (lesson, step) = self.exercise.estimated_step()?;
        if let Some(wrong) = step.wrong.iter().find(|wrong| lesson.lists(&wrong.moves, cell)) {
            return Some((Tone::Bad.span("Estimate: a weak move"), lesson.remark(&wrong.why)));
        }
        let stones = self.exercise.puzzle.start.to_setup().stones;
        let text = match stones.iter().map(|(stone, _)| stone.distance(cell)).min() {
            Some(distance) if distance > NEAR => {
                format!("{cell} is far from every stone. Look again, closer to the fight.")
            }
            _ => format!(
                "{cell} may be playable, but the engine likes another move better. Look again: it \
                 costs nothing."
            ),
        };
        Some((Tone::Coach.span("Estimate: not the best"), text.into()))
    }

    /// A hint takes the place of what a step asks, which is still needed.
    pub(super) fn task_under_hint(&self) -> Option<Widget> {
        let (_, step) = self.exercise.lesson_step()?;
        (self.stage == Stage::Solving && self.hint.is_some() && self.played().is_empty())
            .then(|| Tone::Muted.paragraph(&step.task))
    }

    pub(super) fn how_to_finish(&self) -> Option<Widget> {
        let (_, step) = self.owed_step()?;
        Some(Tone::Strong.paragraph(if self.is_only_watched() {
            "Now try it yourself. A step is done when you have played it.".into()
        } else {
            format!("To finish this lesson, go back to step {} and play on from there.", step + 1)
        }))
    }

    /// To the step that is still to be played.
    pub(super) fn way_back(&self) -> Option<Button> {
        let (lesson, step) = self.owed_step().filter(|_| self.stage != Stage::Analysing)?;
        Some(if self.is_only_watched() {
            Button::new("Try it", Command::Retry).primary(true)
        } else {
            Button::new("Go back", Command::Begin(Course::Lesson(lesson, step)))
        })
    }
}
