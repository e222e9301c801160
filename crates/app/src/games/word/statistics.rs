//! Wordie's results: how many guesses the games took, and the streaks. Games played elsewhere have their own of each.

use std::collections::BTreeMap;

use gridwise_core::word::{Language, Rules, streaks};
use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::options::day_number;
use super::wording::in_language;
use super::{Mode, WordOptions, scores};
use crate::games::{Archive, Listed, Score, Sheet, Statistics, Tally};
use crate::platform;
use crate::platform::text::count;
use crate::session::Session;
use crate::store::{GameResult, Outcome};
use crate::ui::{Bar, Column, List, Page, Row, Tone, Widget};

/// Where a game was played. Each has a sheet of Results, under its name.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
enum Venue {
    #[strum(serialize = "Wordie")]
    Here,
    Elsewhere,
}

/// How some games ended.
#[derive(Default)]
pub(super) struct Record {
    pub tally: Tally,
    /// How many were won with so many guesses.
    wins: BTreeMap<usize, usize>,
}

/// The results with one language or list, on one size of board and in one mode.
struct Results {
    title: String,
    list: Option<String>,
    language: Language,
    rules: Rules,
    unassisted: Record,
    assisted: Record,
}

pub(super) fn add(statistics: &mut Statistics, archive: &Archive) {
    for venue in [Venue::Here, Venue::Elsewhere] {
        venue.add_to(statistics, archive);
    }
    scores::add(statistics, archive);
}

/// For the end of a game: the results of those like it.
pub(super) fn card(session: &Session<WordOptions>, archive: &Archive) -> Widget {
    let (options, rules, outcome) = (session.options(), session.game().rules(), session.outcome());
    let venue = Venue::of(options);
    let results = venue.results(archive).into_iter().find(|it| it.are_for(options, rules));
    let record = results.map(|it| it.unassisted).unwrap_or_default();
    let note = match outcome {
        _ if options.is_copy => Some("A game from a file does not count here."),
        _ if !options.has_result() => Some("A chosen word does not count here."),
        Some(outcome) if outcome.assisted => Some("This game had help, so it counts apart."),
        _ => None,
    };
    if let Some(note) = note.filter(|_| record.tally.played() == 0) {
        return Tone::Muted.paragraph(note);
    }
    let win = outcome.filter(|outcome| outcome.result == GameResult::Won && note.is_none());
    let mut body = vec![record.histogram(rules, win.map(Outcome::length))];
    let average = record.average().map(|average| format!("Average: {average:.2} guesses."));
    let scores = outcome.and_then(|outcome| match (outcome.skill?, outcome.luck) {
        (skill, Some(luck)) => Some(format!("This game: skill {skill}, luck {luck}.")),
        (skill, None) => Some(format!("This game: skill {skill}.")),
    });
    body.extend(average.into_iter().chain(scores).map(|text| Tone::Plain.paragraph(text)));
    body.extend(note.map(|note| Tone::Muted.paragraph(note)));
    let (won, played, streak) =
        (record.tally.won, record.tally.played(), venue.streak(archive, options.language).0);
    let lead = if venue == Venue::Here { "Won" } else { "Elsewhere" };
    let title = format!("{lead} {won} of {played} · streak {streak}");
    Widget::Card { title: Tone::Muted.span(title), body }
}

/// The sheet of Results that has games like this one.
pub(super) fn page(game: &WordOptions) -> Page {
    Page::Results(Venue::of(game).into())
}

impl Venue {
    fn of(game: &WordOptions) -> Self {
        if game.mode == Mode::Elsewhere { Self::Elsewhere } else { Self::Here }
    }

    fn games(self, archive: &Archive) -> impl Iterator<Item = (&WordOptions, &Outcome)> {
        let games = archive.finished::<WordOptions>();
        games.filter(move |(game, _)| game.has_result() && Self::of(game) == self)
    }

    /// Those of the last game first, since a screen charts only one.
    fn results(self, archive: &Archive) -> Vec<Results> {
        let mut all = Vec::<Results>::new();
        for (game, outcome) in self.games(archive) {
            let Ok(rules) = game.rules() else { continue };
            let place = all.iter().position(|it| it.are_for(game, rules)).unwrap_or(all.len());
            all.extend((place == all.len()).then(|| Results::new(rules, game)));
            all[place].add(outcome);
        }
        all
    }

    /// The current and the best run of days with a win and no help: here of that day's word, and elsewhere of any.
    fn streak(self, archive: &Archive, language: Language) -> (usize, usize) {
        let solved = self.games(archive).filter(|(game, _)| game.language == language).filter(
            |(game, outcome)| {
                let is_of_its_day = self == Self::Elsewhere || game.mode == Mode::Daily(game.began);
                is_of_its_day && outcome.result == GameResult::Won && !outcome.assisted
            },
        );
        // An empty board for a game played elsewhere may have been waiting since the day before.
        let days = solved.map(|(game, it)| if self == Self::Here { game.began } else { it.date });
        streaks(days.map(day_number), day_number(platform::today()))
    }

