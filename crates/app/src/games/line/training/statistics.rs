//! Training's part of the progress page.

use gridwise_core::line::Shape;
use serde_json::json;

use super::commands::Command;
use super::progress::Progress;
use super::{Course, TAB};
use crate::games::line::Options;
use crate::games::{Archive, Statistics};
use crate::platform;
use crate::platform::text::count;
use crate::ui::{Action, Scale, Trend};

const SCALE: Scale = Scale { event: "puzzle", decimals: 0, unit: "", least_range: 200.0 };

pub(super) fn add(statistics: &mut Statistics, progress: &Progress, archive: &Archive) {
    statistics.json.insert("puzzle_ratings".into(), json!(progress.ratings));
    let values = Vec::from_iter(progress.ratings.iter().copied().map(f32::from));
    statistics.trends.extend(Trend::new("Puzzle rating", &values, SCALE));

    let has_trained = !progress.puzzles.is_empty() || progress.lessons_finished() > 0;
    let has_met_gomoku =
        archive.finished::<Options>().any(|(it, _)| it.board != Shape::TIC_TAC_TOE);
    let course = Course::suggested(progress);
    let (what, why) = match course {
        Course::Mistakes => {
            let due = progress.mistakes.due(platform::today()).count();
            ("Retry your mistakes".into(), format!("{} due today", count(due, "position")))
        }
        _ if !has_trained && !has_met_gomoku => return,
        Course::Lesson(lesson, _) => {
            (format!("Take lesson {}", lesson.number), lesson.title.clone())
        }
        _ => ("Solve a puzzle".into(), "one that suits your rating".into()),
    };
    statistics.suggest(what, why, vec![Action::Show(TAB), Command::Begin(course).into()]);
}
