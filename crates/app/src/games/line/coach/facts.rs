//! The coach's findings for scripts. The keys are part of the command line's contract.

use gridwise_core::line::Position;
use gridwise_core::line::coach::shapes::{Effect, Purpose};
use gridwise_core::line::coach::{Advice, Performance, Value};
use serde_json::json;

use crate::games::line::wording::coach::has_shapes;

/// What a move in `position` is worth and what it does, as the keys of an object.
pub fn of_advice(position: &Position, advice: &Advice) -> serde_json::Value {
    let (result, moves, estimate) = match advice.value {
        Value::Win { moves } => (Some("win"), moves, None),
        Value::Draw => (Some("draw"), None, None),
        Value::Loss { moves } => (Some("loss"), moves, None),
        Value::Estimate(chance) => (None, None, Some((f64::from(chance) * 100.0).round() / 100.0)),
    };
    let has_shapes = has_shapes(position.rules().shape());
    json!({
        "move": advice.cell,
        "result": result,
        "in": moves,
        "estimate": estimate,
        "line": advice.line,
        "shapes": has_shapes.then(|| shapes(position, advice)),
        "forced": has_shapes.then(|| advice.forced_win(position)),
    })
}

fn shapes(position: &Position, advice: &Advice) -> Option<serde_json::Value> {
    let (effect, purpose) =
        (Effect::of(position, advice.cell)?, Purpose::of(position, advice.cell)?);
    Some(json!({
        "makes": effect.makes,
        "blocks": effect.blocks,
        "leaves": effect.leaves,
        "combination": effect.combination().map(|(combination, _)| combination),
        "threatens": purpose.threatens,
        "stops": purpose.stops,
    }))
}

/// Moves are numbered from 1.
pub(super) fn of_performance(performance: &Performance) -> serde_json::Value {
    let numbers = |indices: &[usize]| indices.iter().map(|index| index + 1).collect::<Vec<_>>();
    let practice = performance.practice.as_ref();
    json!({
        "accuracy": performance.accuracy,
        "missed_wins": numbers(&performance.missed_wins),
        "practice": practice.map(|it| json!({ "topic": it.topic, "moves": numbers(&it.moves) })),
    })
}
