//! Proves the puzzles again with the solver, which had no part in finding their solutions.

use anyhow::{Result, ensure};
use gridwise_core::line::ai::solver;
use gridwise_core::line::puzzle::{Aim, Puzzle};
use gridwise_core::line::{Position, Setup};
use gridwise_core::{Budget, Game};

use crate::file::{Collection, set_up};

const NODES: u64 = 5_000_000;

pub fn run(collection: &Collection) -> Result<()> {
    let (puzzles, mut failures) = (collection.read()?, 0);
    for shipped in &puzzles {
        let proof = prove(&set_up(shipped)?, shipped.within)?;
        if proof != Some(true) {
            let fate = if proof.is_some() { "is wrong" } else { "is beyond the solver's nodes" };
            println!("puzzle {} {fate}", shipped.id);
            failures += 1;
        }
    }
    ensure!(failures == 0, "{failures} of {} puzzles are not proven", puzzles.len());
    println!("All {} puzzles are proven.", puzzles.len());
    Ok(())
}

/// A win's first move wins in time against every defence. A hold's threat is real, and its move leaves none in time.
fn prove(puzzle: &Puzzle, moves: u8) -> Result<Option<bool>> {
    let (player, budget) = (puzzle.start.turn(), Budget::nodes(NODES));
    let mut after = puzzle.start.clone();
    after.play(&puzzle.solution[0])?;
    if puzzle.goal.aim == Aim::Win {
        return Ok(solver::wins_within(&after, player, moves - 1, &budget));
    }
    let passed = Position::from_setup(&Setup { to_move: !player, ..puzzle.start.to_setup() })?;
    let [before, after] =
        [passed, after].map(|position| solver::wins_within(&position, !player, moves, &budget));
    Ok(before.zip(after).map(|(before, after)| before && !after))
}
