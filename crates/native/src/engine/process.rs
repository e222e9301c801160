//! An outside engine's process. Threads serve its pipes, so that nothing it does or leaves undone blocks ours.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::children::Child;
use crate::lines::Lines;

/// In bytes. The rest of a longer line is skipped.
const LONGEST_LINE: usize = 8192;
/// Lines that wait to be read. An engine that prints more has to wait too.
pub(super) const BACKLOG: usize = 256;
/// How long it has to end by itself after `END`.
const FAREWELL: Duration = Duration::from_millis(200);

/// Dropping it ends the program.
pub(super) struct Process {
    child: Child,
    input: Sender<String>,
}

pub(super) struct Pipes {
    pub input: Sender<String>,
    pub output: Receiver<String>,
}

impl Process {
    /// Engines look for their own files in the working folder.
    pub fn start(program: &Path) -> io::Result<(Self, Pipes)> {
        let mut command = Command::new(program);
        command.current_dir(program.parent().unwrap_or(program));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let ((input, to_write), (read, output)) = (channel::<String>(), sync_channel(BACKLOG));
        let process = Self { child: Child::spawn(command)?, input: input.clone() };
        if let Some(mut pipe) = process.child.process().stdin().take() {
            let write = move |line: String| pipe.write_all((line + "\r\n").as_bytes());
            thread::Builder::new().spawn(move || to_write.into_iter().try_for_each(write))?;
        }
        if let Some(pipe) = process.child.process().stdout().take() {
            thread::Builder::new().spawn(move || read_lines(BufReader::new(pipe), &read))?;
        }
        Ok((process, Pipes { input, output }))
    }

    /// Ends the program, and says how if it has failed by itself.
    pub fn failure(mut self) -> Option<ExitStatus> {
        self.ask_to_end().filter(|status| !status.success())
    }

    fn ask_to_end(&mut self) -> Option<ExitStatus> {
        _ = self.input.send("END".into());
        let asked = Instant::now();
        while self.child.process().try_wait().ok()?.is_none() && asked.elapsed() < FAREWELL {
            thread::sleep(Duration::from_millis(2));
        }
        self.child.process().try_wait().ok()?
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.ask_to_end();
    }
}

fn read_lines(pipe: impl BufRead, output: &SyncSender<String>) {
    let mut lines = Lines::new(pipe, LONGEST_LINE);
    while let Ok(Some(line)) = lines.read() {
        // Reading on for nobody spares the engine a broken pipe, which would be reported as its own failure.
        _ = output.send(String::from_utf8_lossy(&line.bytes).trim().to_owned());
    }
}
