//! Skill over time: each finished game is scored in the background, and the statistics show the trend.

use std::time::Duration;

use serde_json::json;

use super::review::Found;
use super::{Mode, WordGame, WordOptions};
use crate::Result;
use crate::games::{Archive, Statistics};
use crate::platform::text::count;
use crate::platform::{Job, Poll, Workload, since, uptime};
use crate::session::{Finding, Kind};
use crate::store::Outcome;
use crate::ui::{Scale, Tone, Trend};

/// The games in one mean.
const RECENT: usize = 10;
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
            && shows_skill(self.options(), outcome)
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
            self.session.note_skill(summary.skill);
        }
        Ok(())
    }

    /// A game that is left the moment it ends must still count in the trend.
    pub(super) fn finish_scoring(&mut self) -> Result<()> {
        let start = uptime();
        self.score(&mut Poll::default())?;
        while self.scoring.job.is_running() && since(start) < LONGEST_WAIT {
            self.score(&mut Poll::new(LONGEST_WAIT))?;
        }
        Ok(())
    }
}

/// Scores compare only on the shipped lists, and only if the guesses were the player's own.
fn shows_skill(game: &WordOptions, outcome: &Outcome) -> bool {
    let is_own = game.counts() || game.mode == Mode::Elsewhere;
    is_own && !game.lists().has_own_lists() && !outcome.assisted && outcome.length() > 0
}

pub(super) fn add(statistics: &mut Statistics, archive: &Archive) {
    let scored =
        archive.finished::<WordOptions>().filter(|(game, outcome)| shows_skill(game, outcome));
    let mut games = Vec::from_iter(scored.filter_map(|(_, it)| Some((it.date, it.skill?))));
    games.reverse();
    games.sort_by_key(|&(date, _)| date);
    let entries = games.iter().map(|(date, skill)| json!({ "date": date, "skill": skill }));
    statistics.json.insert("skill".into(), entries.collect());

    let skills = Vec::from_iter(games.iter().map(|&(_, skill)| skill));
    let text = trend(&skills[skills.len().saturating_sub(2 * RECENT)..]);
    statistics.sentences.extend(text.map(|text| Tone::Plain.paragraph(text)));
    let values = Vec::from_iter(skills.into_iter().map(f32::from));
    statistics.trends.extend(Trend::new("Wordie skill", &values, SCALE));
}

fn trend(skills: &[u8]) -> Option<String> {
    let mean = |skills: &[u8]| {
        let sum: usize = skills.iter().copied().map(usize::from).sum();
        (sum + skills.len() / 2).checked_div(skills.len())
    };
    let (earlier, recent) = skills.split_at(skills.len().saturating_sub(RECENT));
    let games = count(recent.len(), "game");
    let now = format!("Wordie skill: {} on average in the last {games}", mean(recent)?);
    Some(match mean(earlier) {
        Some(before) => format!("{now}, and {before} in the {} before.", earlier.len()),
        None => format!("{now}."),
    })
}

#[test]
fn the_trend_compares_the_last_ten_games_with_those_before() {
    assert_eq!(trend(&[]), None);
    assert_eq!(trend(&[80, 91]).unwrap(), "Wordie skill: 86 on average in the last 2 games.");
    let text = trend(&[&[60; 3][..], &[90; 10]].concat()).unwrap();
    assert_eq!(text, "Wordie skill: 90 on average in the last 10 games, and 60 in the 3 before.");
}
