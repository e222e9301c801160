//! The player's puzzle rating: Glicko-2, with each first try as a game against the puzzle.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::{Error, Result, refuse};

/// A puzzle's rating is worked out and not measured, so it is taken as only fairly sure.
const PUZZLE_DEVIATION: f64 = 100.0;
/// Where the rating, its deviation and its volatility stay. Far outside these the method does not converge.
const RANGES: [RangeInclusive<f64>; 3] = [100.0..=4000.0, 30.0..=350.0, 0.01..=0.2];

/// How a try at an exercise went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Score {
    /// With a wrong move, or with the move shown.
    Failed,
    /// With a hint that did not give the move away.
    Helped,
    Clean,
}

/// Stored as the rating, its deviation and its volatility.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[f64; 3]")]
pub struct Rating([f64; 3]);

impl Default for Rating {
    /// Of someone who knows tic-tac-toe. A stronger player's first few puzzles raise it quickly.
    fn default() -> Self {
        Self([800.0, 250.0, 0.06])
    }
}

impl Rating {
    pub fn points(self) -> u16 {
        self.0[0].round() as u16
    }

    pub fn after(self, puzzle: u16, score: Score) -> Self {
        let [rating, deviation, volatility] = self.0;
        let player = Glicko2Rating { rating, deviation, volatility };
        let puzzle = Glicko2Rating { rating: puzzle.into(), deviation: PUZZLE_DEVIATION, ..player };
        let outcome = match score {
            Score::Failed => Outcomes::LOSS,
            Score::Helped => Outcomes::DRAW,
            Score::Clean => Outcomes::WIN,
        };
        let (new, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        let mut values = [new.rating, new.deviation, new.volatility];
        for (value, range) in values.iter_mut().zip(RANGES) {
            *value = value.clamp(*range.start(), *range.end());
        }
        Self(values)
    }
}

impl TryFrom<[f64; 3]> for Rating {
    type Error = Error;

    fn try_from(values: [f64; 3]) -> Result<Self> {
        if !values.iter().zip(RANGES).all(|(value, range)| range.contains(value)) {
            refuse!("the rating is out of range");
        }
        Ok(Self(values))
    }
}
