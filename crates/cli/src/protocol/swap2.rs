//! The answer to `SWAP2BOARD`.

use gridwise_core::line::ai::Strength;
use gridwise_core::line::swap2::{Choice, Stage};
use gridwise_core::line::{Position, Rules};
use gridwise_core::{Budget, Cell, Game, Random};

/// The stones that the engine adds to `stones`: none if it takes Black, and one if it takes White.
pub fn answer(
    rules: Rules,
    stones: &[Cell],
    budget: &Budget,
    random: &mut Random,
) -> Result<Vec<Cell>, String> {
    let (engine, mut position) = (Strength::STRONGEST, Position::new(rules));
    let stage = match stones.len() {
        0 => return Ok(engine.offer(&position, Stage::FirstThree, budget, random)),
        3 => Stage::FirstChoice,
        5 => Stage::LastChoice,
        count => return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {count}")),
    };
    stones.iter().try_for_each(|cell| position.play(cell)).map_err(|it| it.to_string())?;
    let half = Budget { time: budget.time.map(|time| time / 2), ..budget.clone() };
    Ok(match engine.pick_colour(&position, stage, &half) {
        Choice::Black => Vec::new(),
        Choice::White => Vec::from_iter(engine.choose(&position, &half, random)),
        Choice::TwoMore => engine.offer(&position, Stage::TwoMore, &half, random),
    })
}
