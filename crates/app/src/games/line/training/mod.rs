//! Training: puzzles, lessons and the player's own mistakes, on a tab of their own. `docs/training.md` describes it.
//!
//! A [`Course`] chooses an exercise, the trainer has core judge each move of it, and the ledger keeps the outcome.

mod args;
mod commands;
mod course;
mod dialogs;
mod exercise;
mod explanation;
mod hints;
mod ledger;
mod lessons;
mod mistakes;
mod panel;
mod progress;
mod rating;
mod reviews;
mod statistics;
mod trainer;
mod wording;

pub use args::{Args, FilterArgs, LessonArgs, typed_lesson, typed_puzzle};
pub use course::Course;
pub use dialogs::lesson_list;
pub use ledger::progress;
pub use lessons::{Lesson, Step, lessons};
pub use wording::goal;

use crate::Result;
use crate::games::{Archive, GameType, Start, Statistics};
use crate::store::Store;
use crate::ui::Tab;

pub(super) const TAB: Tab = Tab { shelf: "training", title: "Train" };

/// It has a tab as the games do, but no stored games.
pub struct Training;

impl GameType for Training {
    fn name(&self) -> &'static str {
        TAB.shelf
    }

    fn tabs(&self) -> &'static [Tab] {
        &[TAB]
    }

    fn first_game(&self, _: Tab) -> Result<Start> {
        Ok(Course::Suggested.into())
    }

    fn add_statistics(&self, statistics: &mut Statistics, store: &Store, archive: &Archive) {
        statistics::add(statistics, progress(store), archive);
    }
}
