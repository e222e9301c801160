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
use crate::platform::text::count;
use crate::platform::{Job, Poll, Workload, platform, since, uptime};
use crate::session::{Finding, Kind};
use crate::store::Outcome;
use crate::ui::{List, Scale, Tone, Trend, Widget};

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
    is_own && !game.lists().has_own_lists() && outcome.length() > 0
}

pub(super) fn add(statistics: &mut Statistics, archive: &Archive) {
    let scored = archive.finished().filter(|(game, outcome)| is_scored(game, outcome));
    let mut outcomes = Vec::from_iter(scored.map(|(_, outcome)| outcome));
    let list = openers(statistics, &outcomes);
    outcomes.reverse();
    outcomes.sort_by_key(|outcome| outcome.date);
    let skill = over_time(statistics, &outcomes, "skill", |outcome| outcome.skill);
    let luck = over_time(statistics, &outcomes, "luck", |outcome| outcome.luck);
    let sentences = skill.into_iter().chain(luck).collect();
    statistics.add_sheet(Sheet { name: "Openers", sentences, charts: Vec::new(), list });
}

/// Charts one of the scores, and gives the sentence on it.
fn over_time(
    statistics: &mut Statistics,
    outcomes: &[&Outcome],
    name: &str,
    score: fn(&Outcome) -> Option<u8>,
) -> Option<Widget> {
    let games = Vec::from_iter(outcomes.iter().filter_map(|it| Some((it.date, score(it)?))));
    let entries = games.iter().map(|(date, score)| json!({ "date": date, name: score }));
    statistics.json.insert(name.into(), entries.collect());

    let scores = Vec::from_iter(games.iter().map(|&(_, score)| score));
    let values = Vec::from_iter(scores.iter().copied().map(f32::from));
    statistics.trends.extend(Trend::new(format_args!("Wordie {name}"), &values, SCALE));
    let text = trend(&scores[scores.len().saturating_sub(2 * RECENT)..])?;
    Some(Tone::Plain.paragraph(format_args!("Wordie {name}: {text}")))
}

fn trend(scores: &[u8]) -> Option<String> {
    let mean = |scores: &[u8]| {
        let sum: usize = scores.iter().copied().map(usize::from).sum();
        (sum + scores.len() / 2).checked_div(scores.len())
    };
    let (earlier, recent) = scores.split_at(scores.len().saturating_sub(RECENT));
    let now = match recent {
        [only] => format!("{only} in your one game so far"),
        _ => format!("{} on average in the last {}", mean(recent)?, count(recent.len(), "game")),
    };
    Some(match mean(earlier) {
        Some(before) => format!("{now}, and {before} in the {} before.", earlier.len()),
        None => format!("{now}."),
    })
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

#[test]
fn the_trend_compares_the_last_ten_games_with_those_before() {
    assert_eq!(trend(&[]), None);
    assert_eq!(trend(&[80, 91]).unwrap(), "86 on average in the last 2 games.");
    let text = trend(&[&[60; 3][..], &[90; 10]].concat()).unwrap();
    assert_eq!(text, "90 on average in the last 10 games, and 60 in the 3 before.");
}
