//! One position to solve, and where it comes from.

use gridwise_core::Cell;
use gridwise_core::line::puzzle::{Attempt, Puzzle, Shipped, Theme};
use jiff::Timestamp;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::{Lesson, Step};
use crate::games::line::progress::{MistakeId, OwnMistake};
use crate::{Error, Result};

pub struct Exercise {
    pub source: Source,
    pub puzzle: Puzzle,
    /// Before the first move.
    pub attempt: Attempt,
}

#[derive(Clone, Copy)]
pub enum Source {
    Shipped { puzzle: &'static Shipped, daily: Option<Date> },
    Step { lesson: &'static Lesson, index: usize },
    Mistake { id: MistakeId, game: Timestamp, played: Cell },
}

impl Exercise {
    pub fn shipped(shipped: &'static Shipped, daily: Option<Date>) -> Result<Self> {
        let puzzle = shipped.puzzle().ok_or_else(|| Error::new("This puzzle cannot be set up."))?;
        let source = Source::Shipped { puzzle: shipped, daily };
        Ok(Self { source, attempt: Attempt::new(&puzzle), puzzle })
    }

    pub fn step(lesson: &'static Lesson, index: usize) -> Result<Self> {
        let puzzle = lesson.puzzle(&lesson.steps[index])?;
        Ok(Self { source: Source::Step { lesson, index }, attempt: Attempt::new(&puzzle), puzzle })
    }

    pub fn mistake(own: &OwnMistake) -> Result<Self> {
        let mistake = own.set_up()?;
        let source = Source::Mistake { id: own.id(), game: own.game, played: mistake.played[0] };
        Ok(Self { source, attempt: mistake.attempt(), puzzle: mistake.puzzle })
    }

    pub fn lesson_step(&self) -> Option<(&'static Lesson, &'static Step)> {
        let Source::Step { lesson, index } = self.source else { return None };
        Some((lesson, &lesson.steps[index]))
    }

    /// The same, if the step is judged by the engine's estimate.
    pub fn estimated_step(&self) -> Option<(&'static Lesson, &'static Step)> {
        self.lesson_step().filter(|(_, step)| step.is_estimated())
    }

    pub fn theme(&self) -> Theme {
        match self.source {
            Source::Shipped { puzzle, .. } => puzzle.theme,
            Source::Step { lesson, .. } if lesson.theme == Theme::Forbidden => lesson.theme,
            Source::Step { .. } | Source::Mistake { .. } => Theme::of(&self.puzzle),
        }
    }

    /// For scripts: a shipped puzzle's number, or else a name.
    pub fn id(&self) -> Value {
        match self.source {
            Source::Shipped { puzzle, .. } => json!(puzzle.id),
            Source::Step { lesson, index } => json!(format!("{}-{}", lesson.name, index + 1)),
            Source::Mistake { id, .. } => json!(format!("mistake-{:08x}", id.0)),
        }
    }
}
