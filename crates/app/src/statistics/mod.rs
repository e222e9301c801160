//! Results so far, derived from the outcomes of the stored games.

mod widgets;

use std::collections::BTreeMap;

use gridwise_core::word::streaks;
use serde::Serialize;

use crate::games::line;
use crate::games::word;
use crate::platform;
use crate::platform::text::capitalised;
use crate::store::{Archive, Entry, GameResult, Options, Outcome};

/// The field names are JSON keys of `gridwise stats`.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Statistics {
    pub games: Vec<LineRecord>,
    pub wordie: Vec<WordRecord>,
    pub streak: Streak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub won: usize,
    pub lost: usize,
    pub tied: usize,
}

/// One player's results in one game against one opponent.
#[derive(Clone, Debug, Serialize)]
pub struct LineRecord {
    pub player: String,
    pub game: String,
    pub rule: String,
    /// A level, or the other person's name.
    pub opponent: String,
    #[serde(flatten)]
    pub unassisted: Tally,
    pub assisted: Tally,
    #[serde(skip)]
    titles: [String; 2],
}

/// The results on one size of Wordie board, in one mode.
#[derive(Clone, Debug, Serialize)]
pub struct WordRecord {
    pub length: u8,
    pub rows: u8,
    pub hard: bool,
    #[serde(flatten)]
    pub unassisted: Tally,
    pub assisted: Tally,
    /// How many unassisted games were won with one guess, with two, and so on.
    pub guesses: Vec<usize>,
    #[serde(skip)]
    title: String,
}

/// Days in a row on which the daily word was solved.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

/// The finished games that count.
fn counted(archive: &Archive) -> impl Iterator<Item = (&Options, &Outcome)> {
    let counts = |entry: &&Entry| match &entry.options {
        Options::Line(options) => !options.imported && !options.is_set_up(),
        Options::Wordie(options) => options.mode != word::Mode::Chosen,
    };
    archive
        .entries
        .iter()
        .filter(counts)
        .filter_map(|entry| Some((&entry.options, entry.outcome.as_ref()?)))
}

fn line_games(archive: &Archive) -> impl Iterator<Item = (&line::Options, &Outcome)> {
    counted(archive).filter_map(|(options, outcome)| {
        if let Options::Line(line) = options { Some((line, outcome)) } else { None }
    })
}

fn word_games(archive: &Archive) -> impl Iterator<Item = (&word::Options, &Outcome)> {
    counted(archive).filter_map(|(options, outcome)| {
        if let Options::Wordie(word) = options { Some((word, outcome)) } else { None }
    })
}

impl Tally {
    /// The running tally of the player against the opponent of `options` in that game, assisted or not.
    pub(crate) fn between(options: &line::Options, archive: &Archive) -> Self {
        let mut tally = Self::default();
        for (game, outcome) in line_games(archive)
            .filter(|(game, _)| (game.board, game.rule) == (options.board, options.rule))
        {
            let is_same_pairing = |side| {
                game.seat(side) == options.seat(options.side)
                    && game.seat(!side) == options.seat(!options.side)
            };
            if let Some(side) =
                [game.side, !game.side].into_iter().find(|&side| is_same_pairing(side))
            {
                tally.add(outcome.result.winner().map(|winner| winner == side));
            }
        }
        tally
    }

    fn add(&mut self, has_won: Option<bool>) {
        match has_won {
            Some(true) => self.won += 1,
            Some(false) => self.lost += 1,
            None => self.tied += 1,
        }
    }

    fn played(self) -> usize {
        self.won + self.lost + self.tied
    }
}

impl WordRecord {
    fn empty(options: &word::Options) -> Self {
        let &word::Options { length, rows, hard, .. } = options;
        let (unassisted, assisted) = Default::default();
        Self {
            length,
            rows,
            hard,
            unassisted,
            assisted,
            guesses: vec![0; rows.into()],
            title: options.title(),
        }
    }

    fn add(&mut self, outcome: &Outcome) {
        let has_won = outcome.result == GameResult::Won;
        if outcome.assisted { &mut self.assisted } else { &mut self.unassisted }.add(Some(has_won));
        if has_won && !outcome.assisted {
            self.guesses
                .get_mut(outcome.length().wrapping_sub(1))
                .into_iter()
                .for_each(|games| *games += 1);
        }
    }

    pub(crate) fn like(options: &word::Options, archive: &Archive) -> Self {
        let mut record = Self::empty(options);
        let is_alike = |game: &word::Options| {
            (game.length, game.rows, game.hard) == (options.length, options.rows, options.hard)
        };
        word_games(archive)
            .filter(|(game, _)| is_alike(game))
            .for_each(|(_, outcome)| record.add(outcome));
        record
    }
}

impl Streak {
    pub(crate) fn of(archive: &Archive) -> Self {
        let won = word_games(archive)
            .filter(|(_, outcome)| outcome.result == GameResult::Won && !outcome.assisted);
        let on_the_day = won.filter(|(game, _)| game.mode == word::Mode::Daily(game.began));
        let (current, best) = streaks(
            on_the_day.map(|(game, _)| word::day_number(game.began)),
            word::day_number(platform::today()),
        );
        Self { current, best }
    }
}

impl Statistics {
    pub fn of(archive: &Archive) -> Self {
        let mut wordie = BTreeMap::new();
        for (game, outcome) in word_games(archive) {
            wordie
                .entry((game.length, game.rows, game.hard))
                .or_insert_with(|| WordRecord::empty(game))
                .add(outcome);
        }
        Self {
            games: line_records(archive),
            wordie: wordie.into_values().collect(),
            streak: Streak::of(archive),
        }
    }
}

/// A game between two people counts for each of them.
fn line_records(archive: &Archive) -> Vec<LineRecord> {
    let mut records = BTreeMap::new();
    for (game, outcome) in line_games(archive) {
        for side in [game.side, !game.side] {
            let (line::Seat::Person(player), opponent) = (game.seat(side), game.seat(!side)) else {
                continue;
            };
            let record =
                records.entry((game.board, game.rule, player, opponent)).or_insert_with(|| {
                    let (opponent, shown) = match opponent {
                        line::Seat::Person(name) => (name.to_owned(), name.to_owned()),
                        line::Seat::Computer(level) => (level.to_string(), capitalised(level)),
                    };
                    let (unassisted, assisted) = Default::default();
                    let titles = [game.title(), shown];
                    LineRecord {
                        player: player.into(),
                        game: game.board.to_string(),
                        rule: game.rule.to_string(),
                        opponent,
                        unassisted,
                        assisted,
                        titles,
                    }
                });
            let tally =
                if outcome.assisted { &mut record.assisted } else { &mut record.unassisted };
            tally.add(outcome.result.winner().map(|winner| winner == side));
        }
    }
    records.into_values().collect()
}
