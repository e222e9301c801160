//! A position for scripts. The field names are JSON keys of `show` and `play`.

use std::collections::BTreeMap;

use gridwise_core::line::coach::shapes::Pattern;
use gridwise_core::line::opening::Stage;
use gridwise_core::line::{Clocks, Position, Side};
use gridwise_core::{Cell, History};
use gridwise_net::api::Summary;
use serde::Serialize;

use crate::store::GameResult;

/// The server's answers begin with the same keys.
#[derive(Clone, Debug, Serialize)]
pub struct State(Summary);

#[derive(Clone, Debug, Serialize)]
pub(super) struct PlayState {
    #[serde(flatten)]
    pub position: State,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threats: Option<Vec<Pattern>>,
    /// The verdict on a try in an exercise.
    #[serde(rename = "right", skip_serializing_if = "Option::is_none")]
    pub is_right: Option<bool>,
    /// The moves and the result are then the coach's, and not the game's.
    pub on_coach_line: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clocks: Option<Clocks>,
    /// In a game with an opening rule, under that rule's name: its stage, until the colours are settled.
    #[serde(flatten)]
    pub stage: BTreeMap<&'static str, Option<Stage>>,
    /// In such a game: the player's side, which a swap changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<Side>,
}

impl State {
    /// `resignation` is the result if a player resigned at this step.
    pub fn of(history: &History<Position>, resignation: Option<GameResult>) -> Self {
        let declared = resignation.map(GameResult::ending);
        Self(Summary {
            moves: history.line().copied().collect(),
            ..Summary::of(history.game(), declared)
        })
    }

    pub fn result(&self) -> Option<GameResult> {
        self.0.result.map(GameResult::from)
    }
}
