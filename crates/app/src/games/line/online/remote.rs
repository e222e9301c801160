//! The seat of someone elsewhere.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use gridwise_core::line::{Clocks, Position};
use gridwise_core::{Cell, Stop};

use crate::Result;
use crate::session::Player;

/// How often a wait looks whether it is still wanted.
const GLANCE: Duration = Duration::from_millis(250);

/// Plays whatever the server says was played.
#[derive(Default)]
pub(super) struct Remote {
    moves: Mutex<Vec<Cell>>,
    has_changed: Condvar,
}

impl Remote {
    pub fn learn(&self, moves: &[Cell]) {
        *self.moves.lock().unwrap_or_else(PoisonError::into_inner) = moves.to_vec();
        self.has_changed.notify_all();
    }
}

impl Player<Position> for Remote {
    /// All the moves since `position`: more than one only on joining a game that is under way.
    fn choose(&self, position: &Position, _: Option<Clocks>, stop: Stop) -> Result<Vec<Cell>> {
        let mut moves = self.moves.lock().unwrap_or_else(PoisonError::into_inner);
        while !stop.is_raised() {
            if let Some(news @ [_, ..]) = moves.strip_prefix(position.moves()) {
                return Ok(news.to_vec());
            }
            let waited = self.has_changed.wait_timeout(moves, GLANCE);
            (moves, _) = waited.unwrap_or_else(PoisonError::into_inner);
        }
        Ok(Vec::new())
    }

    fn is_elsewhere(&self) -> bool {
        true
    }
}
