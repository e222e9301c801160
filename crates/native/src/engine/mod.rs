//! Another program in a seat: any engine that speaks the Gomocup protocol.
//!
//! It is started when it is first asked, and again after any failure or jump in the game.

mod process;
mod talk;

use std::sync::Mutex;
use std::time::Duration;

use gridwise_app::platform::{Engines, Question};
use gridwise_app::{Error, Result};
use gridwise_core::{Cell, Stop};
use process::Process;
use talk::Talk;

use crate::children::lock;

/// What an engine may take beyond twice its time for a move, before it is taken to hang.
const GRACE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Gomocup {
    /// Held for as long as the engine thinks.
    talk: Mutex<Option<Talk>>,
    /// Apart from the talk, so that it can be ended at any moment.
    process: Mutex<Option<Process>>,
}

impl Engines for Gomocup {
    fn ask(&self, question: &Question, stop: &Stop) -> Result<Vec<Cell>> {
        let mut kept = lock(&self.talk);
        self.hear(&mut kept, question, stop).map_err(|error| {
            match lock(&self.process).take().and_then(Process::failure) {
                Some(status) => Error::new(format_args!("{error} It ended with {status}.")),
                None => error,
            }
        })
    }

    fn dismiss(&self) {
        lock(&self.process).take();
    }
}

impl Gomocup {
    fn hear(&self, kept: &mut Option<Talk>, question: &Question, stop: &Stop) -> Result<Vec<Cell>> {
        let &Question { program, position, opening, time, clock } = question;
        let mut talk = match kept.take() {
            Some(talk) if talk.follows(position) && lock(&self.process).is_some() => talk,
            _ => {
                self.dismiss();
                let (process, pipes) = Process::start(program)
                    .map_err(|it| Error::from(it).at("could not be started"))?;
                *lock(&self.process) = Some(process);
                Talk::begin(pipes, position.rules(), stop)?
            }
        };
        talk.set_limits(time, clock);
        let patience = time.saturating_mul(2).saturating_add(GRACE);
        let stones = match opening {
            Some(rule) => talk.opening(rule, position, patience, stop)?,
            None => vec![talk.next_move(position, patience, stop)?],
        };
        *kept = Some(talk);
        Ok(stones)
    }
}
