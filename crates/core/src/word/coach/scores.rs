//! Skill and luck, on a scale from 0 to 99.

use super::candidates::Candidates;
use crate::word::{Marks, Row};

/// The highest score.
const BEST: u8 = 99;

/// A point is a hundredth of a guess.
pub fn skill(cost: f64) -> u8 {
    scaled(1.0 - cost)
}

/// About the share of the possible answers that would have left more to do, with half of those that would have left as
/// much.
///
/// A lucky row shortens the game, and so weighs more in its mean: plain shares would make games average 53. To even
/// that out, an answer counts by the weight that this row, the `number`th, would then have in the game.
pub fn luck(before: &Candidates, row: &Row, number: usize) -> u8 {
    let groups = before.split(&row.guess);
    let to_do = |marks: &Marks| match groups.get(marks) {
        Some(group) if !marks.is_win() => tenths_left(group),
        _ => 0,
    };
    let own = to_do(&row.marks);
    let (mut worse, mut all) = (0.0, 0.0);
    for (marks, group) in &groups {
        let to_go = if marks.is_win() { 0.0 } else { guesses_for(group) };
        let odds = group.weight() as f64 / (number as f64 + to_go);
        all += odds;
        worse += odds * f64::from(u8::from(to_do(marks) >= own) + u8::from(to_do(marks) > own));
    }
    scaled(if groups.is_empty() { 0.5 } else { worse / all / 2.0 })
}

/// In tenths of its likeliest word. So one word leaves as much to do as any other, however rare it is.
fn tenths_left(group: &Candidates) -> u64 {
    10 * group.weight() / u64::from(group.weighted[0].1)
}

/// Roughly: one for the likeliest word, and a quarter more for each doubling of the odds.
fn guesses_for(group: &Candidates) -> f64 {
    1.0 + f64::from((tenths_left(group) / 10).ilog2()) / 4.0
}

/// A game's score is the mean of its guesses'.
pub fn mean(scores: impl ExactSizeIterator<Item = u8>) -> u8 {
    let guesses = scores.len().max(1) as f64;
    (scores.map(f64::from).sum::<f64>() / guesses).round() as u8
}

fn scaled(share: f64) -> u8 {
    (share.clamp(0.0, 1.0) * f64::from(BEST)).round() as u8
}
