//! Wordie's results: how many guesses the games took, the daily streak, and skill over time. For that, each finished
//! game is scored in the background.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use gridwise_core::word::{Rules, streaks};
use serde::Serialize;
use serde_json::json;

use super::options::day_number;
use super::review::Found;
use super::{Mode, WordGame, WordOptions};
use crate::games::{Archive, Listed, Score, Statistics, Tally};
use crate::platform::text::count;
use crate::platform::{Job, Poll, Workload, platform, since, uptime};
use crate::session::{Finding, Kind, Session};
use crate::store::{GameResult, Outcome};
use crate::ui::{Bar, Scale, Tone, Trend, Widget};
use crate::{Result, platform};

/// The games in one mean.
const RECENT: usize = 10;
/// Many times what the slowest game takes to score.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const SCALE: Scale = Scale { event: "game", decimals: 0, unit: "", least_range: 30.0 };

/// The results on one size of board, in one mode. The field names are JSON keys of `gridwise stats`.
#[derive(Serialize)]
struct Record {
    #[serde(flatten)]
    rules: Rules,
    #[serde(flatten)]
    unassisted: Tally,
    assisted: Tally,
    /// How many unassisted games were won with one guess, with two, and so on.
    guesses: Vec<usize>,
    #[serde(skip)]
    title: String,
}

pub(super) fn add(statistics: &mut Statistics, archive: &Archive) {
    add_skill(statistics, archive);
    let mut records: Vec<_> = records(archive).into_values().collect();
    let (current, best) = streak(archive);
    statistics.json.insert("wordie".into(), json!(records));
    statistics.json.insert("streak".into(), json!({ "current": current, "best": best }));
    for record in &records {
        statistics.add_row([&record.title, "", ""], record.unassisted, record.assisted);
    }
    if !records.is_empty() {
        let text = format!("Daily Wordie streak: {}, best {best}.", count(current, "day"));
        statistics.sentences.push(Tone::Plain.paragraph(text));
    }
    records.sort_by_key(|record| Reverse(record.unassisted.played()));
    for record in records.iter().filter(|record| record.unassisted.won > 0) {
        let title = Tone::Muted.span(format_args!("{}: guesses needed", record.title));
        statistics.charts.push(Widget::Card { title, body: vec![record.histogram(None)] });
    }
}

/// For the end of a game: the results of those like it.
pub(super) fn card(session: &Session<WordOptions>, archive: &Archive) -> Widget {
    let (options, rules, outcome) = (session.options(), session.game().rules(), session.outcome());
    let record = records(archive).remove(&rules).unwrap_or_else(|| Record::new(rules, options));
    let note = match outcome {
        _ if options.mode == Mode::Elsewhere => {
            Some("A game played elsewhere does not count here.")
        }
        _ if !options.counts() => Some("A chosen word does not count here."),
        Some(outcome) if outcome.assisted => Some("This game had help, so it counts apart."),
        _ => None,
    };
    let win = outcome.filter(|outcome| outcome.result == GameResult::Won && note.is_none());
    let mut body = vec![record.histogram(win.map(Outcome::length))];
    if let Some(skill) = outcome.and_then(|outcome| outcome.skill) {
        body.push(Tone::Plain.paragraph(format_args!("Your skill: {skill} of 99.")));
    }
    body.extend(note.map(|note| Tone::Muted.paragraph(note)));
    let (won, played) = (record.unassisted.won, record.unassisted.played());
    let title = format!("Won {won} of {played} · streak {}", streak(archive).0);
    Widget::Card { title: Tone::Muted.span(title), body }
}

fn records(archive: &Archive) -> BTreeMap<Rules, Record> {
    let mut records = BTreeMap::new();
    for (game, outcome) in archive.finished::<WordOptions>().filter(|(game, _)| game.counts()) {
        if let Ok(rules) = game.rules() {
            records.entry(rules).or_insert_with(|| Record::new(rules, game)).add(outcome);
        }
    }
    records
}

/// The current and the best run of days on which the daily word was solved, on its day and unassisted.
fn streak(archive: &Archive) -> (usize, usize) {
    let solved = archive.finished::<WordOptions>().filter(|(game, outcome)| {
        game.mode == Mode::Daily(game.began)
            && outcome.result == GameResult::Won
            && !outcome.assisted
    });
    streaks(solved.map(|(game, _)| day_number(game.began)), day_number(platform::today()))
}

impl Record {
    fn new(rules: Rules, options: &WordOptions) -> Self {
        let (guesses, title) = (vec![0; rules.rows().into()], options.title());
        Self { rules, unassisted: Tally::default(), assisted: Tally::default(), guesses, title }
    }

    fn add(&mut self, outcome: &Outcome) {
        let has_won = outcome.result == GameResult::Won;
        let score = if has_won { Score::Won } else { Score::Lost };
        if outcome.assisted {
            return self.assisted.add(score);
        }
        self.unassisted.add(score);
        if has_won && let Some(games) = self.guesses.get_mut(outcome.length().wrapping_sub(1)) {
            *games += 1;
        }
    }

    /// Boards with many rows show the stretch in which games were won.
    fn histogram(&self, marked: Option<usize>) -> Widget {
        const USUAL_ROWS: usize = 6;
        let is_used = |&games: &usize| games > 0;
        let last =
            self.guesses.iter().rposition(is_used).map_or(0, |index| index + 1).max(USUAL_ROWS);
        let first = self.guesses.iter().position(is_used).unwrap_or(0).min(last - USUAL_ROWS);
        let bar = |(&count, guesses): (&usize, usize)| Bar {
            label: guesses.to_string(),
            count,
            is_marked: marked == Some(guesses),
        };
        Widget::Bars(self.guesses.iter().zip(1..).take(last).skip(first).map(bar).collect())
    }
}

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
fn shows_skill(game: &WordOptions, outcome: &Outcome) -> bool {
    let is_own = game.counts() || game.mode == Mode::Elsewhere;
    is_own && !game.lists().has_own_lists() && !outcome.assisted && outcome.length() > 0
}

fn add_skill(statistics: &mut Statistics, archive: &Archive) {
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
