//! The player's accuracy, which a review leaves with the game. It compares only within one board and rule.

use itertools::Itertools;
use serde_json::json;

use super::statistics::counted;
use crate::games::line::wording::game_title;
use crate::games::{Archive, Statistics};
use crate::platform::text::count;
use crate::ui::{Scale, Tone, Trend};

const SCALE: Scale = Scale { event: "review", decimals: 0, unit: "%", least_range: 30.0 };

/// A sentence for each game, and a chart for the one that was played last.
pub fn add(statistics: &mut Statistics, archive: &Archive) {
    let reviewed = counted(archive)
        .filter_map(|(game, it)| Some(((game.board, game.rule), it.date, it.skill?)));
    let mut games = Vec::from_iter(reviewed);
    games.reverse();
    let entries = games.iter().map(|((board, _), date, accuracy)| {
        json!({ "date": date, "accuracy": accuracy, "game": board.to_string() })
    });
    statistics.json.insert("accuracy".into(), entries.collect());
    for (place, (board, rule)) in games.iter().rev().map(|game| game.0).unique().enumerate() {
        let values =
            Vec::from_iter(games.iter().filter(|it| it.0 == (board, rule)).map(|it| it.2.into()));
        let title = format!("Accuracy in {}", game_title(board, rule));
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        let reviews = count(values.len(), "review");
        let sentence = format!("{title}: {mean:.0}% on average in {reviews}.");
        statistics.sentences.push(Tone::Plain.paragraph(sentence));
        statistics.trends.extend(Trend::new(title, &values, SCALE).filter(|_| place == 0));
    }
}
