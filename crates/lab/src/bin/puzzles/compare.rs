//! Holds the judge against the exhaustive search, and times it.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridwise_core::Budget;
use gridwise_core::line::ai::{Engine, Query};
use gridwise_core::line::puzzle::{Aim, Attempt, Verdict};

use crate::exhaustive::Exhaustive;
use crate::file::{Sample, set_up};

pub fn run(sample: &Sample) -> Result<()> {
    let (puzzles, mut moves, mut accepted, mut differences) = (sample.read()?, 0, 0, 0);
    for shipped in &puzzles {
        let mut puzzle = set_up(shipped)?;
        // Or the judge would take the stored move on trust.
        puzzle.solution.clear();
        let (start, is_attack) = (&puzzle.start, shipped.aim == Aim::Win);
        let attacker = if is_attack { start.turn() } else { !start.turn() };
        let mut exhaustive = Exhaustive::new(start, attacker);
        for cell in start.legal_moves() {
            let verdict = Attempt::new(&puzzle).play(cell)?;
            let is_right = matches!(verdict, Verdict::Solved | Verdict::Right(_));
            let wins = exhaustive.wins_after(cell, shipped.within - u8::from(is_attack));
            if is_right != (wins == Some(is_attack)) {
                println!("puzzle {}: the judge says {verdict:?} to {cell}", shipped.id);
                differences += 1;
            }
            moves += 1;
            accepted += usize::from(is_right);
        }
        eprint!(".");
    }
    println!("\n{} puzzles, {moves} first moves, {accepted} of them right", puzzles.len());
    ensure!(differences == 0, "{differences} verdicts differ");
    println!("The exhaustive search agrees with every verdict.");
    Ok(())
}

/// Times the verdict on every legal move at every step of the solutions, beside the engine's time for 1,000 nodes.
pub fn time(sample: &Sample) -> Result<()> {
    let (mut times, mut baseline) = (Vec::new(), Vec::new());
    for shipped in &sample.read()? {
        let puzzle = set_up(shipped)?;
        baseline.push(timed(|| {
            Engine::default().analyse(&puzzle.start, &Query::default(), &Budget::nodes(1_000))
        }));
        let mut attempt = Attempt::new(&puzzle);
        for &right in puzzle.solution.iter().step_by(2) {
            for cell in attempt.position().legal_moves() {
                times.push(timed(|| attempt.clone().play(cell)));
            }
            attempt.play(right)?;
        }
    }
    ensure!(!times.is_empty(), "there are no puzzles");
    times.sort();
    baseline.sort();
    let search = baseline[baseline.len() * 9 / 10];
    println!("{} verdicts; the engine takes {search:.1?} for 1,000 nodes", times.len());
    for per_mille in [500, 990, 999, 1000] {
        let time = times[(times.len() - 1) * per_mille / 1000];
        let share = per_mille as f32 / 10.0;
        println!("{share:5}% within {time:.1?}, {:.1} times that", time.div_duration_f32(search));
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}
