//! The Gomocup protocol, through which tournament managers and other boards use the engine.

mod board;
mod command;
mod input;
mod opening;
mod session;
mod settings;
#[cfg(test)]
mod tests;
mod yixin;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, BufReader, Write};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use gridwise_core::Random;
use input::Commands;
use session::{Link, Session};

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
pub fn serve_streams(
    input: impl BufRead + Send + 'static,
    output: impl Write + Send,
    nodes: u64,
) -> io::Result<()> {
    converse(input, output, Session::new(Random::new(0), Some(nodes)))
}

fn converse(
    input: impl BufRead + Send + 'static,
    output: impl Write + Send,
    mut session: Session,
) -> io::Result<()> {
    let output = Mutex::new(output);
    let print = |line: String| {
        let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
        output.write_all((line + "\n").as_bytes()).and_then(|()| output.flush())
    };
    for (command, stop) in Commands::read(input)? {
        // With nobody left to read a message, the search ends, and the failure comes again with its move.
        let tell = |text| print(format!("MESSAGE {text}")).unwrap_or_else(|_| stop.raise());
        if let Some(reply) = session.answer(command, Link { stop: &stop, tell: &tell }) {
            print(reply)?;
        }
    }
    Ok(())
}
