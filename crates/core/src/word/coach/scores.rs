//! Skill and luck, on a scale from 0 to 99.

use super::candidates::Candidates;
use crate::word::{Marks, Row};

/// The highest score.
const BEST: u8 = 99;
/// About how many guesses a game takes.
const USUAL_GAME: f64 = 4.0;

/// A point is a hundredth of a guess.
pub fn skill(cost: f64) -> u8 {
    scaled(1.0 - cost)
}

/// About the share of the possible answers that would have left more to do, with half of those that would have left as
/// much.
///
/// A lucky row shortens the game, and so weighs more in its mean: plain shares would make games average 53. To even
/// that out, an answer counts for a little more here the sooner it would end the game.
pub fn luck(before: &Candidates, row: &Row) -> u8 {
    let groups = before.split(&row.guess);
    let to_do = |marks: &Marks| match groups.get(marks) {
        Some(group) if !marks.is_win() => group.weight(),
        _ => 0,
    };
    let own = to_do(&row.marks);
    let (mut worse, mut all) = (0.0, 0.0);
    for (marks, group) in &groups {
        let to_go = if marks.is_win() { 0.0 } else { guesses_for(group) };
        let odds = group.weight() as f64 / (USUAL_GAME + to_go);
        all += odds;
        worse += odds * f64::from(u8::from(to_do(marks) >= own) + u8::from(to_do(marks) > own));
    }
    scaled(if groups.is_empty() { 0.5 } else { worse / all / 2.0 })
}

/// Roughly: one for the likeliest word, and a quarter more for each doubling of the odds.
fn guesses_for(group: &Candidates) -> f64 {
    let likeliest = u64::from(group.weighted[0].1);
    1.0 + f64::from((group.weight() / likeliest).ilog2()) / 4.0
}

/// A game's score is the mean of its guesses'.
pub fn mean(scores: impl ExactSizeIterator<Item = u8>) -> u8 {
    let guesses = scores.len().max(1) as f64;
    (scores.map(f64::from).sum::<f64>() / guesses).round() as u8
}

fn scaled(share: f64) -> u8 {
    (share.clamp(0.0, 1.0) * f64::from(BEST)).round() as u8
}
