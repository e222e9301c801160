//! The command line: play line by line, the analysis commands, and the Gomocup protocol.
//!
//! This crate serves gridwise's own programs: its items may change in any release.

mod analysis;
mod args;
mod backup;
mod explore;
mod files;
mod input;
mod long_work;
mod manual;
mod output;
mod play;
mod position;
mod print;
pub mod protocol;
mod results;
mod search;
mod serve;
mod training;
mod wordie;

use std::path::Path;
use std::process::ExitCode;

use gridwise_app::{Error, Result, notices};

use crate::args::{Cli, Command};
use crate::output::Output;
pub use crate::play::play_streams;

pub fn main() -> ExitCode {
    gridwise_native::install();
    if is_started_by_a_manager() {
        return with_room_to_search(protocol::serve);
    }
    let cli = Cli::read();
    let (command, is_json) = (cli.command.unwrap_or(Command::Play(cli.play)), cli.json);
    match command {
        // A game leaves its searches to tasks, and starts sooner without one more thread.
        Command::Play(_) => run_command(command, is_json),
        _ => with_room_to_search(move || run_command(command, is_json)),
    }
}

/// On some systems the main thread's stack is too small for a search.
fn with_room_to_search(work: impl FnOnce() -> ExitCode + Send + 'static) -> ExitCode {
    match gridwise_native::search_thread().spawn(work) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(error) => fail(Error::from(error).at("No thread could be started")),
    }
}

fn fail(error: Error) -> ExitCode {
    output::note(error);
    ExitCode::FAILURE
}

fn run_command(command: Command, is_json: bool) -> ExitCode {
    run(command, &mut Output::standard(is_json)).unwrap_or_else(fail)
}

fn run(command: Command, output: &mut Output) -> Result<ExitCode> {
    match command {
        Command::Play(args) => play::play(args.start()?, output),
        Command::Puzzle(args) => play::play(args.start()?, output),
        Command::Puzzles(args) => training::puzzles(&args, output),
        Command::Lesson(args) => play::play(args.start(), output),
        Command::Drill(args) => play::play(args.start(), output),
        Command::Lessons => training::lessons(output),
        Command::Next => training::next(output),
        Command::Show(position) => search::show(&position, output),
        Command::Best(args) => search::best(&args, output),
        Command::Solve(args) => search::solve(&args, output),
        Command::Analyze(args) => analysis::analyze(&args, output),
        Command::Review(args) => analysis::review(&args, output),
        Command::Explore(args) => explore::explore(&args, output),
        Command::Perft(args) => search::perft(&args, output),
        Command::Bench(args) => search::bench(&args, output),
        Command::Convert(args) => files::convert(&args, output),
        Command::Wordie(args) => wordie::run(*args, output),
        Command::Join(args) => play::join(&args, output),
        Command::Serve(args) => serve::serve(args, output),
        Command::Stats => results::stats(output),
        Command::Games(args) => results::games(args, output),
        Command::Export(args) => backup::export(&args, output),
        Command::Import(args) => backup::import(&args, output),
        Command::Licenses => output.document(&notices()?),
        Command::Completions { shell, program } => {
            output.document(&manual::completions(shell, program))
        }
        Command::Man { program } => output.document(&manual::page(program)?),
        Command::Engine => return Ok(protocol::serve()),
    }?;
    output.check().map(|()| gridwise_native::signals::received().unwrap_or(0).into())
}

/// Tournament managers run `pbrain-NAME` with no arguments, and Yixin-Board runs `engine`.
fn is_started_by_a_manager() -> bool {
    let [program] = &std::env::args_os().collect::<Vec<_>>()[..] else { return false };
    let name = Path::new(program).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with("pbrain-") || name == "engine"
}
