//! Accuracy over time: a review leaves the player's figure with the game, and the progress page charts it.

use serde_json::json;

use super::statistics::counted;
use crate::games::{Archive, Statistics};
use crate::ui::{Scale, Trend};

const SCALE: Scale = Scale { event: "review", decimals: 0, unit: "%", least_range: 30.0 };

pub fn add(statistics: &mut Statistics, archive: &Archive) {
    let scored = counted(archive).filter_map(|(_, it)| Some((it.date, it.skill?)));
    let mut games = Vec::from_iter(scored);
    games.reverse();
    let entries = games.iter().map(|(date, it)| json!({ "date": date, "accuracy": it }));
    statistics.json.insert("accuracy".into(), entries.collect());
    let values = Vec::from_iter(games.iter().map(|&(_, accuracy)| f32::from(accuracy)));
    statistics.trends.extend(Trend::new("Accuracy", &values, SCALE));
}
