//! The Gomocup protocol, through which tournament managers and other boards use the engine.

mod board;
mod command;
mod input;
mod session;
mod settings;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Write};
use std::process::ExitCode;

use gridwise_core::Random;
use input::Commands;
use session::Session;

/// Speaks the protocol on standard input and output, until `END` or until either is closed.
pub(crate) fn serve() -> ExitCode {
    let session = Session::new(Random::new(RandomState::new().hash_one(0)), None);
    match converse(BufReader::new(io::stdin()), io::stdout(), session) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            // If this fails as well, nobody is left to tell.
            let _ = writeln!(io::stderr(), "gridwise: the engine cannot go on: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// For tests and fuzzing: speaks the protocol on any streams, with a fixed seed and at most `nodes` for a move.
#[doc(hidden)]
pub fn serve_streams(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    nodes: u64,
) -> io::Result<()> {
    converse(input, output, Session::new(Random::new(0), Some(nodes)))
}

fn converse(
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
    mut session: Session,
) -> io::Result<()> {
    for (command, stop) in Commands::read(input)? {
        if let Some(reply) = session.answer(command, stop) {
            output.write_all((reply + "\n").as_bytes())?;
            output.flush()?;
        }
    }
    Ok(())
}
