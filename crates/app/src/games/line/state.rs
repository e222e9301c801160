//! A position for scripts. The field names are JSON keys of `show` and `play`.

use gridwise_core::line::{Position, Side};
use gridwise_core::{Cell, History};
use serde::Serialize;

use crate::store::GameResult;

#[derive(Clone, Debug, Serialize)]
pub struct State {
    pub game: String,
    pub rule: String,
    pub moves: Vec<Cell>,
    pub current: usize,
    pub to_move: Option<Side>,
    pub result: Option<GameResult>,
    pub winning_line: Vec<Cell>,
    pub forbidden: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct PlayState {
    #[serde(flatten)]
    pub position: State,
    pub can_undo: bool,
    pub can_redo: bool,
    pub hint: Option<Cell>,
    /// The moves and the result are then the coach's, and not the game's.
    pub on_coach_line: bool,
}

impl State {
    /// `resignation` is the result if a player resigned at this step.
    pub fn of(history: &History<Position>, resignation: Option<GameResult>) -> Self {
        let position = history.game();
        let result = position.ending().map(GameResult::from).or(resignation);
        let mut winning_line = position.winning_lines().concat();
        winning_line.sort();
        winning_line.dedup();
        Self {
            game: position.rules().shape().to_string(),
            rule: position.rules().rule().to_string(),
            moves: history.line().copied().collect(),
            current: history.step(),
            to_move: result.is_none().then(|| position.turn()),
            result,
            winning_line,
            forbidden: if result.is_none() { position.forbidden() } else { Vec::new() },
        }
    }
}