    fn add_to(self, statistics: &mut Statistics, archive: &Archive) {
        let ([key, streak_key], [column, streak]) = match self {
            Self::Here => (["wordie", "streak"], ["Game", "Daily Wordie streak"]),
            Self::Elsewhere => {
                (["elsewhere", "elsewhere_streak"], ["Played elsewhere", "Streak elsewhere"])
            }
        };
        let all = self.results(archive);
        let languages = all.iter().map(|results| results.language).unique();
        let played = Vec::from_iter(languages.map(|it| (it, self.streak(archive, it))));
        let to_json = |(current, best)| json!({ "current": current, "best": best });
        let by_code = played.iter().map(|&(language, run)| (language.to_string(), to_json(run)));
        let in_order = all.iter().sorted_by_key(|it| (it.language, it.rules, &it.list));
        statistics.json.insert(key.into(), in_order.map(Results::to_json).collect());
        statistics.json.insert(streak_key.into(), to_json(self.streak(archive, Language::English)));
        statistics.json.insert(format!("{streak_key}s"), Map::from_iter(by_code).into());
        statistics.finished += self.games(archive).count();

        let sentence = |(language, (current, best))| {
            let (which, days) = (in_language(language), count(current, "day"));
            Tone::Plain.paragraph(format_args!("{streak}{which}: {days}, best {best}."))
        };
        let running = played.iter().filter(|(_, (current, _))| *current > 0);
        statistics.headlines.extend(running.copied().map(sentence));
        statistics.add_sheet(Sheet {
            name: self.into(),
            sentences: played.into_iter().map(sentence).collect(),
            charts: all.iter().filter_map(Results::chart).collect(),
            list: Record::list(column, all.iter().flat_map(Results::rows)),
        });
    }
}

impl Results {
    fn new(rules: Rules, game: &WordOptions) -> Self {
        let (unassisted, assisted) = Default::default();
        let (title, list) = (game.title(), game.list_name());
        Self { title, list, language: game.language, rules, unassisted, assisted }
    }

    fn are_for(&self, game: &WordOptions, rules: Rules) -> bool {
        (self.language, self.rules) == (game.language, rules) && self.list == game.list_name()
    }

    fn add(&mut self, outcome: &Outcome) {
        if outcome.assisted { &mut self.assisted } else { &mut self.unassisted }.add(outcome);
    }

    /// The keys are those of `gridwise stats`.
    fn to_json(&self) -> Value {
        let (rules, record) = (self.rules, &self.unassisted);
        let guesses = (1..=rules.rows().into()).map(|guesses| record.won_in(guesses));
        json!({
            "language": self.language,
            "list": self.list,
            "length": rules.length(),
            "rows": rules.rows(),
            "hard": rules.is_hard(),
            "strict": rules.is_strict(),
            "won": record.tally.won,
            "lost": record.tally.lost,
            "tied": record.tally.tied,
            "assisted": self.assisted.tally,
            "guesses": Vec::from_iter(guesses),
            "average": record.average(),
        })
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        let records = [(&self.unassisted, ""), (&self.assisted, ", with help")].into_iter();
        let played = records.filter(|(record, _)| record.tally.played() > 0);
        played.map(|(record, how)| record.row(format!("{}{how}", self.title)))
    }

    fn chart(&self) -> Option<Widget> {
        let title = Tone::Muted.span(format_args!("{}: guesses needed", self.title));
        let body = vec![self.unassisted.histogram(self.rules, None)];
        (self.unassisted.tally.won > 0).then_some(Widget::Card { title, body })
    }
}

impl Record {
    /// Games are added newest first.
    pub fn add(&mut self, outcome: &Outcome) {
        if outcome.result == GameResult::Won {
            self.tally.add(Score::Won);
            *self.wins.entry(outcome.length()).or_default() += 1;
        } else {
            self.tally.add(Score::Lost);
        }
    }

    fn won_in(&self, guesses: usize) -> usize {
        self.wins.get(&guesses).copied().unwrap_or(0)
    }

    /// The guesses that a win took.
    pub fn average(&self) -> Option<f64> {
        let guesses: usize = self.wins.iter().map(|(guesses, games)| guesses * games).sum();
        (self.tally.won > 0).then(|| guesses as f64 / self.tally.won as f64)
    }

    /// For rows made by [`Self::row`], whose names stand under `title`.
    pub fn list(title: &'static str, rows: impl Iterator<Item = Row>) -> List {
        let [won, lost, average] = ["Won", "Lost", "Average"].map(Column::figure);
        List::new([Column::text(title), won, lost, average, Column::text("Last five")], rows)
    }

    pub fn row(&self, name: String) -> Row {
        Row::new([
            Tone::Strong.span(name),
            Tone::Good.span(self.tally.won),
            Tone::Bad.span(self.tally.lost),
            Tone::Plain.span(self.average().map_or("-".into(), |it| format!("{it:.2}"))),
            Tone::Plain.span(self.tally.last_five()),
        ])
    }

    /// Boards with many rows show the stretch in which games were won.
    fn histogram(&self, rules: Rules, marked: Option<usize>) -> Widget {
        const USUAL_ROWS: usize = 6;
        let mut used = self.wins.keys().copied();
        let last = used.clone().next_back().unwrap_or(0).max(USUAL_ROWS);
        let first = used.next().unwrap_or(1).min(last + 1 - USUAL_ROWS);
        let bar = |guesses: usize| Bar {
            label: guesses.to_string(),
            count: self.won_in(guesses),
            is_marked: marked == Some(guesses),
        };
        Widget::Bars((first..=last.min(rules.rows().into())).map(bar).collect())
    }
}
