//! Reads the manager's lines on a thread of its own, so that `YXSTOP` and `END` are heard while the engine thinks.

use std::io::{self, BufRead};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use gridwise_core::Stop;
use gridwise_native::lines::Lines;

use super::command::Command;

/// In bytes. The longest real lines name a folder.
pub const LONGEST_LINE: usize = 8192;
/// How many commands may wait. Beyond that, reading waits too. A bounded channel would take the room for all at once.
const BACKLOG: usize = 1_000_000;
/// How long after the end of the input the engine may go on thinking, so that a script that sends everything at
/// once still gets real moves. The protocol allows a second to exit.
const GRACE: Duration = Duration::from_millis(400);

/// The commands in order, up to `END` or the end of the input. Each comes with the flag that cuts its search short.
pub struct Commands {
    received: Receiver<(Command, Stop)>,
    waiting: Arc<AtomicUsize>,
    /// Dropping this tells the reading thread that no search is left to stop.
    _listening: Sender<()>,
}

impl Commands {
    pub fn read(input: impl BufRead + Send + 'static) -> io::Result<Self> {
        let (sender, received) = mpsc::channel();
        let waiting = Arc::new(AtomicUsize::new(0));
        let count = Arc::clone(&waiting);
        let (_listening, finished) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let stop = forward(Lines::new(input, LONGEST_LINE), sender, &count);
            if finished.recv_timeout(GRACE) == Err(RecvTimeoutError::Timeout) {
                stop.raise();
            }
        })?;
        Ok(Self { received, waiting, _listening })
    }
}

impl Iterator for Commands {
    type Item = (Command, Stop);

    fn next(&mut self) -> Option<Self::Item> {
        self.received.recv().ok().inspect(|_| _ = self.waiting.fetch_sub(1, Ordering::Relaxed))
    }
}

/// Returns the flag of the commands that have not been told to stop.
fn forward(
    mut input: Lines<impl BufRead>,
    sender: Sender<(Command, Stop)>,
    waiting: &AtomicUsize,
) -> Stop {
    let mut stop = Stop::default();
    loop {
        match next_command(&mut input) {
            None | Some(Command::End) => return stop,
            Some(Command::MoveNow) => std::mem::take(&mut stop).raise(),
            Some(command) => {
                while waiting.load(Ordering::Relaxed) >= BACKLOG {
                    thread::sleep(Duration::from_millis(1));
                }
                waiting.fetch_add(1, Ordering::Relaxed);
                if sender.send((command, stop.clone())).is_err() {
                    return stop;
                }
            }
        }
    }
}

fn next_command(input: &mut Lines<impl BufRead>) -> Option<Command> {
    loop {
        let line = input.read().ok()??;
        match Command::parse(&String::from_utf8_lossy(&line.bytes)) {
            // Even this one gets no reply, which a manager would take for a move.
            Some(Command::Info { key, .. }) if line.is_cut => {
                return Some(Command::Info { key, value: None });
            }
            _ if line.is_cut => return Some(Command::Malformed("a line of at most 8192 bytes")),
            Some(command) => return Some(command),
            None => {}
        }
    }
}
