//! The word of each date. Days count from 1970-01-01 in the player's own calendar.

use itertools::Itertools;

use super::shipped::schedule;
use super::{Language, LexiconError, Word};

/// 2026-01-01, which has each schedule's first word.
const FIRST_DAY: i64 = 20_454;

/// The English five-letter word of a day, counted from 1970-01-01.
pub fn daily(day: i64) -> Word {
    Language::English.daily(day).expect("every program carries the English five-letter words")
}

impl Language {
    /// The five-letter word of a day, counted from 1970-01-01.
    pub fn daily(self, day: i64) -> Result<Word, LexiconError> {
        Ok(self.scheduled(&schedule(self)?, day))
    }

    /// Dates outside the schedule go round a part that it has had from the first, so that words appended later change
    /// only dates that the schedule had not reached.
    fn scheduled(self, schedule: &[&str], day: i64) -> Word {
        let round = if self.is_english() { 1986 } else { 700 };
        let days = day.saturating_sub(FIRST_DAY);
        let is_scheduled = (0..schedule.len() as i64).contains(&days);
        let line = if is_scheduled { days } else { days.rem_euclid(round) };
        Word::from_letters(schedule[line as usize].chars())
    }
}

/// The current and the longest run of days won. A run is still current on the day after its last win.
pub fn streaks(days_won: impl IntoIterator<Item = i64>, today: i64) -> (usize, usize) {
    let days = days_won.into_iter().sorted_unstable().dedup().collect_vec();
    let runs = || days.chunk_by(|day, next| day + 1 == *next);
    let is_current = |run: &&[i64]| run.contains(&today) || run.contains(&today.saturating_sub(1));
    (runs().find(is_current).map_or(0, <[_]>::len), runs().map(<[_]>::len).max().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn appending_shifts_no_date_that_has_come() {
        let english = Language::English;
        let before = schedule(english).unwrap();
        let (longer, end) = ([&before[..], &["zzzzz"]].concat(), FIRST_DAY + before.len() as i64);
        let is_same = |day| english.scheduled(&longer, day) == english.scheduled(&before, day);
        assert!((-1000..end).all(is_same));
        assert_eq!(english.scheduled(&longer, end).to_string(), "zzzzz");
    }
}
