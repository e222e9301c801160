//! Another program in a seat: any engine that speaks the Gomocup protocol.

mod process;
mod program;
mod talk;

use std::sync::Mutex;
use std::time::Duration;

use gridwise_core::line::opening::{Choice, Opening, Stage};
use gridwise_core::line::{Clocks, Position};
use gridwise_core::{Cell, Game, Stop};
use gridwise_net::api::Denial;
use process::Process;
pub use program::Program;
use talk::Talk;

use super::opening::{Answer, Negotiator};
use super::{Thinking, wording};
use crate::platform::children::lock;
use crate::platform::text::capitalised;
use crate::session::Player;
use crate::{Error, Result, refuse};

/// What an engine may take beyond twice its time for a move, before it is taken to hang.
const GRACE: Duration = Duration::from_secs(5);

/// The program is started when it is first asked, and again after any failure or jump in the game.
pub(super) struct Outside {
    program: Program,
    thinking: Thinking,
    opening: Option<Opening>,
    /// Held for as long as the engine thinks.
    talk: Mutex<Option<Talk>>,
    /// Apart from the talk, so that it can be ended at any moment.
    process: Mutex<Option<Process>>,
}

impl Outside {
    pub fn new(program: Program, thinking: Thinking, opening: Option<Opening>) -> Self {
        Self { program, thinking, opening, talk: Mutex::default(), process: Mutex::default() }
    }

    /// Has `ask` put a question to the program. After any failure that is ended, and the failure worded.
    fn ask<T>(
        &self,
        position: &Position,
        clocks: Option<Clocks>,
        stop: &Stop,
        ask: impl FnOnce(&mut Talk, Duration) -> Result<T>,
    ) -> Result<T> {
        let mut kept = lock(&self.talk);
        let answer = || {
            let is_current = |talk: &Talk| talk.follows(position) && lock(&self.process).is_some();
            let mut talk = match kept.take().filter(is_current) {
                Some(talk) => talk,
                None => self.start(position, stop)?,
            };
            let left = clocks.map(|clocks| clocks.left(position.turn()));
            let time = self.thinking.time_ms.map(Duration::from_millis);
            let time = time.into_iter().chain(left).min().unwrap_or(Thinking::USUAL_TIME);
            talk.set_limits(time, clocks.map(|it| it.control.initial()).zip(left));
            let answer = ask(&mut talk, time.saturating_mul(2).saturating_add(GRACE))?;
            *kept = Some(talk);
            Ok(answer)
        };
        answer().map_err(|error: Error| {
            let ending = lock(&self.process).take().and_then(Process::failure);
            let ending = ending.map(|status| format!(" It ended with {status}."));
            let (name, ending) = (capitalised(self.program.name()), ending.unwrap_or_default());
            Error::new(format_args!("{name} {error}{ending} The game is kept."))
        })
    }

    fn start(&self, position: &Position, stop: &Stop) -> Result<Talk> {
        self.dismiss();
        let (process, pipes) = Process::start(&self.program)?;
        *lock(&self.process) = Some(process);
        Talk::begin(pipes, position.rules(), stop)
    }
}

impl Player<Position> for Outside {
    fn choose(&self, position: &Position, clocks: Option<Clocks>, stop: Stop) -> Result<Vec<Cell>> {
        let opening =
            self.opening.filter(|it| it.agreed_stones() == 0 && position.moves().is_empty());
        self.ask(position, clocks, &stop, |talk, patience| {
            let Some(rule) = opening.map(Opening::rule) else {
                return legal(vec![talk.next_move(position, patience, &stop)?], position);
            };
            let stones = talk.opening(rule, position, patience, &stop)?;
            if stones.len() != 3 {
                refuse!("did not open with three stones, as {} requires.", rule.title);
            }
            legal(stones, position)
        })
    }

    fn dismiss(&self) {
        lock(&self.process).take();
    }
}

impl Negotiator for Outside {
    fn answer(&self, position: &Position, stage: Stage, stop: Stop) -> Result<Answer> {
        let Some(rule) = stage.rule() else { refuse!("{}", Denial::NoSuchChoice) };
        self.ask(position, None, &stop, |talk, patience| {
            let stones = legal(talk.opening(rule, position, patience, &stop)?, position)?;
            let choice = [Choice::Black, Choice::White, Choice::TwoMore].get(stones.len());
            match choice.filter(|choice| stage.choices.contains(choice)) {
                Some(&choice) => Ok(Answer { choice, stones }),
                None => refuse!("placed more stones than {} allows.", rule.title),
            }
        })
    }
}

fn legal(stones: Vec<Cell>, position: &Position) -> Result<Vec<Cell>> {
    let mut trial = position.clone();
    for cell in &stones {
        if let Err(refusal) = trial.play(cell) {
            let reason = wording::refusal(refusal, position.rules().shape());
            refuse!("played an illegal move. {reason}");
        }
    }
    Ok(stones)
}
