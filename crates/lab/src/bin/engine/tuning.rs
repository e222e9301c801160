//! Fits the search's parameters in games that are played anyway. In each game every parameter is raised for one side
//! and lowered for the other, and then moves a little towards the winner's value. The trade calls this SPSA.

use std::fmt::{self, Display, Formatter};

use gridwise_core::Random;
use gridwise_core::line::Side;
use gridwise_core::line::ai::training::Params;
use itertools::Itertools;

use crate::contender::parameters;

/// The share of its step by which a parameter moves after a won game.
const RATE: f32 = 0.004;

pub struct Tuning {
    start: Params,
    knobs: Vec<Knob>,
}

struct Knob {
    name: &'static str,
    value: f32,
    /// What X has more in this game, and O less.
    step: f32,
}

impl Tuning {
    pub fn new(mut start: Params) -> Self {
        let knob = |(name, &mut value, step): (_, &mut i32, i32)| Knob {
            name,
            value: value as f32,
            step: step as f32,
        };
        Self { knobs: parameters(&mut start).map(knob).into(), start }
    }

    /// X's parameters and O's, for the next game.
    pub fn draw(&mut self, random: &mut Random) -> [Params; 2] {
        for knob in &mut self.knobs {
            knob.step *= if random.below(2) == 0 { 1.0 } else { -1.0 };
        }
        [1.0, -1.0].map(|sign| {
            let mut params = self.start;
            for ((_, value, _), knob) in parameters(&mut params).into_iter().zip(&self.knobs) {
                *value = (knob.value + sign * knob.step).max(0.0).round() as i32;
            }
            params
        })
    }

    pub fn learn(&mut self, winner: Side) {
        let rate = if winner == Side::X { RATE } else { -RATE };
        for knob in &mut self.knobs {
            knob.value = (knob.value + rate * knob.step).max(0.0);
        }
    }
}

/// As a contender's settings.
impl Display for Tuning {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.knobs.iter().map(|knob| format!("{}={:.0}", knob.name, knob.value)).format(",").fmt(f)
    }
}
