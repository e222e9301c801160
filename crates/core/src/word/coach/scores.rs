//! Skill and luck, on a scale from 0 to 99.

use super::candidates::Candidates;
use crate::word::Row;

/// The highest score.
pub const BEST: u8 = 99;
/// The luck of a whole game, in guesses, is spread much like a logistic distribution of this scale.
const LUCK_SCALE: f64 = 0.36;

/// 99 for the best guess and 0 for a wasted one, so a point is a hundredth of a guess.
pub fn skill(cost: f64) -> u8 {
    scaled(1.0 - cost)
}

/// The share of the possible answers that would have left more to do, with half of those that would have left as
/// much. So whatever the guess, its luck averages 49.5.
pub fn luck(before: &Candidates, row: &Row) -> u8 {
    let groups = before.split(&row.guess);
    let to_do = |marks| match groups.get(marks) {
        Some(group) if !marks.is_win() => group.weight(),
        _ => 0,
    };
    let own = to_do(&row.marks);
    let mut halves = 0;
    for (marks, group) in &groups {
        halves += group.weight() * (u64::from(to_do(marks) >= own) + u64::from(to_do(marks) > own));
    }
    scaled(halves as f64 / (2 * before.weight()).max(1) as f64)
}

/// About the share of games that are less lucky than one whose colours saved so many guesses.
pub fn game_luck(saved: f64) -> u8 {
    scaled(1.0 / (1.0 + (-saved / LUCK_SCALE).exp()))
}

/// The mean skill of a game's guesses.
pub fn game_skill(skills: impl ExactSizeIterator<Item = u8>) -> u8 {
    let guesses = skills.len().max(1) as f64;
    (skills.map(f64::from).sum::<f64>() / guesses).round() as u8
}

fn scaled(share: f64) -> u8 {
    (share.clamp(0.0, 1.0) * f64::from(BEST)).round() as u8
}
