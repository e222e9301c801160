//! Training: puzzles, lessons, and the player's own mistakes and openings, on a tab of their own. `docs/reference/training.md` describes it.
//!
//! Its first page shows the path. A [`Course`] chooses an exercise, the trainer has core judge each move of it, and the ledger keeps the outcome.

mod args;
mod commands;
mod course;
mod dialogs;
mod drill;
mod drill_panel;
mod exercise;
mod explanation;
mod hints;
mod lesson;
mod link;
mod openings;
mod overview;
mod panel;
mod path;
mod plain;
mod proposal;
mod run;
mod statistics;
mod trainer;
mod wording;

pub use args::{Args, FilterArgs, LessonArgs};
pub use course::Course;
pub use openings::DrillArgs;
use overview::first_page;
use path::Path;
pub use proposal::{Proposal, Work};
pub use wording::goal;

use super::game::LineOptions;
use super::game::tabs::TRAIN;
pub use super::progress::{Lesson, Step, Unit, lessons, progress, units};
use crate::Result;
use crate::api::Shared;
use crate::games::{Archive, GameType, Start, Statistics, parse_options};
use crate::platform::Runner;
use crate::store::{Json, Store, StoredOptions};
use crate::ui::Tab;

/// What stands for "New game" on this tab, and the menu's remark on it.
const CHOOSE: [&str; 2] = ["Choose", "a unit, puzzles or your mistakes"];

/// The next step of the path, for a look that writes nothing.
pub fn next_step(store: &Store) -> Result<Proposal> {
    Ok(Path::new(&progress(store)?, &Archive::of_kind::<LineOptions>(store)).next())
}

/// It has a tab as the games do, but no stored games.
pub struct Training;

impl GameType for Training {
    fn name(&self) -> &'static str {
        TRAIN.name
    }

    fn tabs(&self) -> &'static [Tab] {
        &[TRAIN]
    }

    fn tasks(&self) -> Vec<Runner> {
        crate::runners![trainer::Judge]
    }

    fn first_game(&self, _: Tab) -> Result<Start> {
        Ok(first_page())
    }

    fn typed_game(&self, words: &[String], _: Option<&StoredOptions>) -> Result<Option<Start>> {
        Ok(match words {
            [word, rest @ ..] if word == "puzzle" => Some(parse_options::<Args>(rest)?.start()?),
            [word, rest @ ..] if word == "lesson" => {
                Some(parse_options::<LessonArgs>(rest)?.start())
            }
            [word, rest @ ..] if word == "drill" => Some(parse_options::<DrillArgs>(rest)?.start()),
            [word] if word == "path" => Some(first_page()),
            _ => None,
        })
    }

    fn linked_game(&self, link: &Shared) -> Result<Option<Start>> {
        Ok(link::read(link)?.map(Start::from))
    }

    fn export_progress(&self, store: &Store) -> Result<Option<Json>> {
        Json::of(&progress(store)?).map(Some)
    }

    fn import_progress(&self, store: &Store, theirs: &Json) -> Result<bool> {
        super::progress::import(store, theirs)
    }

    fn add_statistics(&self, statistics: &mut Statistics, store: &Store, archive: &Archive) {
        statistics::add(statistics, progress(store), archive);
    }
}
