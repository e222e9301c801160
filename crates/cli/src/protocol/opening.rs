//! The answer to the command of an opening rule, whose stage is told by the number of stones that come with it.

use gridwise_core::line::ai::Strength;
use gridwise_core::line::opening::{Choice, Opening, OpeningRule};
use gridwise_core::line::{Position, Rules};
use gridwise_core::{Budget, Cell, Game, Random};

/// The stones that the engine adds to `stones`: none if it takes Black, and one if it takes White.
pub fn answer(
    rule: &'static OpeningRule,
    rules: Rules,
    stones: &[Cell],
    budget: &Budget,
    random: &mut Random,
) -> Result<Vec<Cell>, String> {
    let (engine, mut position) = (Strength::STRONGEST, Position::new(rules));
    let mut opening = Opening::new(rule);
    if stones.is_empty() {
        return Ok(engine.place(&position, Some(opening), budget, random));
    }
    for cell in stones {
        opening = opening.after(Choice::TwoMore, &position).unwrap_or(opening);
        position.play(cell).map_err(|it| it.to_string())?;
    }
    let half = Budget { time: budget.time.map(|time| time / 2), ..budget.clone() };
    let is_due = opening.stage(stones.len()).is_some_and(|stage| stage.stones == stones.len());
    let Some(choice) = is_due.then(|| engine.pick(&position, opening, &half, random)).flatten()
    else {
        let command = rule.engine_command.unwrap_or(rule.title);
        return Err(format!("{command} takes 0, 3 or 5 stones, not {}", stones.len()));
    };
    Ok(match choice.side() {
        Some(side) if side != position.turn() => Vec::new(),
        _ => engine.place(&position, opening.after(choice, &position).ok(), &half, random),
    })
}
