//! The word of each date. Days count from 1970-01-01 in the player's own calendar.

use gridwise_assets::words::DAILY;
use itertools::Itertools;

use super::Word;

/// 2026-01-01, which has the schedule's first word.
const FIRST_DAY: i64 = 20_454;
/// The length of the schedule as first published. Dates outside the schedule go round this part of it, so that
/// words appended later change only dates that the schedule had not reached.
const FIRST_ROUND: i64 = 1986;
/// Five letters and a line end.
const LINE: usize = 6;

/// The five-letter word of a day, counted from 1970-01-01.
pub fn daily(day: i64) -> Word {
    scheduled(DAILY, day)
}

fn scheduled(schedule: &str, day: i64) -> Word {
    let days = day.saturating_sub(FIRST_DAY);
    let is_scheduled = (0..(schedule.len() / LINE) as i64).contains(&days);
    let line = if is_scheduled { days } else { days.rem_euclid(FIRST_ROUND) };
    Word::from_letters(schedule[line as usize * LINE..][..LINE - 1].chars())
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
        let longer = format!("{DAILY}zzzzz\n");
        let end = FIRST_DAY + (DAILY.len() / LINE) as i64;
        assert!((-1000..end).all(|day| scheduled(&longer, day) == daily(day)));
        assert_eq!(scheduled(&longer, end).to_string(), "zzzzz");
    }
}
