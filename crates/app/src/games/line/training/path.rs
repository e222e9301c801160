//! How far the player has come on the path, and what to do next. It all follows from the progress in training and from
//! the stored games that name a unit.

use gridwise_core::line::ai::{Level, Strength};
use gridwise_core::line::{Rules, Side};

use super::course::{Filter, LESSON_PUZZLES};
use super::proposal::{Proposal, Work};
use crate::games::line::game::{LineOptions, Name};
use crate::games::line::progress::statistics::{counted, score};
use crate::games::line::progress::{Progress, Unit, adaptive, units};
use crate::games::{Archive, Entry};
use crate::platform;

/// After so many games without a win the path goes on anyway.
const TRIES: usize = 3;
/// The lesson, the puzzles and the game.
pub const PARTS: usize = 3;

pub struct Path<'a> {
    pub progress: &'a Progress,
    archive: &'a Archive,
    /// Those that were started for a unit, oldest first.
    games: Vec<(&'a Entry, &'a LineOptions)>,
}

/// How a unit's game stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Tries {
    /// So many have fallen short.
    Open(usize),
    /// It took so many.
    Passed(usize),
    Spent,
}

impl<'a> Path<'a> {
    pub fn new(progress: &'a Progress, archive: &'a Archive) -> Self {
        let of_unit = |entry: &'a Entry| {
            let game: &LineOptions = entry.options_of()?;
            (game.unit.is_some() && game.counts()).then_some((entry, game))
        };
        let games = archive.entries.iter().rev().filter_map(of_unit).collect();
        Self { progress, archive, games }
    }

    /// What is due to be tried again goes first.
    pub fn next(&self) -> Proposal {
        let (today, onward) = (platform::today(), self.onward());
        match (self.progress.count_due(today), self.progress.lines_waiting(today)) {
            (0, 0) => onward,
            (0, due) => Proposal { work: Work::Lines(due), ..onward },
            (due, _) => Proposal { work: Work::Mistakes(due), ..onward },
        }
    }

    /// The first part that is not done, from where the player was placed.
    pub fn onward(&self) -> Proposal {
        let open = self.progress.units_ahead().iter().find_map(|unit| self.open_part(unit));
        open.unwrap_or_else(|| self.practice())
    }

    pub fn is_finished(&self) -> bool {
        self.progress.units_ahead().iter().all(|unit| self.parts_done(unit) == PARTS)
    }

    pub fn open_part(&self, unit: &'static Unit) -> Option<Proposal> {
        let work = match self.parts(unit) {
            [false, ..] => Work::Lesson,
            [_, false, _] => Work::Puzzles,
            [.., false] => self.game(unit),
            _ => return None,
        };
        Some(Proposal { unit, work })
    }

    pub fn parts_done(&self, unit: &Unit) -> usize {
        self.parts(unit).into_iter().filter(|&is_done| is_done).count()
    }

    fn parts(&self, unit: &Unit) -> [bool; PARTS] {
        [
            self.progress.has_finished(unit.lesson),
            self.puzzles_tried(unit) == unit.puzzles().len(),
            !matches!(self.tries(unit), Tries::Open(_)),
        ]
    }

    /// One that was failed counts, since it comes back by itself.
    pub fn puzzles_tried(&self, unit: &Unit) -> usize {
        unit.puzzles().iter().filter(|it| self.progress.puzzles.contains_key(&it.id)).count()
    }

    pub fn tries(&self, unit: &Unit) -> Tries {
        let finished = self.games_of(unit).filter_map(|(entry, _)| entry.finished::<LineOptions>());
        let scores = Vec::from_iter(finished.map(|(game, outcome)| score(game.side, outcome)));
        match scores.iter().position(|&score| unit.game.is_passed_by(score)) {
            Some(place) => Tries::Passed(place + 1),
            None if scores.len() < TRIES => Tries::Open(scores.len()),
            None => Tries::Spent,
        }
    }

    fn games_of(&self, unit: &Unit) -> impl Iterator<Item = &(&'a Entry, &'a LineOptions)> {
        self.games.iter().filter(|(_, game)| {
            game.unit.as_deref() == Some(unit.lesson.name) && game.board == unit.rules.shape()
        })
    }

    /// The one that was left unfinished, or else a new one.
    pub fn game(&self, unit: &Unit) -> Work {
        match self.games_of(unit).last() {
            Some((entry, _)) if entry.outcome.is_none() && entry.size > 1 => {
                Work::Unfinished(entry.id.clone())
            }
            _ => self.new_game(unit),
        }
    }

    /// With each game that falls short a fixed level gives way to the one below. Where there is no weaker opponent, the
    /// player gets the first move.
    fn new_game(&self, unit: &Unit) -> Work {
        let misses = if let Tries::Open(misses) = self.tries(unit) { misses } else { 0 };
        let eased = |level| Level::ALL.into_iter().rev().filter(|&it| it <= level).nth(misses);
        let opponent = match unit.game.level {
            Some(level) => eased(level).unwrap_or(Level::Easy).into(),
            None => adaptive::fitting(None, unit.rules.shape(), self.archive, self.progress),
        };
        let side =
            if misses > 0 && opponent == Strength::WEAKEST { Side::X } else { unit.game.side };
        Work::Game { opponent, side, player: self.player() }
    }

    /// The one whose strength the opponent is fitted to.
    fn player(&self) -> Option<Name> {
        counted(self.archive).find(|(game, _)| game.challenge().is_some())?.0.player.name.clone()
    }

    /// Beyond the last unit, drills and games take turns. Puzzles that the player chose stand in for a drill.
    fn practice(&self) -> Proposal {
        let unit = self.weakest_unit();
        let filter =
            Filter { rules: Some(unit.rules), theme: Some(unit.lesson.theme), within: None };
        let is_drill_due = self.progress.ratings.len() < LESSON_PUZZLES * (self.extra_games() + 1)
            && filter.puzzles().any(|it| !self.progress.puzzles.contains_key(&it.id));
        Proposal { unit, work: if is_drill_due { Work::Drill } else { self.game(unit) } }
    }

    /// Of those on gomoku. With no weak theme, they come round in turn.
    fn weakest_unit(&self) -> &'static Unit {
        let gomoku = || units().iter().filter(|unit| unit.rules == Rules::GOMOKU);
        let weak = self.progress.weak_themes().into_iter();
        let mut on_weak = weak.filter_map(|weak| gomoku().find(|it| it.lesson.theme == weak.theme));
        let in_turn = || gomoku().rev().cycle().nth(self.extra_games());
        on_weak.next().or_else(in_turn).unwrap_or(&units()[0])
    }

    /// The games that were finished after the last that a unit needed.
    fn extra_games(&self) -> usize {
        let last_needed = |unit| {
            let needed = if let Tries::Passed(games) = self.tries(unit) { games } else { TRIES };
            let finished = self.games_of(unit).filter(|(entry, _)| entry.outcome.is_some());
            finished.take(needed.min(TRIES)).last().map(|(entry, _)| entry.started)
        };
        let end = self.progress.units_ahead().iter().filter_map(last_needed).max();
        self.games.iter().filter(|(it, _)| it.outcome.is_some() && Some(it.started) > end).count()
    }

    /// The days in a row with an exercise or a finished game of k in a row.
    pub fn day_streak(&self) -> usize {
        let played = counted(self.archive).map(|(_, outcome)| outcome.date);
        self.progress.day_streak(played, platform::today())
    }
}
