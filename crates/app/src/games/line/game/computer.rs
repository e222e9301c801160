//! The moves and choices of the computer and of an outside engine, as tasks.

use std::time::Duration;

use gridwise_core::line::ai::{self, Strength};
use gridwise_core::line::opening::{Choice, Misstep, Opening, OpeningRule, Turn};
use gridwise_core::line::{Clocks, Position, Side};
use gridwise_core::{Budget, Cell, Game, Stop};
use serde::{Deserialize, Serialize};

use super::{Program, Thinking};
use crate::games::line::wording;
use crate::platform::text::capitalised;
use crate::platform::{Question, Task, platform};
use crate::{Error, Result, refuse};

#[derive(Serialize, Deserialize)]
pub enum Brain {
    Own(Strength),
    Outside(Program),
    /// Makes the first few moves for both sides.
    EvenOpening,
}

/// Asks for a move, or for all the stones of a stage of the opening.
#[derive(Serialize, Deserialize)]
pub struct Place {
    pub brain: Brain,
    pub thinking: Thinking,
    pub position: Position,
    pub opening: Option<Opening>,
    pub clocks: Option<Clocks>,
}

/// Asks for the choice that is due at a stage of the opening.
#[derive(Serialize, Deserialize)]
pub struct Choose(pub Place);

#[derive(Serialize, Deserialize)]
pub struct Chosen {
    pub choice: Choice,
    /// Those that the choice calls for, if the player has already thought of them.
    pub stones: Vec<Cell>,
}

impl Task for Place {
    type Answer = Vec<Cell>;

    fn run(self, stop: Stop, answer: &dyn Fn(Vec<Cell>)) -> Result<()> {
        let (position, mut random) = (&self.position, self.thinking.random(&self.position));
        answer(match &self.brain {
            Brain::Own(strength) => {
                strength.place(position, self.opening, &self.budget(stop), &mut random)
            }
            Brain::EvenOpening => {
                ai::even_opening(position.rules(), &self.budget(stop), &mut random)
            }
            Brain::Outside(program) => {
                let first = self.opening.map(Opening::rule).filter(|_| position.moves().is_empty());
                self.ask(program, first, &stop, |stones| match first {
                    Some(rule) if stones.len() != 3 => {
                        refuse!("did not open with three stones, as {} requires.", rule.title)
                    }
                    _ => Ok(stones),
                })?
            }
        });
        Ok(())
    }
}

impl Task for Choose {
    type Answer = Chosen;

    fn run(self, stop: Stop, answer: &dyn Fn(Chosen)) -> Result<()> {
        let Self(asked) = self;
        let (opening, position) = (asked.opening.ok_or(Misstep::NotOpen)?, &asked.position);
        // An engine answers with stones: none for Black, its next move for White, or two more.
        let read =
            |stones: Vec<Cell>| match opening.choices(position.moves().len()).get(stones.len()) {
                Some(&choice) => Ok(Chosen { choice, stones }),
                None => refuse!("placed more stones than {} allows.", opening.rule().title),
            };
        answer(match &asked.brain {
            Brain::Own(strength) => {
                let random = &mut asked.thinking.random(position);
                let choice = strength.pick(position, opening, &asked.budget(stop), random);
                Chosen { choice: choice.ok_or(Misstep::NotOpen)?, stones: Vec::new() }
            }
            Brain::Outside(program) => asked.ask(program, Some(opening.rule()), &stop, read)?,
            Brain::EvenOpening => refuse!("An even opening has no choices."),
        });
        Ok(())
    }
}

impl Place {
    fn actor(&self) -> Side {
        Turn::of(&self.position, self.opening).actor
    }

    fn budget(&self, stop: Stop) -> Budget {
        let budget = self.thinking.budget();
        let allowance = self.clocks.map(|clocks| clocks.allowance(self.actor()));
        Budget { stop, time: budget.time.into_iter().chain(allowance).min(), ..budget }
    }

    /// What `read` makes of the engine's stones, if they are legal. After any failure the engine is ended.
    fn ask<T>(
        &self,
        program: &Program,
        opening: Option<&'static OpeningRule>,
        stop: &Stop,
        read: impl FnOnce(Vec<Cell>) -> Result<T>,
    ) -> Result<T> {
        let (position, engines) = (&self.position, &platform().engines);
        let clock = self.clocks.map(|it| (it.control.initial(), it.left(self.actor())));
        let time = self.thinking.time_ms.map(Duration::from_millis);
        let time = time.into_iter().chain(clock.unzip().1).min().unwrap_or(Thinking::USUAL_TIME);
        let question = Question { program: program.path(), position, opening, time, clock };
        let checked =
            |stones| legal(stones, position).and_then(read).inspect_err(|_| engines.dismiss());
        engines.ask(&question, stop).and_then(checked).map_err(|error| {
            Error::new(format_args!("{} {error} The game is kept.", capitalised(program.name())))
        })
    }
}

fn legal(stones: Vec<Cell>, position: &Position) -> Result<Vec<Cell>> {
    let mut trial = position.clone();
    if let Err(refusal) = stones.iter().try_for_each(|cell| trial.play(cell)) {
        refuse!("played an illegal move. {}", wording::refusal(refusal, position.rules().shape()));
    }
    Ok(stones)
}
