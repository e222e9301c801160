//! The coach's commands for k in a row: `analyze` and `review`.

use std::time::Duration;

use gridwise_app::Result;
use gridwise_app::games::line::wording::coach::{Voice, label};
use gridwise_app::games::line::{WordedReview, board_of};
use gridwise_app::ui::Tone;
use gridwise_core::line::coach::{self, Advice, Value};
use gridwise_core::{Budget, Cell};
use serde_json::json;

use crate::long_work::LongWork;
use crate::output::Output;
use crate::position::{PositionArgs, look_of, settings};
use crate::print;

const ANALYSIS_MS: u64 = 1000;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Milliseconds to think: in all for analyze [default: 1000], for each move for review [default: 140]
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
    #[command(flatten)]
    position: PositionArgs,
}

pub fn analyze(args: &Args, output: &mut Output) -> Result<()> {
    let position = args.position.load()?.history.game().clone();
    let work = LongWork::start("Analysing");
    let budget = Budget {
        time: Some(Duration::from_millis(args.time_ms.unwrap_or(ANALYSIS_MS))),
        ..work.budget()
    };
    let advice = coach::analyse(&position, &budget, |advice| {
        advice.iter().take(1).for_each(|best| work.say(format_args!("best so far: {}", best.cell)))
    });
    drop(work);
    let voice = Voice { position: &position, look: look_of(&position) };
    output.answer(
        json!({ "moves": advice.iter().map(|advice| to_json(advice, voice)).collect::<Vec<_>>() }),
        || {
            let mut board = board_of(&position, settings());
            advice
                .iter()
                .for_each(|advice| board.spots[advice.cell].label = Some(label(advice.value)));
            let lines: Vec<_> = advice.iter().map(|advice| to_text(advice, voice)).collect();
            format!(
                "{}\n{}",
                print::line_board(&board),
                if lines.is_empty() { "The game is over.".into() } else { lines.join("\n") }
            )
        },
    )
}

fn to_json(advice: &Advice, voice: Voice) -> serde_json::Value {
    let (result, moves, estimate) = match advice.value {
        Value::Win { moves } => (Some("win"), moves, None),
        Value::Draw => (Some("draw"), None, None),
        Value::Loss { moves } => (Some("loss"), moves, None),
        Value::Estimate(chance) => (None, None, Some((f64::from(chance) * 100.0).round() / 100.0)),
    };
    let line: Vec<_> = advice.line.iter().map(Cell::to_string).collect();
    json!({
        "move": advice.cell.to_string(),
        "result": result,
        "in": moves,
        "reason": voice.advice(advice).text,
        "estimate": estimate,
        "line": line,
    })
}

fn to_text(advice: &Advice, voice: Voice) -> String {
    let label = label(advice.value);
    let (cell, value) = (
        Tone::Strong.span(format_args!("{:<4}", advice.cell)),
        label.tone.span(format_args!("{:<12}", label.long)),
    );
    format!("{}{}{}", print::span(&cell), print::span(&value), voice.advice(advice))
}

pub fn review(args: &Args, output: &mut Output) -> Result<()> {
    let mut history = args.position.load()?.history;
    let moves = history.game().moves().to_vec();
    history.jump(0);
    let (work, mut done) = (LongWork::start("Reviewing"), 0);
    let budget = Budget { time: args.time_ms.map(Duration::from_millis), ..work.budget() };
    let grades = coach::review(history.game(), &moves, &budget, |index, _| {
        // Forwards through the game, and then back.
        done = if done < moves.len() { index + 1 } else { 2 * moves.len() - index };
        work.advance(done, 2 * moves.len());
    });
    drop(work);
    let start = history.game().clone();
    let review = WordedReview { look: look_of(&start), start, grades: &grades };
    let mut json = review.to_json();
    json["stopped"] = budget.stop.is_raised().into();
    output.answer(json, || print::widgets(&review.widgets()))
}
