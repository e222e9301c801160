//! Skill and luck over time, and how each opener has done. For that, each finished game is scored in the background.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use gridwise_core::word::{Orthography, Word};
use serde_json::json;

use super::review::Found;
use super::statistics::Record;
use super::{WordGame, WordOptions};
use crate::Result;
use crate::games::{Archive, Sheet, Statistics};
use crate::platform::{Job, Poll, Workload, platform, since, uptime};
use crate::session::{Finding, Kind};
use crate::store::Outcome;
use crate::ui::{List, Scale, Trend};

/// The games in one mean.
const RECENT: usize = 10;
const MOST_OPENERS: usize = 20;
/// Many times what the slowest game takes to score.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const SCALE: Scale = Scale { event: "game", decimals: 0, unit: "", least_range: 30.0 };

#[derive(Default)]
pub(super) struct Scoring {
    job: Job<Found>,
    /// The line of the outcome that it was begun for.
    line: String,
}

impl WordGame {
    /// Scores the game once it is over.
    pub(super) fn score(&mut self, poll: &mut Poll) -> Result<()> {
        if let Some(outcome) = self.session.outcome()
            && self.scoring.line != outcome.line
            && outcome.skill.is_none()
            && is_scored(self.options(), outcome)
            && let Ok(reviewer) = &self.session.reviewer
        {
            self.scoring.line = outcome.line.clone();
            self.scoring.job =
                reviewer.review(self.options().start()?, &WordOptions::entries(outcome))?;
        }
        if self.session.outcome().is_none_or(|outcome| outcome.line != self.scoring.line) {
            self.scoring.job.cancel();
        }
        if let Some(Finding::Summary(summary)) =
            self.scoring.job.answers(poll, Workload::Awaited)?.pop()
        {
            self.session.note_scores(summary.skill, Some(summary.luck));
        }
        Ok(())
    }

    /// A game that is left the moment it ends must still count in the trend.
    pub(super) fn finish_scoring(&mut self, poll: &mut Poll) -> Result<()> {
        let patience = if platform().tasks.can_wait() { LONGEST_WAIT } else { Duration::ZERO };
        let start = uptime();
        self.score(poll)?;
        while self.scoring.job.is_running() && since(start) < patience {
            self.score(&mut Poll::new(LONGEST_WAIT))?;
        }
        Ok(())
    }
}

/// Scores compare only on the shipped lists, and only if the guesses were the player's own.
fn is_scored(game: &WordOptions, outcome: &Outcome) -> bool {
    let is_own = game.has_result() && !outcome.assisted;
    is_own && game.list_name().is_none() && outcome.length() > 0
}

pub(super) fn add(statistics: &mut Statistics, archive: &Archive) {
    let scored = archive.finished().filter(|(game, outcome)| is_scored(game, outcome));
    let mut outcomes = Vec::from_iter(scored.map(|(_, outcome)| outcome));
    let list = openers(statistics, &outcomes);
    outcomes.reverse();
    outcomes.sort_by_key(|outcome| outcome.date);
    over_time(statistics, &outcomes, "skill", |outcome| outcome.skill);
    over_time(statistics, &outcomes, "luck", |outcome| outcome.luck);
    let (sentences, charts) = Default::default();
    statistics.add_sheet(Sheet { name: "Openers", sentences, charts, list });
}

/// Charts the mean of the recent games, since one game says little.
fn over_time(
    statistics: &mut Statistics,
    outcomes: &[&Outcome],
    name: &str,
    score: fn(&Outcome) -> Option<u8>,
) {
    let games = Vec::from_iter(outcomes.iter().filter_map(|it| Some((it.date, score(it)?))));
    let entries = games.iter().map(|(date, score)| json!({ "date": date, name: score }));
    statistics.json.insert(name.into(), entries.collect());

    let mean = |end: usize| {
        let recent = &games[end.saturating_sub(RECENT)..end];
        (recent.iter().map(|it| f32::from(it.1)).sum::<f32>() / recent.len() as f32).round()
    };
    let means = Vec::from_iter((1..=games.len()).map(mean));
    statistics.trends.extend(Trend::new(format_args!("Average Wordie {name}"), &means, SCALE));
}

/// The most played first.
fn openers(statistics: &mut Statistics, outcomes: &[&Outcome]) -> List {
    let mut records = BTreeMap::<Word, Record>::new();
    for outcome in outcomes {
        if let Some(first) = WordOptions::entries(outcome).first() {
            records.entry(first.guess).or_default().add(outcome);
        }
    }
    let mut records = Vec::from_iter(records);
    records.sort_by_key(|(_, record)| Reverse(record.tally.played()));
    let entry = |(opener, it): &(Word, Record)| {
        let (won, lost) = (it.tally.won, it.tally.lost);
        json!({ "opener": opener, "won": won, "lost": lost, "average": it.average() })
    };
    statistics.json.insert("openers".into(), records.iter().map(entry).collect());

    let row = |(opener, it): &(Word, Record)| it.row(Orthography::default().capitals(opener));
    Record::list("Opener", records.iter().take(MOST_OPENERS).map(row))
}
