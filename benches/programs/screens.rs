//! The terminal UI and the window: at rest, in a large game, and while the engine thinks.

use std::io::{Read, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::json;
use tempfile::TempDir;

use crate::{median, program, report};

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    screen: vt100::Parser,
    _keep: (Box<dyn MasterPty + Send>, TempDir),
}

impl Terminal {
    fn open(args: &str) -> Self {
        Self::open_in(TempDir::new().unwrap(), args)
    }

    fn open_in(home: TempDir, args: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program("gridwise-tui"));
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

/// From the key to the screen, against the same in a game of two moves.
pub fn travel() {
    let key_times = |moves: usize| {
        let home = TempDir::new().unwrap();
        let file = home.path().join("large.json");
        std::fs::write(&file, game_of(moves)).unwrap();
        let mut terminal = Terminal::open_in(home, file.to_str().unwrap());
        let (mut back, mut forward) = (Vec::new(), Vec::new());
        // Spread over some seconds, so that the keys meet the saving of those before them.
        for _ in 0..101 {
            back.push(terminal.press("[", "Move 1 of 2"));
            std::thread::sleep(Duration::from_millis(20));
            forward.push(terminal.press("]", "Black to move"));
            std::thread::sleep(Duration::from_millis(20));
        }
        terminal.quit();
        [back, forward].map(|mut times| median(times.len(), || times.pop().unwrap()))
    };
    let (large, small) = (key_times(100_000), key_times(2));
    for (index, key) in ["Back", "Forward"].into_iter().enumerate() {
        report(&format!("{key} in a game of 100,000 moves"), large[index], small[index]);
    }
}

/// A stored game of gomoku that stands at the end of a line of two moves. The rest are variations of three.
fn game_of(moves: usize) -> String {
    let cells: Vec<_> =
        ('a'..='o').flat_map(|column| (1..=15).map(move |row| format!("{column}{row}"))).collect();
    let mut tree = vec![json!({"after": 0, "move": "a1"}), json!({"after": 1, "move": "a2"})];
    for first in &cells[1..4] {
        tree.push(json!({"after": 0, "move": first, "aside": true}));
        let after_first = tree.len();
        for (second, index) in cells[4..].iter().zip(0..) {
            tree.push(json!({"after": after_first, "move": second, "aside": index > 0}));
            let after = tree.len();
            let thirds = cells[4..].iter().filter(|&third| third != second).zip(0..);
            tree.extend(
                thirds.map(
                    |(third, index)| json!({"after": after, "move": third, "aside": index > 0}),
                ),
            );
        }
    }
    tree.truncate(moves);
    let line = json!({"board": "15x15x5", "rule": "freestyle", "first": "x", "side": "x", "opponent": "human"});
    json!({"format": 1, "started": "2026-01-01T00:00:00Z", "options": {"line": line},
        "assisted": false, "outcome": null, "moves": tree, "current": 2})
    .to_string()
}

pub fn rest() {
    let mut terminal = Terminal::open("");
    terminal.press("5", "2 O");
    report_rest("terminal UI", terminal.child.process_id().unwrap());
    terminal.quit();
    if cfg!(feature = "gui") && std::env::var_os("DISPLAY").is_some() {
        let home = TempDir::new().unwrap();
        let mut window = Command::new(program("gridwise-gui"))
            .env("GRIDWISE_HOME", home.path())
            .spawn()
            .unwrap();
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
