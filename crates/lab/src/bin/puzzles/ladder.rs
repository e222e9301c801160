//! Whether the ratings mean something: a higher one should take a stronger player.

use anyhow::Result;
use gridwise_core::line::ai::{Strength, choose};
use gridwise_core::line::puzzle::{Attempt, Puzzle, Verdict};
use gridwise_core::{Budget, Random};

use crate::file::{Sample, set_up};

/// A strength solves a puzzle if it does so in most of these tries, and not by luck.
const TRIES: usize = 3;
const NODES: u64 = 50_000;
/// Stands for the puzzles that no strength solves.
const UNSOLVED: u16 = 13;

pub fn run(sample: &Sample) -> Result<()> {
    let (mut ratings, mut strengths) = (Vec::new(), Vec::new());
    for shipped in &sample.read()? {
        let (puzzle, random) = (set_up(shipped)?, &mut Random::new(shipped.id.into()));
        let lowest = Strength::all().find(|&strength| {
            2 * (0..TRIES).filter(|_| solves(strength, &puzzle, random)).count() > TRIES
        });
        ratings.push(shipped.rating);
        strengths.push(lowest.map_or(UNSOLVED, |strength| strength.number().into()));
    }
    println!("strength  puzzles  median rating");
    for strength in 1..=UNSOLVED {
        let pairs = ratings.iter().zip(&strengths);
        let mut solved: Vec<_> = pairs.filter(|pair| *pair.1 == strength).collect();
        solved.sort();
        if let Some((median, _)) = solved.get(solved.len() / 2) {
            println!("{strength:8} {:8} {median:14}", solved.len());
        }
    }
    println!(
        "Spearman's rank correlation: {:.2}",
        correlation(&ranks(&ratings), &ranks(&strengths))
    );
    Ok(())
}

fn solves(strength: Strength, puzzle: &Puzzle, random: &mut Random) -> bool {
    let mut attempt = Attempt::new(puzzle);
    while let Some(cell) = choose(attempt.position(), strength, &Budget::nodes(NODES), random) {
        match attempt.play(cell) {
            Ok(Verdict::Right(_)) => {}
            verdict => return verdict == Ok(Verdict::Solved),
        }
    }
    false
}

/// Equal values share the mean of their ranks. The mean of all ranks is 0.
fn ranks(values: &[u16]) -> Vec<f64> {
    let lead = |value: &u16| values.iter().map(|other| f64::from(value.cmp(other) as i8)).sum();
    values.iter().map(lead).collect()
}

/// Of two series whose means are 0.
fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(one, other) / (dot(one, one) * dot(other, other)).sqrt()
}
