//! Training's part of the progress page.

use gridwise_core::line::Shape;
use serde_json::json;

use super::commands::Command;
use super::course::Filter;
use super::dialogs::Choice;
use super::path::Path;
use super::proposal::Work;
use super::{Course, TRAIN, wording};
use crate::Result;
use crate::games::line::game::LineOptions;
use crate::games::line::progress::{Progress, Weakness};
use crate::games::{Archive, Statistics};
use crate::platform::text::listed;
use crate::ui::{Action, Scale, Tone, Trend};

const SCALE: Scale = Scale { event: "puzzle", decimals: 0, unit: "", least_range: 200.0 };
/// More would be no advice.
const MOST_THEMES: usize = 2;

pub(super) fn add(statistics: &mut Statistics, progress: Result<Progress>, archive: &Archive) {
    let progress = &progress.unwrap_or_else(|error| {
        statistics.unreadable.push(error);
        Progress::default()
    });
    statistics.json.insert("puzzle_ratings".into(), json!(progress.ratings));
    let values = Vec::from_iter(progress.ratings.iter().copied().map(f32::from));
    let start = Progress::default().rating.points().into();
    statistics.trends.extend(Trend::starting_at(start, "Puzzle rating", &values, SCALE));

    let path = Path::new(progress, archive);
    statistics.json.insert("day_streak".into(), json!(path.day_streak()));
    statistics.headlines.extend(wording::day_streak(path.day_streak()));
    add_next_step(statistics, &path, archive);
    add_weak_themes(statistics, &progress.weak_themes());
}

/// Someone who plays only tic-tac-toe is not sent to the lessons.
fn add_next_step(statistics: &mut Statistics, path: &Path, archive: &Archive) {
    let has_trained = !path.progress.puzzles.is_empty() || path.progress.has_begun();
    let has_met_gomoku =
        archive.finished::<LineOptions>().any(|(it, _)| it.board != Shape::TIC_TAC_TOE);
    let next = path.next();
    let why = match next.work {
        Work::Mistakes(due) => format!("{due} due today"),
        _ if has_trained || has_met_gomoku => next.unit.title(),
        _ => return,
    };
    statistics.suggest(next.label(), why, vec![Action::Show(TRAIN), Choice::Take(next).into()]);
}

fn add_weak_themes(statistics: &mut Statistics, weak: &[Weakness]) {
    let entries = weak.iter().map(|&Weakness { theme, solved, tried, .. }| {
        json!({ "theme": theme.to_string(), "solved": solved, "tried": tried })
    });
    statistics.json.insert("weak_themes".into(), entries.collect());
    let weakest = &weak[..weak.len().min(MOST_THEMES)];
    for &Weakness { theme, rules, solved, tried } in weakest {
        let drill =
            Course::Drill(Filter { rules: Some(rules), theme: Some(theme), within: None }, 0);
        statistics.suggest(
            format_args!("Practise: {}", wording::theme_title(theme)),
            format_args!("a weak theme, with {solved} of {tried} solved"),
            vec![Action::Show(TRAIN), Command::Begin(drill).into()],
        );
    }
    if !weak.is_empty() {
        let themes = listed(weak.iter().map(|it| wording::theme_title(it.theme)), "and");
        statistics.sentences.push(Tone::Plain.paragraph(format_args!("Weak themes: {themes}.")));
    }
}
