//! Accuracy over time: a review leaves the player's figure with the game, and the progress page charts it.

use gridwise_core::line::coach::Summary;
use serde_json::json;

use super::LineGame;
use super::statistics::counted;
use crate::Result;
use crate::games::{Archive, Statistics};
use crate::session::Kind;
use crate::ui::{Scale, Trend};

const SCALE: Scale = Scale { event: "review", decimals: 0, unit: "%", least_range: 30.0 };

impl LineGame {
    /// After a review of the very moves that ended the game, if just one side was played here.
    pub(super) fn note_accuracy(&mut self) -> Result<()> {
        let (Some(review), Some(outcome)) = (self.session.review(), self.session.outcome()) else {
            return Ok(());
        };
        let (options, side) = (self.options(), self.options().side);
        let reviewed = review.grades.iter().map(|grade| grade.played.cell.to_string());
        if options.is_played_here(side)
            && !options.is_played_here(!side)
            && reviewed.eq(outcome.line.split_whitespace())
            && let Some(accuracy) =
                Summary::of(&options.start()?, &review.grades).side(side).accuracy
        {
            self.session.note_skill(accuracy);
        }
        Ok(())
    }
}

pub(super) fn add(statistics: &mut Statistics, archive: &Archive) {
    let scored = counted(archive).filter_map(|(_, it)| Some((it.date, it.skill?)));
    let mut games = Vec::from_iter(scored);
    games.reverse();
    let entries = games.iter().map(|(date, it)| json!({ "date": date, "accuracy": it }));
    statistics.json.insert("accuracy".into(), entries.collect());
    let values = Vec::from_iter(games.iter().map(|&(_, accuracy)| f32::from(accuracy)));
    statistics.trends.extend(Trend::new("Accuracy", &values, SCALE));
}
