//! The coach's findings for scripts. The keys are part of the command line's contract.

use gridwise_core::line::coach::shapes::{Effect, Purpose};
use gridwise_core::line::coach::{Advice, Performance, Value};
use gridwise_core::line::{PASS, Position, Shape};
use serde_json::json;

use crate::games::line::progress::Lesson;
use crate::games::line::wording::coach::has_shapes;

/// What a move in `position` is worth and what it does, as the keys of an object.
pub fn of_advice(position: &Position, advice: &Advice) -> serde_json::Value {
    let (result, moves, estimate) = match advice.value {
        _ if advice.cell == PASS => (None, None, None),
        Value::Win { moves } => (Some("win"), moves, None),
        Value::Draw => (Some("draw"), None, None),
        Value::Loss { moves } => (Some("loss"), moves, None),
        Value::Estimate(chance) => (None, None, Some((f64::from(chance) * 100.0).round() / 100.0)),
    };
    let has_shapes = has_shapes(position.rules().shape()) && advice.cell != PASS;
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
pub(super) fn of_performance(performance: &Performance, board: Shape) -> serde_json::Value {
    let numbers = |indices: &[usize]| indices.iter().map(|index| index + 1).collect::<Vec<_>>();
    let lapses = performance.lapses.iter().map(|it| {
        json!({ "topic": it.topic, "difficulty": it.difficulty.number(), "moves": numbers(&it.moves) })
    });
    let practice = performance.practice.as_ref().map(|it| {
        let lesson = Lesson::on(it, board).map(|lesson| lesson.name);
        json!({ "topic": it.topic, "moves": numbers(&it.moves), "lesson": lesson })
    });
    json!({
        "accuracy": performance.accuracy,
        "missed_wins": numbers(&performance.missed_wins),
        "lapses": Vec::from_iter(lapses),
        "deeper": numbers(&performance.deeper),
        "practice": practice,
    })
}
