//! All that is kept about the player's training.

use std::collections::{BTreeMap, BTreeSet};

use gridwise_core::line::Rules;
use gridwise_core::line::puzzle::{Shipped, by_id};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mistakes::Mistakes;
use super::rating::{Rating, Score};
use super::repertoire::{Repertoire, RepertoireId};
use super::schedule::Schedule;
use super::{Lesson, Unit, units};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    pub rating: Rating,
    /// Its points after each puzzle that counted, oldest first.
    pub ratings: Vec<u16>,
    /// How the first try at each went, by its id.
    pub puzzles: BTreeMap<u32, Score>,
    /// Puzzles solved since the last that was failed.
    pub streak: u32,
    pub best_streak: u32,
    /// The days whose puzzle was solved.
    pub dailies: BTreeSet<Date>,
    /// The names of those that are finished.
    pub lessons: BTreeSet<String>,
    /// How many steps of each unfinished lesson have been played, by its name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub steps: BTreeMap<String, usize>,
    pub mistakes: Mistakes,
    /// When each failed puzzle comes back, by its id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub retries: BTreeMap<u32, Schedule>,
    /// The studies that are drilled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub drills: Vec<Repertoire>,
    /// Those on which any exercise was tried.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub days: BTreeSet<Date>,
    /// The name of the unit at which the player has placed themselves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
}

impl Progress {
    /// Only the first try at a puzzle is rated. Without the puzzle's rating, it leaves the player's as it is.
    pub(crate) fn note_try(&mut self, id: u32, rating: Option<u16>, score: Score, today: Date) {
        if let Some(retry) = self.retries.get_mut(&id).filter(|retry| retry.is_due(today)) {
            *retry = retry.after(score, today);
        }
        if score == Score::Failed {
            self.retries.entry(id).or_insert(Schedule::default().after(score, today));
        }
        if self.puzzles.contains_key(&id) {
            return;
        }
        self.puzzles.insert(id, score);
        if let Some(rating) = rating {
            self.rating = self.rating.after(rating, score);
            self.ratings.push(self.rating.points());
        }
        self.streak = if score == Score::Failed { 0 } else { self.streak.saturating_add(1) };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// Adds what was done elsewhere. Two ratings cannot be added up, so the one that rests on more puzzles stands.
    pub(super) fn merge(&mut self, theirs: &Self) {
        if theirs.ratings.len() > self.ratings.len() {
            (self.rating, self.streak) = (theirs.rating, theirs.streak);
            self.ratings = theirs.ratings.clone();
        }
        for (&id, &score) in &theirs.puzzles {
            self.puzzles.entry(id).or_insert(score);
        }
        self.best_streak = self.best_streak.max(theirs.best_streak);
        self.dailies.extend(&theirs.dailies);
        self.lessons.extend(theirs.lessons.iter().cloned());
        for (name, &their) in &theirs.steps {
            let own = self.steps.entry(name.clone()).or_default();
            *own = their.max(*own);
        }
        self.steps.retain(|name, _| !self.lessons.contains(name));
        self.mistakes.merge(&theirs.mistakes);
        for (&id, &their) in &theirs.retries {
            let own = self.retries.entry(id).or_insert(their);
            *own = std::cmp::max_by_key(their, *own, |it| it.reach());
        }
        for their in &theirs.drills {
            match self.drills.iter_mut().find(|own| own.id() == their.id()) {
                Some(own) => own.take_schedules(their),
                None => self.drills.push(their.clone()),
            }
        }
        self.days.extend(&theirs.days);
        self.start = self.start.take().or_else(|| theirs.start.clone());
    }

    pub fn drill(&self, id: RepertoireId) -> Option<&Repertoire> {
        self.drills.iter().find(|repertoire| repertoire.id() == id)
    }

    /// Of all the studies that are drilled.
    pub fn lines_waiting(&self, today: Date) -> usize {
        self.drills.iter().map(|repertoire| repertoire.waiting(today).count()).sum()
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(lesson.name)
    }

    /// The first that the player has yet to play by hand. None once the lesson is finished.
    pub fn step_to_play(&self, lesson: &Lesson) -> Option<usize> {
        let played = self.steps.get(lesson.name).copied().unwrap_or(0);
        (!self.has_finished(lesson)).then_some(played.min(lesson.steps.len() - 1))
    }

    /// A lesson is done when its steps were played in turn, and not just watched or skipped.
    pub(crate) fn note_step(&mut self, lesson: &Lesson, index: usize) {
        if self.step_to_play(lesson) != Some(index) {
            return;
        }
        self.steps.insert(lesson.name.into(), index + 1);
        if index + 1 == lesson.steps.len() {
            self.steps.remove(lesson.name);
            self.lessons.insert(lesson.name.into());
        }
    }

    /// Whether the player has set foot on the path.
    pub fn has_begun(&self) -> bool {
        self.start.is_some() || !self.lessons.is_empty()
    }

    /// The path, from where the player was placed.
    pub fn units_ahead(&self) -> &'static [Unit] {
        let start = self.start.as_deref().and_then(Unit::named);
        &units()[start.map_or(0, |unit| unit.number - 1)..]
    }

    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        self.units_ahead().iter().map(|unit| unit.lesson).find(|lesson| !self.has_finished(lesson))
    }

    /// Those that the player is learning: of the last lesson that was taken in its turn. Beyond the path, gomoku.
    pub fn rules(&self) -> Rules {
        let ahead = self.units_ahead();
        let next = ahead.iter().position(|unit| !self.has_finished(unit.lesson));
        next.map_or(Rules::GOMOKU, |next| ahead[next.saturating_sub(1)].rules)
    }

    /// The failed puzzles that have come back.
    pub fn due_puzzles(&self, today: Date) -> impl Iterator<Item = &'static Shipped> {
        self.retries.iter().filter(move |(_, it)| it.is_due(today)).filter_map(|(&id, _)| by_id(id))
    }

    /// Those, and the mistakes of the player's games.
    pub fn count_due(&self, today: Date) -> usize {
        self.mistakes.due(today).count() + self.due_puzzles(today).count()
    }

    /// The first day on which one of either is due.
    pub fn next_due(&self) -> Option<Date> {
        self.retries.values().filter_map(|retry| retry.due).chain(self.mistakes.next_due()).min()
    }

    /// The days in a row with their puzzle solved.
    pub fn daily_streak(&self, today: Date) -> usize {
        days_in_a_row(&self.dailies, today)
    }

    /// The days in a row with any exercise, or among those `played`.
    pub fn day_streak(&self, played: impl Iterator<Item = Date>, today: Date) -> usize {
        days_in_a_row(&played.chain(self.days.union(&self.dailies).copied()).collect(), today)
    }
}

/// Today may still be to come.
fn days_in_a_row(days: &BTreeSet<Date>, today: Date) -> usize {
    let backwards = std::iter::successors(Some(today), |day| day.yesterday().ok());
    backwards.skip(usize::from(!days.contains(&today))).take_while(|day| days.contains(day)).count()
}
