//! The coach's commands for k in a row: `analyze` and `review`.

use std::time::Duration;

use gridwise_app::Result;
use gridwise_app::games::line::wording::coach::{Voice, label, legend};
use gridwise_app::games::line::{WordedReview, board_of, facts, grade_line, strength, title};
use gridwise_app::ui::Tone;
use gridwise_core::Budget;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::coach::{Advice, Assessment};
use serde_json::json;

use crate::long_work::LongWork;
use crate::output::Output;
use crate::position::{Loaded, PositionArgs, look_of, settings};
use crate::print;

const ANALYSIS_MS: u64 = 1000;
/// What a row of 80 columns leaves for its sentence.
const REASON_COLUMNS: usize = 64;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Milliseconds to think: in all for analyze [default: 1000], for each move for review [default: a
    /// fixed number of positions, so that a review repeats exactly]
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Review {
    /// Word it for a player of this strength, from 1 to 12
    #[arg(long, value_name = "N", value_parser = strength, default_value = "12")]
    strength: Strength,
    #[command(flatten)]
    args: Args,
}

pub fn analyze(args: &Args, output: &mut Output) -> Result<()> {
    let position = args.position.load()?.history.game().clone();
    let work = LongWork::start("Analysing");
    let budget = Budget {
        time: Some(Duration::from_millis(args.time_ms.unwrap_or(ANALYSIS_MS))),
        ..work.budget()
    };
    let Assessment { advice, is_lost } = Assessment::of_moves(&position, &budget, |found| {
        if let Some(best) = found.advice.first() {
            work.say(format_args!("best so far: {}", best.cell));
        }
    });
    drop(work);
    let voice = Voice { position: &position, look: look_of(&position) };
    let row = |advice| {
        let mut row = facts::of_advice(&position, advice);
        row["reason"] = voice.advice(advice).text.into();
        row
    };
    let moves: Vec<_> = advice.iter().map(row).collect();
    output.answer(json!({ "moves": moves, "lost": is_lost }), || {
        analysis_text(&advice, is_lost, voice)
    })
}

/// The board has each move's value and what is said of the best one.
fn analysis_text(advice: &[Advice], is_lost: bool, voice: Voice) -> String {
    let mut board = board_of(voice.position, settings());
    let Some(best) = advice.first() else {
        return format!("{}\nThe game is over.", print::line_board(&board));
    };
    for advice in advice {
        board.draw_label(advice.cell, label(advice.value));
    }
    voice.advice(best).markup.draw(&mut board);
    let mut lines = vec![print::line_board(&board)];
    lines.extend(legend(advice).map(|legend| print::span(&Tone::Muted.span(legend))));
    lines.extend(voice.bad_news(best.value, is_lost));
    lines.extend(advice.iter().map(|advice| to_text(advice, voice)));
    let used: Vec<_> = advice.iter().flat_map(|advice| voice.advice(advice).terms).collect();
    for term in voice.terms().all().filter(|term| used.contains(term)) {
        lines.push(print::span(&Tone::Muted.span(voice.terms().definition(term))));
    }
    lines.join("\n")
}

fn to_text(advice: &Advice, voice: Voice) -> String {
    let label = label(advice.value);
    let (cell, value) = (
        Tone::Strong.span(format_args!("{:<4}", advice.cell)),
        label.tone.span(format_args!("{:<12}", label.long)),
    );
    let reason = textwrap::fill(&voice.advice(advice).text, REASON_COLUMNS)
        .replace('\n', &format!("\n{:16}", ""));
    format!("{}{}{reason}", print::span(&cell), print::span(&value))
}

pub fn review(Review { strength, args }: &Review, output: &mut Output) -> Result<()> {
    let Loaded { mut history, foul, opening, .. } = args.position.load()?;
    let moves = Vec::from_iter(history.line().take(history.step()).copied());
    history.jump(0);
    gridwise_app::games::line::check_reviewable(history.game(), &moves)?;
    let (work, mut done) = (LongWork::start("Reviewing"), 0);
    let budget = Budget { time: args.time_ms.map(Duration::from_millis), ..work.budget() };
    let grades = grade_line(history.game(), &moves, opening, &budget, |index, grade| {
        work.say(format_args!(
            "{}. {} {}",
            index + 1,
            grade.played.cell,
            title(grade.verdict).text
        ));
        // Forwards through the game, and then back.
        done = if done < moves.len() { index + 1 } else { 2 * moves.len() - index };
        work.advance(done, 2 * moves.len());
    });
    drop(work);
    let start = history.game().clone();
    let review = WordedReview {
        look: look_of(&start),
        start,
        grades: &grades,
        learner: None,
        strength: *strength,
        foul: foul.filter(|_| grades.len() == moves.len()),
    };
    let mut json = review.to_json();
    json["stopped"] = budget.stop.is_raised().into();
    output.answer(json, || print::widgets(&review.widgets()))
}
