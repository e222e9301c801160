//! The manager's side of the Gomocup protocol. An error is the rest of a sentence that begins with the engine's name.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use gridwise_app::platform::text::quoted;
use gridwise_app::{Result, refuse};
use gridwise_core::line::opening::OpeningRule;
use gridwise_core::line::{Position, Rule, Rules, Shape, Side};
use gridwise_core::{Cell, Stop};

use super::process::{BACKLOG, Pipes};

/// Some engines load large weights first.
const START_PATIENCE: Duration = Duration::from_secs(20);
/// How often a wait looks whether it is still wanted.
const GLANCE: Duration = Duration::from_millis(50);
/// Rapfi drops a command that comes within 50 ms of its move.
const PAUSE: Duration = Duration::from_millis(80);

pub(super) struct Talk {
    pipes: Pipes,
    shape: Shape,
    /// The moves up to the engine's own last one, if it has made one.
    known: Option<Vec<Cell>>,
    answered: Instant,
}

impl Talk {
    pub fn begin(pipes: Pipes, rules: Rules, stop: &Stop) -> Result<Self> {
        let shape = rules.shape();
        let mut talk = Self { pipes, shape, known: None, answered: Instant::now() };
        talk.say(match (shape.width(), shape.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        });
        talk.hear(START_PATIENCE, stop, |line| line.eq_ignore_ascii_case("OK").then_some(()))?;
        let code = match rules.rule() {
            Rule::Freestyle => 0,
            Rule::Exact => 1,
            Rule::Renju => 4,
        };
        talk.say(format!("INFO rule {code}"));
        Ok(talk)
    }

    /// Whether `position` is one move on from the engine's last.
    pub fn follows(&self, position: &Position) -> bool {
        position
            .moves()
            .split_last()
            .is_some_and(|(_, before)| self.known.as_deref() == Some(before))
    }

    /// `clock` is the time for the whole game, and what is left of it.
    pub fn set_limits(&self, for_move: Duration, clock: Option<(Duration, Duration)>) {
        std::thread::sleep(PAUSE.saturating_sub(self.answered.elapsed()));
        // What it has printed since its answer, such as a second move, answers nothing that is asked now.
        self.pipes.output.try_iter().take(BACKLOG + 1).for_each(drop);
        let unlimited = (Duration::ZERO, Duration::from_millis(i32::MAX as u64));
        let (whole, left) = clock.unwrap_or(unlimited);
        self.say(format!("INFO timeout_turn {}", for_move.as_millis()));
        if self.known.is_none() {
            self.say(format!("INFO timeout_match {}", whole.as_millis()));
        }
        self.say(format!("INFO time_left {}", left.as_millis()));
    }

    pub fn next_move(
        &mut self,
        position: &Position,
        patience: Duration,
        stop: &Stop,
    ) -> Result<Cell> {
        let stones = stones_of(position);
        match position.moves().last() {
            Some(&last) if self.follows(position) => self.say(format!("TURN {}", self.point(last))),
            _ if stones.is_empty() => self.say("BEGIN"),
            _ => {
                self.say("BOARD");
                for (cell, side) in stones {
                    let owner = if side == position.turn() { 1 } else { 2 };
                    self.say(format!("{},{owner}", self.point(cell)));
                }
                self.say("DONE");
            }
        }
        let (mut answer, is_suggested) =
            self.hear(patience, stop, |line| match line.split_once(' ') {
                Some((word, rest)) if word.eq_ignore_ascii_case("SUGGEST") => {
                    Some((point(rest)?, true))
                }
                _ => Some((point(line)?, false)),
            })?;
        if is_suggested {
            self.say(format!("PLAY {},{}", answer[0], answer[1]));
            answer = self.hear(patience, stop, point)?;
        }
        let cell = self.cell(answer)?;
        self.known = Some([position.moves(), &[cell]].concat());
        Ok(cell)
    }

    /// The stones that the engine adds to an opening: none if it takes Black.
    pub fn opening(
        &mut self,
        rule: &OpeningRule,
        position: &Position,
        patience: Duration,
        stop: &Stop,
    ) -> Result<Vec<Cell>> {
        let Some(command) = rule.engine_command else { refuse!("cannot play {}.", rule.title) };
        self.say(command);
        position.moves().iter().for_each(|&cell| self.say(self.point(cell)));
        self.say("DONE");
        let points = self.hear(patience, stop, |line| match line.eq_ignore_ascii_case("SWAP") {
            true => Some(Vec::new()),
            false => line.split_whitespace().map(point).collect(),
        })?;
        points.into_iter().map(|point| self.cell(point)).collect()
    }

    /// An engine that has gone is found out when its answer is due.
    fn say(&self, line: impl Into<String>) {
        _ = self.pipes.input.send(line.into());
    }

    /// The first line that `read` makes sense of. Engines print much else, such as banners and their thoughts.
    fn hear<T>(
        &mut self,
        patience: Duration,
        stop: &Stop,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        let asked = Instant::now();
        while asked.elapsed() < patience && !stop.is_raised() {
            let line = match self.pipes.output.recv_timeout(GLANCE) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => refuse!("stopped without answering."),
            };
            let Some(word) = line.split_whitespace().next() else { continue };
            if let Some(answer) = read(&line) {
                self.answered = Instant::now();
                return Ok(answer);
            } else if ["ERROR", "UNKNOWN"].contains(&&*word.to_ascii_uppercase()) {
                refuse!("refused, saying {}.", quoted(&line));
            }
        }
        refuse!("gave no answer in {} seconds, and was stopped.", patience.as_secs())
    }

    /// The protocol counts rows from the top.
    fn point(&self, cell: Cell) -> String {
        format!("{},{}", cell.column, (self.shape.height() - 1).saturating_sub(cell.row))
    }

    fn cell(&self, [x, y]: [i64; 2]) -> Result<Cell> {
        let (width, height) = (self.shape.width(), self.shape.height());
        match (u8::try_from(x), u8::try_from(y)) {
            (Ok(x), Ok(y)) if x < width && y < height => Ok(Cell::new(x, height - 1 - y)),
            _ => refuse!("played an illegal move: {x},{y} is not on the board."),
        }
    }
}

fn point(text: &str) -> Option<[i64; 2]> {
    let (x, y) = text.split_once(',')?;
    Some([x.trim().parse().ok()?, y.trim().parse().ok()?])
}

/// In an order in which they could have been played. Engines take the first stone for Black's, and move for the side
/// after the last.
fn stones_of(position: &Position) -> Vec<(Cell, Side)> {
    let mut stones = position.to_setup().stones;
    stones.sort_by_key(|(cell, _)| position.moves().iter().position(|played| played == cell));
    let newest_first = |side| stones.iter().rev().filter(move |stone| stone.1 == side).enumerate();
    let last = !position.turn();
    let mut turns = Vec::from_iter(newest_first(last).chain(newest_first(!last)));
    turns.sort_by_key(|&(age, _)| age);
    let mut stones = Vec::from_iter(turns.into_iter().rev().map(|(_, &stone)| stone));
    // Where the numbers do not allow turns, the colours still matter under renju.
    if position.rules().rule() == Rule::Renju
        && let Some(black) = stones.iter().position(|stone| stone.1 == Side::X)
        && black + 1 < stones.len()
    {
        stones[..=black].rotate_right(1);
    }
    stones
}
