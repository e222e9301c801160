//! A player's folder, and the command line run in it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use tempfile::TempDir;

pub const CLI: &str = env!("CARGO_BIN_EXE_gridwise");
pub const TUI: &str = env!("CARGO_BIN_EXE_gridwise-tui");

/// A time zone in which it is now about noon, so that the date changes in the middle of no test.
pub static MIDDAY: LazyLock<String> = LazyLock::new(|| {
    let hour = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3600 % 24;
    format!("NOON{}", hour as i64 - 12)
});

/// The working folder, with `GRIDWISE_HOME` inside it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn store(&self) -> PathBuf {
        self.folder().join("store")
    }

    /// Where the programs write down each action that they are asked for.
    pub fn actions(&self) -> PathBuf {
        self.folder().join("actions")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.folder().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        std::fs::read_to_string(self.folder().join(name)).unwrap()
    }

    pub fn game_files(&self) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.store().join("games")).into_iter().flatten();
        files
            .map(|file| file.unwrap().path())
            .filter(|path| path.extension().is_some_and(|end| end == "json"))
            .collect()
    }

    /// `args` are split as a shell would.
    pub fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(shell_words::split(args).unwrap())
            .current_dir(self.folder())
            .env("GRIDWISE_ACTIONS", self.actions())
            .env("TZ", &*MIDDAY)
            .env("GRIDWISE_HOME", self.store());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: &str) -> Output {
        finish(&mut self.command(CLI, args), input)
    }

    pub fn text(&self, args: &str, input: &str) -> String {
        let output = self.run(args, input);
        assert!(output.status.success(), "{args}: {}", stderr(&output));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The state at the start and after each of `lines`, which commas separate.
    pub fn play(&self, args: &str, lines: &str) -> Vec<Value> {
        let input: String = lines
            .split(", ")
            .filter(|line| !line.is_empty())
            .map(|line| format!("{line}\n"))
            .collect();
        let states = objects(&self.text(&format!("{args} --json"), &input));
        assert_eq!(states.len(), input.lines().count() + 1);
        states
    }

    /// The last state, of lines that must all be accepted.
    pub fn after(&self, args: &str, lines: &str) -> Value {
        let mut states = self.play(args, lines);
        states.iter().for_each(|state| assert_eq!(state["error"], Value::Null));
        states.pop().unwrap()
    }

    pub fn json(&self, args: &str) -> Value {
        self.after(args, "")
    }

    /// The one line that explains exit status 1.
    pub fn refusal(&self, args: &str) -> String {
        let output = self.run(args, "");
        assert_eq!(
            (output.status.code(), stderr(&output).lines().count()),
            (Some(1), 1),
            "{args}: {}",
            stderr(&output)
        );
        assert!(output.stdout.is_empty());
        stderr(&output)
    }

    /// The moves on the board of the game last played.
    pub fn on_board(&self) -> String {
        let state = self.json("show");
        let moves = state["moves"]
            .as_array()
            .unwrap()
            .iter()
            .take(state["current"].as_u64().unwrap() as usize);
        moves.map(|cell| cell.as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }

    #[cfg(unix)]
    #[track_caller]
    pub fn wait_for_board(&self, moves: &str) {
        assert!(
            eventually(|| self.on_board() == moves),
            "the board has {:?}, not {moves:?}",
            self.on_board()
        );
    }
}

pub fn finish(command: &mut Command, input: &str) -> Output {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // A program that refuses its options ends without reading.
    std::thread::spawn(move || _ = stdin.write_all(input.as_bytes()));
    child.wait_with_output().unwrap()
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

pub fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// An array of cells as one string.
pub fn cells(value: &Value) -> String {
    value
        .as_array()
        .unwrap()
        .iter()
        .map(|cell| cell.as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[track_caller]
pub fn assert_has(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// Patient enough for a busy machine; it measures nothing.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(30) {
        if holds() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    false
}
