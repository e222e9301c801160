//! What a player feels of the real programs: start-up, rest, answers under load, and the coach's speed.
//!
//! `cargo bench --bench programs [-- PART]`. The window is measured if there is a display; `xvfb-run -a` gives one.
//! To compare with another build, name the folder of its programs in `GRIDWISE_PROGRAMS`.

mod collections;
mod libraries;
mod lists;
mod screens;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

const CLI: &str = "gridwise";

fn main() {
    let parts: [(&str, fn()); _] = [
        ("start", start),
        ("store", store),
        ("coach", coach),
        ("lists", lists::load),
        ("libraries", libraries::open),
        ("collections", collections::explore),
        ("input", screens::input),
        ("travel", screens::travel),
        ("rest", screens::rest),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, measure) in parts
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|part| part == name))
    {
        println!("{name}");
        measure();
    }
}

fn program(name: &str) -> PathBuf {
    match std::env::var_os("GRIDWISE_PROGRAMS") {
        Some(folder) => Path::new(&folder).join(name),
        None => Path::new(env!("CARGO_BIN_EXE_gridwise")).with_file_name(name),
    }
}

/// The whole process, from its start to its end, with `input` as its standard input.
fn time(home: &Path, name: &str, args: &str, input: &str) -> Duration {
    let script = home.join("input");
    std::fs::write(&script, input).unwrap();
    let mut command = Command::new(if name == CLI { program(name) } else { name.into() });
    command
        .args(args.split_whitespace())
        .env("GRIDWISE_HOME", home)
        .stdin(std::fs::File::open(script).unwrap())
        .stdout(Stdio::null());
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{args}");
    start.elapsed()
}

fn median(runs: usize, run: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = std::iter::repeat_with(run).take(runs).collect();
    times.sort();
    times[runs / 2]
}

fn report(what: &str, time: Duration, baseline: Duration) {
    println!(
        "  {what:<46} {:>8.2} ms {:>8.1}x",
        time.as_secs_f64() * 1000.0,
        time.div_duration_f64(baseline)
    );
}

fn start() {
    let home = TempDir::new().unwrap();
    let run = |program, args, input| median(101, || time(home.path(), program, args, input));
    let baseline = run("true", "", "");
    report("baseline: a process that does nothing", baseline, baseline);
    for (args, input) in [
        ("--version", ""),
        ("best --game tictactoe", ""),
        ("play", ""),
        ("play --opponent master", "b2\n"),
        ("wordie --daily", ""),
    ] {
        report(&format!("gridwise {args} {}", input.trim()), run(CLI, args, input), baseline);
    }
}

/// Each against the same command with one stored game.
fn store() {
    let home = TempDir::new().unwrap();
    time(home.path(), CLI, "play --opponent human", "a1\nb1\na2\nb2\na3\n");
    let games = home.path().join("games");
    let game = std::fs::read(games.read_dir().unwrap().next().unwrap().unwrap().path()).unwrap();
    let run = |args| median(7, || time(home.path(), CLI, args, ""));
    let baselines = ["play --json", "stats", "games"].map(|args| (args, run(args)));
    for (from, to) in [(1, 10_000), (10_000, 100_000)] {
        (from..to).for_each(|number| {
            std::fs::write(games.join(format!("{number}.json")), &game).unwrap()
        });
        for (args, baseline) in baselines {
            report(&format!("{args}, {to} games"), run(args), baseline);
        }
    }
}

/// Each against the same game without the coach.
fn coach() {
    let home = TempDir::new().unwrap();
    let run = |args: &str, input: &str| median(5, || time(home.path(), CLI, args, input));
    for game in ["tictactoe", "4x4x4", "7x6x4", "gomoku", "renju", "26x26x3", "26x26x5", "26x26x9"]
    {
        let args = format!("play --json --opponent human --game {game}");
        report(
            &format!("first hint on {game}"),
            run(&args, "b2\nc3\nhint\n"),
            run(&args, "b2\nc3\n"),
        );
    }
    for args in ["wordie --json --seed 1", "wordie --json --seed 1 --length 8 --rows 20"] {
        report(&format!("best guess, {args}"), run(args, &":hint\n".repeat(4)), run(args, ""));
    }
    let review = format!("review --json --game gomoku --moves {}", long_game());
    let show = review.replace("review", "show");
    report(
        "review of a gomoku game of 60 moves",
        time(home.path(), CLI, &review, ""),
        run(&show, ""),
    );
}

/// The first seeded game of the engine against itself that lasts 60 moves.
fn long_game() -> String {
    use gridwise_core::line::ai::{self, Level};
    use gridwise_core::line::{Position, Rules};
    use gridwise_core::{Budget, Game, Random};
    let game = |seed| {
        let (mut position, mut random, budget) =
            (Position::new(Rules::GOMOKU), Random::new(seed), Budget::nodes(20_000));
        ai::even_opening(Rules::GOMOKU, &budget, &mut random)
            .iter()
            .try_for_each(|cell| position.play(cell))
            .ok()?;
        while position.moves().len() < 60 {
            position.play(&ai::choose(&position, Level::Master, &budget, &mut random)?).ok()?;
        }
        Some(position.moves().iter().map(ToString::to_string).collect())
    };
    (0..).find_map(game).unwrap()
}
