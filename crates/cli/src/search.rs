//! The commands that look at one position: `show`, `best`, `solve`, `perft` and `bench`.

use std::num::NonZeroU8;
use std::time::Duration;

use gridwise_app::Result;
use gridwise_app::games::line::{Thinking, board_of, strength, summary_of};
use gridwise_app::platform::arguments;
use gridwise_app::store::GameResult;
use gridwise_app::ui::Look;
use gridwise_core::line::ai::{self, Strength, solver};
use gridwise_core::line::{Ending, Position};
use gridwise_core::{Budget, Cell};
use serde_json::json;

use crate::long_work::LongWork;
use crate::output::Output;
use crate::position::{PositionArgs, look_of, settings};
use crate::print;

#[derive(clap::Args)]
pub struct Best {
    /// easy, medium, hard, expert, master, or a strength from 1 to 12
    #[arg(long, default_value = "master", value_parser = strength)]
    level: Strength,
    #[command(flatten)]
    thinking: Thinking,
    /// Threads to search on [default: up to 4; 1 with --seed or --nodes alone]
    #[arg(long, value_name = "N", value_parser = arguments::threads)]
    threads: Option<NonZeroU8>,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(clap::Args)]
pub struct Solve {
    /// Look only for a win in which every move makes a four
    #[arg(long, value_parser = ["fours"])]
    by: Option<String>,
    /// Give up after so many milliseconds [default: go on until Ctrl+C]
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
    /// The most threads to search on
    #[arg(long, value_name = "N", default_value = "1", value_parser = arguments::threads)]
    threads: NonZeroU8,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(clap::Args)]
pub struct Perft {
    /// The length of the sequences
    #[arg(long, value_name = "D")]
    depth: usize,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(clap::Args)]
pub struct Bench {
    /// How deep to search each position
    #[arg(long, value_name = "D", default_value_t = ai::bench::DEPTH)]
    depth: u32,
    /// Threads to search on; the node count repeats only on one
    #[arg(long, value_name = "N", default_value = "1", value_parser = arguments::threads)]
    threads: NonZeroU8,
}

/// Only what is touched counts against the machine, so a quick proof stays small.
const SOLVER_MEMORY: usize = 1 << 30;

pub fn show(args: &PositionArgs, output: &mut Output) -> Result<()> {
    let loaded = args.load()?;
    let (position, state) =
        (loaded.history.game(), summary_of(&loaded.history, loaded.resignation));
    output.answer(&state, || {
        let board = board_of(position, settings());
        format!(
            "{}\n{}",
            print::line_board(&board),
            gridwise_app::games::line::wording::status(
                position,
                state.result.map(Into::into),
                board.look
            )
        )
    })
}

pub fn best(args: &Best, output: &mut Output) -> Result<()> {
    let (position, thinking) = (args.position.unfinished()?, args.thinking);
    let work = LongWork::start("Thinking");
    let mut budget = Budget { stop: work.budget().stop, ..thinking.budget() };
    budget.threads = args.threads.map_or(budget.threads, |threads| threads.get().into());
    let cell = args
        .level
        .choose(&position, &budget, &mut thinking.random(&position))
        .map(|cell| cell.to_string());
    drop(work);
    output.answer(json!({ "move": cell }), || cell.clone().unwrap_or_default())
}

pub fn solve(args: &Solve, output: &mut Output) -> Result<()> {
    let position = args.position.load()?.history.game().clone();
    let work = LongWork::start("Solving");
    let time = args.time_ms.map(Duration::from_millis);
    let budget =
        Budget { time, threads: args.threads.get().into(), memory: SOLVER_MEMORY, ..work.budget() };
    let look = look_of(&position);
    if args.by.is_some() {
        let line =
            ai::win_by_fours(&position, &Budget { memory: Budget::default().memory, ..budget });
        drop(work);
        return report_fours(&position, line, look, output);
    }
    let solution = solver::solve_reporting(&position, &budget, |so_far| {
        work.say(format_args!(
            "{} positions. {}",
            so_far.nodes,
            gridwise_app::games::line::wording::solution(so_far, &position, look)
        ));
    });
    drop(work);
    let result = solution.ending.map_or(json!("unknown"), |ending| json!(GameResult::from(ending)));
    let best = solution.best.filter(|_| solution.ending.is_some()).map(|cell| cell.to_string());
    let cannot_lose = solution.cannot_lose.map(|side| side.to_string());
    output.answer(json!({ "result": result, "move": best, "cannot_lose": cannot_lose, "nodes": solution.nodes }), || {
        gridwise_app::games::line::wording::solution(&solution, &position, look)
    })
}

fn report_fours(
    position: &Position,
    line: Option<Vec<Cell>>,
    look: Look,
    output: &mut Output,
) -> Result<()> {
    let result = if line.is_some() {
        json!(GameResult::from(Ending::Win(position.turn())))
    } else {
        json!("unknown")
    };
    let cells: Vec<_> = line.iter().flatten().map(Cell::to_string).collect();
    let side = gridwise_app::games::line::wording::side(position.turn(), look);
    output.answer(
        json!({ "result": result, "move": cells.first(), "line": cells }),
        || match line {
            Some(_) => format!("{side} wins by fours: {}", cells.join(" ")),
            None if position.ending().is_some() => "The game is already over.".into(),
            None => format!("No win by fours was found for {side}."),
        },
    )
}

pub fn perft(args: &Perft, output: &mut Output) -> Result<()> {
    let nodes = args.position.load()?.history.game().clone().perft(args.depth);
    output.answer(json!({ "nodes": nodes }), || nodes.to_string())
}

pub fn bench(args: &Bench, output: &mut Output) -> Result<()> {
    let work = LongWork::start("Searching");
    let budget = Budget { threads: args.threads.get().into(), ..work.budget() };
    let runs = ai::bench::run(args.depth, &budget);
    let (positions, mut nodes, mut time) = (runs.len(), 0, Duration::ZERO);
    for (run, done) in runs.zip(1..) {
        (nodes, time) = (nodes + run.nodes, time + run.time);
        work.advance(done, positions);
    }
    drop(work);
    let speed = (nodes as f64 / time.as_secs_f64()) as u64;
    let json = json!({
        "positions": positions,
        "depth": args.depth,
        "nodes": nodes,
        "time_ms": time.as_millis() as u64,
        "nodes_per_second": speed,
        "stopped": budget.stop.is_raised(),
    });
    let (depth, seconds) = (args.depth, time.as_secs_f64());
    output.answer(json, || {
        format!("{positions} positions to depth {depth}: {nodes} nodes in {seconds:.2} s, {speed} nodes a second")
    })
}
