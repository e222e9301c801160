//! The answer to the command of an opening rule, whose stage is told by the number of stones that come with it.

use gridwise_core::line::ai::Strength;
use gridwise_core::line::opening::OpeningRule;
use gridwise_core::line::{Position, Rules};
use gridwise_core::{Budget, Cell, Game, Random};

/// The stones that the engine adds to `stones`: none if it takes Black, and one if it takes White.
pub fn answer(
    opening: &OpeningRule,
    rules: Rules,
    stones: &[Cell],
    budget: &Budget,
    random: &mut Random,
) -> Result<Vec<Cell>, String> {
    let (engine, mut position) = (Strength::STRONGEST, Position::new(rules));
    let mut stages = opening.stages.iter().copied();
    if stones.is_empty() {
        return Ok(engine.place(&position, stages.next(), budget, random));
    }
    let Some(stage) = stages.find(|stage| stage.is_choice() && stage.stones == stones.len()) else {
        let command = opening.engine_command.unwrap_or(opening.title);
        return Err(format!("{command} takes 0, 3 or 5 stones, not {}", stones.len()));
    };
    stones.iter().try_for_each(|cell| position.play(cell)).map_err(|it| it.to_string())?;
    let half = Budget { time: budget.time.map(|time| time / 2), ..budget.clone() };
    Ok(match engine.pick(&position, stage, &half).side() {
        Some(side) if side == position.turn() => engine.place(&position, None, &half, random),
        Some(_) => Vec::new(),
        None => engine.place(&position, stages.next(), &half, random),
    })
}
