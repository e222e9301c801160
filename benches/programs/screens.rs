//! The terminal UI and the window: at rest, and while the engine thinks.

use std::io::{Read, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::{median, report};

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    screen: vt100::Parser,
    _keep: (Box<dyn MasterPty + Send>, TempDir),
}

impl Terminal {
    fn open(args: &str) -> Self {
        let (pair, home) =
            (native_pty_system().openpty(PtySize::default()).unwrap(), TempDir::new().unwrap());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_gridwise-tui"));
        command.args(args.split_whitespace());
        command.env("GRIDWISE_HOME", home.path());
        command.env("TERM", "xterm-256color");
        let (child, keys, output) = (
            pair.slave.spawn_command(command).unwrap(),
            pair.master.take_writer().unwrap(),
            pair.master.try_clone_reader().unwrap(),
        );
        let mut terminal = Self {
            child,
            keys,
            output,
            screen: vt100::Parser::new(24, 80, 0),
            _keep: (pair.master, home),
        };
        terminal.press("", "quit");
        terminal
    }

    /// How long it takes until the screen shows `expected`.
    fn press(&mut self, keys: &str, expected: &str) -> Duration {
        let (start, mut bytes) = (Instant::now(), [0; 4096]);
        self.keys.write_all(keys.as_bytes()).unwrap();
        while !self.screen.screen().contents().contains(expected) {
            let length = self.output.read(&mut bytes).unwrap();
            self.screen.process(&bytes[..length]);
        }
        start.elapsed()
    }

    fn quit(mut self) -> Duration {
        let start = Instant::now();
        self.keys.write_all(b"q").unwrap();
        self.child.wait().unwrap();
        start.elapsed()
    }
}

/// Each against the same key with a person for an opponent.
pub fn input() {
    let key_time = |opponent: &str, keys: &str| {
        median(9, || {
            let mut terminal = Terminal::open(&format!(
                "--game gomoku --opponent {opponent} --time-ms 60000 --x h8,l12 --o i9,e5"
            ));
            terminal.press("\x1b[D\r", "g8");
            std::thread::sleep(Duration::from_millis(300));
            let time = (keys != "q").then(|| {
                terminal.press(keys, if keys == "u" { "Move 0 of 1" } else { "Black to move" })
            });
            let quitting = terminal.quit();
            time.unwrap_or(quitting)
        })
    };
    for (what, keys) in [("undo", "u"), ("new game", "p"), ("quit", "q")] {
        report(
            &format!("{what} while Master thinks"),
            key_time("master", keys),
            key_time("human", keys),
        );
    }
}

pub fn rest() {
    let mut terminal = Terminal::open("");
    terminal.press("5", "2 O");
    report_rest("terminal UI", terminal.child.process_id().unwrap());
    terminal.quit();
    if let (Some(program), Some(_)) =
        (option_env!("CARGO_BIN_EXE_gridwise-gui"), std::env::var_os("DISPLAY"))
    {
        let home = TempDir::new().unwrap();
        let mut window = Command::new(program).env("GRIDWISE_HOME", home.path()).spawn().unwrap();
        report_rest("window", window.id());
        assert_eq!(window.try_wait().unwrap(), None, "the window has stayed open");
        window.kill().unwrap();
        window.wait().unwrap();
    }
}

fn report_rest(what: &str, process: u32) {
    const SPAN: Duration = Duration::from_secs(5);
    std::thread::sleep(Duration::from_secs(2));
    let before = processor_time(process);
    std::thread::sleep(SPAN);
    match before.zip(processor_time(process)) {
        Some((before, after)) => println!(
            "  {what:<46} {:>8.3} % of a core",
            100.0 * after.saturating_sub(before).div_duration_f64(SPAN)
        ),
        None => println!("  {what}: this system does not report processor time in /proc"),
    }
}

/// Summed over all its threads.
fn processor_time(process: u32) -> Option<Duration> {
    let of_thread = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("schedstat"))
            .ok()?
            .split(' ')
            .next()?
            .parse()
            .ok()
    };
    std::fs::read_dir(format!("/proc/{process}/task"))
        .ok()?
        .flatten()
        .map(|thread| of_thread(thread).map(Duration::from_nanos))
        .sum()
}
