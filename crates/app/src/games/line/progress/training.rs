//! All that is kept about the player's training.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mistakes::Mistakes;
use super::rating::{Rating, Score};
use super::{Lesson, lessons};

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
    pub mistakes: Mistakes,
}

impl Progress {
    /// Only the first try at a puzzle counts. Without the puzzle's rating, it leaves the player's as it is.
    pub(crate) fn note_try(&mut self, id: u32, rating: Option<u16>, score: Score) {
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
        self.mistakes.merge(&theirs.mistakes);
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(lesson.name)
    }

    pub fn lessons_finished(&self) -> usize {
        lessons().iter().filter(|lesson| self.has_finished(lesson)).count()
    }

    /// The one after the furthest that is finished.
    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        lessons().iter().rev().take_while(|lesson| !self.has_finished(lesson)).last()
    }

    /// The days in a row with their puzzle solved. Today's may still be to come.
    pub fn daily_streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(usize::from(!self.dailies.contains(&today)));
        days.take_while(|day| self.dailies.contains(day)).count()
    }
}
