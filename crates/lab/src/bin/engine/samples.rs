//! Self-play positions in the form that training reads.

use anyhow::Result;
use gridwise_core::line::Position;
use gridwise_core::line::ai::Estimate;
use gridwise_core::line::ai::training::{BLANK, FEATURES, Input, inputs};
use gridwise_core::{Cell, Game};

use crate::games::{Record, Turn};

pub struct Sample {
    /// For each cell, how many features it has and then these; the opponent's are numbered from [`FEATURES`].
    /// The candidate moves come first, and of them the best.
    cells: Box<[u16]>,
    /// Zero where the choice of move teaches nothing.
    pub candidates: usize,
    /// Of winning, for the side to move.
    pub chance: f32,
}

impl Sample {
    fn new(inputs: &[Input], best: Cell, chance: f32, is_lost: bool) -> Self {
        let ordered = (inputs.iter().filter(|input| input.cell == best))
            .chain(inputs.iter().filter(|input| input.cell != best && input.is_candidate))
            .chain(inputs.iter().filter(|input| input.cell != best && !input.is_candidate));
        let mut cells = Vec::with_capacity(4 * inputs.len());
        let mut candidates = 0;
        for input in ordered {
            let count = cells.len();
            cells.push(0);
            for (side, features) in input.features.iter().enumerate() {
                let present = features.iter().filter(|&&feature| feature != BLANK);
                cells.extend(present.map(|feature| (side * FEATURES + feature) as u16));
            }
            cells[count] = (cells.len() - count - 1) as u16;
            if input.is_candidate || input.cell == best {
                candidates += 1;
            } else if cells[count] == 0 {
                cells.pop();
            }
        }
        Self {
            cells: cells.as_slice().into(),
            candidates: if is_lost { 0 } else { candidates },
            chance,
        }
    }

    /// The features of each cell.
    #[inline(always)]
    pub fn cells(&self) -> impl Iterator<Item = &[u16]> {
        let mut rest = &self.cells[..];
        std::iter::from_fn(move || {
            let count = *rest.split_off_first()?;
            rest.split_off(..usize::from(count))
        })
    }
}

/// The positions of one game that the network would be asked about.
pub fn of_game(line: &str, hindsight: f32) -> Result<Vec<Sample>> {
    let Record { rules, turns } = line.parse()?;
    let mut position = Position::new(rules);
    let mut samples = Vec::new();
    for (turn, target) in turns.iter().zip(targets(&turns, hindsight)) {
        if let Some(best) = turn.choices.first()
            && let Some(inputs) = inputs(&position)
        {
            let is_lost = matches!(best.estimate, Estimate::Loss { .. });
            samples.push(Sample::new(&inputs, best.cell, target, is_lost));
        }
        position.play(&turn.played)?;
    }
    Ok(samples)
}

/// What came later says nothing about a position in which a careless move was played, or which was decided.
fn targets(turns: &[Turn], hindsight: f32) -> Vec<f32> {
    let mut targets = vec![0.5; turns.len()];
    for (index, turn) in turns.iter().enumerate().rev() {
        let Some(best) = turn.choices.first() else { continue };
        let chance = best.estimate.winning_chance();
        let is_open = matches!(best.estimate, Estimate::Open { .. });
        targets[index] = match targets.get(index + 1) {
            Some(next) if is_open && turn.played == best.cell => {
                (1.0 - hindsight) * chance + hindsight * (1.0 - next)
            }
            _ => chance,
        };
    }
    targets
}
