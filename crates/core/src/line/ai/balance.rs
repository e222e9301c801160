//! The computer's part in an opening rule: placing stones that favour nobody, and taking the better colour.

use std::sync::{Mutex, PoisonError};

use super::opening::{NODES, most_even};
use super::{Engine, Estimate, Query, Strength};
use crate::line::opening::{Choice, Stage};
use crate::line::{Position, Side};
use crate::{Budget, Cell, Game, Random};

/// How many tries are searched in each round.
const ROUNDS: [usize; 3] = [60, 12, 3];
/// Enough for every try to be looked at.
const FEWEST_NODES: u64 = 6_000;
/// How far from the first stone the others may lie.
const REACH: u8 = 4;
/// With chances this close to even, neither colour is worth taking, and the opponent is given the problem instead.
const MARGIN: f32 = 0.03;

impl Strength {
    /// The stones that complete `stage`, as even as this strength can find them, or with no stage its move.
    pub fn place(
        self,
        position: &Position,
        stage: Option<Stage>,
        budget: &Budget,
        random: &mut Random,
    ) -> Vec<Cell> {
        let Some(stage) = stage else {
            return Vec::from_iter(self.choose(position, budget, random));
        };
        let tries = (0..ROUNDS[0]).map(|_| scattered(position, stage.stones, random)).collect();
        let even = most_even(tries, &ROUNDS, &self.for_opening(budget));
        even.moves()[position.moves().len()..].to_vec()
    }

    /// The choice that it makes at `stage`.
    pub fn pick(self, position: &Position, stage: Stage, budget: &Budget) -> Choice {
        let chance =
            estimate(position, &self.for_opening(budget)).map_or(0.5, Estimate::winning_chance);
        let better = if chance >= 0.5 { position.turn() } else { !position.turn() };
        match stage.choices.iter().find(|choice| choice.side().is_none()) {
            Some(&neither) if (chance - 0.5).abs() < MARGIN => neither,
            _ if better == Side::X => Choice::Black,
            _ => Choice::White,
        }
    }

    /// Each rung looks half as far as the one above.
    fn for_opening(self, budget: &Budget) -> Budget {
        let own = (NODES >> (Self::STRONGEST.number() - self.number())).max(FEWEST_NODES);
        let nodes = Some(budget.nodes.map_or(own, |nodes| nodes.min(own)));
        Budget { nodes, threads: 1, ..budget.clone() }
    }
}

/// Of the last complete pass. In a lost position, one that is cut short ends on a move that it has not yet refuted.
fn estimate(position: &Position, budget: &Budget) -> Option<Estimate> {
    let latest = Mutex::new(None);
    Engine::default().think_aloud(position, &Query::default(), budget, &|pass| {
        *latest.lock().unwrap_or_else(PoisonError::into_inner) = pass.estimate();
    });
    latest.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// `position` with random stones added. The first may be anywhere, since an edge is what holds Black back.
fn scattered(position: &Position, stones: usize, random: &mut Random) -> Position {
    let mut position = position.clone();
    let mut cells: Vec<_> = position.empty_cells().collect();
    random.shuffle(&mut cells);
    if let Some(&first) = position.moves().first().or(cells.first()) {
        cells.sort_by_key(|cell| cell.distance(first) > REACH);
    }
    for cell in cells {
        if position.moves().len() >= stones || position.play(&cell).is_err() {
            break;
        }
    }
    position
}
