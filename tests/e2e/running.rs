//! A game on the command line that stays open, while the test does other things.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use serde_json::Value;

use crate::home::{CLI, Home};

pub struct Running {
    child: Child,
    states: Lines<BufReader<ChildStdout>>,
}

impl Running {
    pub fn start(home: &Home, args: &str) -> Self {
        let mut child = home.command(CLI, &format!("{args} --json")).spawn().unwrap();
        let mut states = BufReader::new(child.stdout.take().unwrap()).lines();
        states.next().unwrap().unwrap();
        Self { child, states }
    }

    pub fn send(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    /// The answer to the next line, which must have been accepted.
    pub fn answer(&mut self) -> Value {
        let state: Value = serde_json::from_str(&self.states.next().unwrap().unwrap()).unwrap();
        assert_eq!(state["error"], Value::Null);
        state
    }

    pub fn play(&mut self, moves: &str) {
        for cell in moves.split(' ') {
            self.send(cell);
            self.answer();
        }
    }

    /// Returns the whole answers that were printed and not yet read.
    pub fn kill(mut self) -> Vec<Value> {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        self.states.filter_map(|line| serde_json::from_str(&line.ok()?).ok()).collect()
    }
}
