//! An opening in progress, for scripts and for the friend's page.

use gridwise_core::Cell;
use gridwise_core::line::Position;
use gridwise_core::line::opening::{Choice, Opening, Task};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Action;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpeningState {
    pub rule: String,
    pub stage: String,
    /// The commands that are open to the reader. A cell is none.
    pub can: Vec<String>,
    pub declared: Option<u8>,
    pub offers: Vec<Cell>,
    /// Where the next stone may go, if it is bound to the middle of the board.
    pub points: Vec<Cell>,
    /// The points that cannot be offered, being symmetrical to one that is.
    pub twins: Vec<Cell>,
}

/// A stage of the opening, as one player or a watcher is told of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub task: String,
    /// None for anyone but the player who has to choose.
    pub choices: Vec<Explained>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explained {
    pub action: Action,
    pub label: String,
    /// Empty for a number.
    pub meaning: String,
}

impl OpeningState {
    /// None once it is over. `is_own` if the reader has to act.
    pub fn of(opening: Opening, position: &Position, is_own: bool) -> Option<Self> {
        let (stones, rule) = (position.moves().len(), opening.rule());
        let stage = opening.stage(stones)?;
        let can = match stage.task {
            _ if !is_own => Vec::new(),
            Task::Offer => vec!["offer"],
            Task::Keep => vec!["keep"],
            _ => opening.choices(stones).into_iter().map(Choice::word).dedup().collect(),
        };
        let is_bound = stage.task == Task::Place && stones < rule.squares.len();
        Some(Self {
            rule: rule.name.into(),
            stage: stage.name.into(),
            can: can.into_iter().map(String::from).collect(),
            declared: opening.declared(),
            offers: opening.offers().into(),
            points: if is_bound { opening.points(position) } else { Vec::new() },
            twins: opening.twins(position),
        })
    }
}
