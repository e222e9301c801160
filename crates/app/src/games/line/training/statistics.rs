//! Training's part of the progress page.

use gridwise_core::line::Shape;
use serde_json::json;

use super::commands::Command;
use super::{Course, TRAIN, lessons};
use crate::games::line::game::LineOptions;
use crate::games::line::progress::Progress;
use crate::games::{Archive, Statistics};
use crate::platform::text::count;
use crate::ui::{Action, Scale, Trend};
use crate::{Result, platform};

const SCALE: Scale = Scale { event: "puzzle", decimals: 0, unit: "", least_range: 200.0 };

pub(super) fn add(statistics: &mut Statistics, progress: Result<Progress>, archive: &Archive) {
    let ratings = progress.as_ref().map_or(&[][..], |progress| &progress.ratings);
    statistics.json.insert("puzzle_ratings".into(), json!(ratings));
    let progress = &match progress {
        Ok(progress) => progress,
        Err(error) => return statistics.unreadable.push(error),
    };
    let values = Vec::from_iter(progress.ratings.iter().copied().map(f32::from));
    statistics.trends.extend(Trend::new("Puzzle rating", &values, SCALE));

    let has_trained = !progress.puzzles.is_empty() || progress.lessons_finished() > 0;
    let has_met_gomoku =
        archive.finished::<LineOptions>().any(|(it, _)| it.board != Shape::TIC_TAC_TOE);
    let mut suggest = |what: &str, why: &str, course| {
        statistics.suggest(what, why, vec![Action::Show(TRAIN), Command::Begin(course).into()]);
    };
    let due = progress.mistakes.due(platform::today()).count();
    if due > 0 {
        let why = format!("{} due today", count(due, "position"));
        suggest("Retry your mistakes", &why, Course::Mistakes);
    }
    match Course::after_mistakes(progress) {
        _ if !has_trained && !has_met_gomoku => {}
        course @ Course::Lesson(lesson, _) => {
            let what = format!("Take lesson {} of {}", lesson.number, lessons().len());
            suggest(&what, &lesson.title, course);
        }
        course => suggest("Solve a puzzle", "one that suits your rating", course),
    }
}
