//! Skill over time: each finished game is scored in the background, and the statistics show the trend.

use std::time::Duration;

use serde_json::json;

use super::{Options, WordGame};
use crate::Result;
use crate::games::{Archive, Statistics};
use crate::platform::Job;
use crate::platform::text::count;
use crate::session::{AnySession, Kind, Message};
use crate::store::Outcome;
use crate::ui::{Scale, Tone, Trend};

/// The games in one mean.
const RECENT: usize = 10;
/// Many times what the slowest game takes to score.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const SCALE: Scale = Scale { event: "game", decimals: 0, unit: "", least_range: 30.0 };

#[derive(Default)]
pub(super) struct Scoring {
    job: Job<u8>,
    /// The line of the outcome that it was begun for.
    line: String,
}

impl Scoring {
    pub fn is_busy(&self) -> bool {
        self.job.is_running()
    }
}

impl WordGame {
    /// Scores the game once it is over, and waits at most `patience` for that. True when the score comes.
    pub(super) fn score(&mut self, patience: Duration) -> Result<bool> {
        if let Some(outcome) = self.session.outcome()
            && self.scoring.line != outcome.line
            && outcome.skill.is_none()
            && shows_skill(self.options(), outcome)
            && let Ok(reviewer) = self.session.reviewer.clone()
        {
            let (start, line) = (self.options().start()?, Options::entries(outcome));
            let score = move |stop| Ok(reviewer.review(start, &line, stop, &|_, _| ())?.skill);
            self.scoring = Scoring { job: Job::start(score), line: outcome.line.clone() };
        }
        if self.session.outcome().is_none_or(|outcome| outcome.line != self.scoring.line) {
            self.scoring.job.cancel();
        }
        let Some(skill) = self.scoring.job.finish(patience) else { return Ok(false) };
        self.session.note_skill(skill?);
        Ok(true)
    }

    /// A game that is left the moment it ends must still count in the trend.
    pub(super) fn finish_scoring(&mut self) {
        if let Err(error) = self.score(LONGEST_WAIT) {
            self.session.tell(Message::Trouble(error));
        }
    }
}

/// Scores compare only on the shipped lists, and only if the guesses were the player's own.
fn shows_skill(game: &Options, outcome: &Outcome) -> bool {
    let is_own = game.counts() || game.mode == super::Mode::Elsewhere;
    is_own && !game.lists().has_own_lists() && !outcome.assisted && outcome.length() > 0
}

pub(super) fn add(statistics: &mut Statistics, archive: &Archive) {
    let scored = archive.finished::<Options>().filter(|(game, outcome)| shows_skill(game, outcome));
    let mut games = Vec::from_iter(scored.filter_map(|(_, it)| Some((it.date, it.skill?))));
    games.reverse();
    games.sort_by_key(|&(date, _)| date);
    let entries = games.iter().map(|(date, skill)| json!({ "date": date, "skill": skill }));
    statistics.json.insert("skill".into(), entries.collect());

    let skills = games[games.len().saturating_sub(2 * RECENT)..].iter().map(|&(_, skill)| skill);
    let skills = Vec::from_iter(skills);
    if let Some(text) = trend(&skills) {
        statistics.sentences.push(Tone::Plain.paragraph(text));
    }
    let values = Vec::from_iter(games.iter().map(|&(_, skill)| f32::from(skill)));
    statistics.trends.extend(Trend::new("Wordie skill", &values, SCALE));
}

fn trend(skills: &[u8]) -> Option<String> {
    let mean = |skills: &[u8]| {
        let sum: usize = skills.iter().copied().map(usize::from).sum();
        (sum + skills.len() / 2).checked_div(skills.len())
    };
    let (earlier, recent) = skills.split_at(skills.len().saturating_sub(RECENT));
    let now = format!(
        "Wordie skill: {} on average in the last {}",
        mean(recent)?,
        count(recent.len(), "game")
    );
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
