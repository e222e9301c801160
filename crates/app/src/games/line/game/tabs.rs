//! The tabs of k in a row.

use gridwise_core::line::Shape;

use crate::store::Settings;
use crate::ui::{Look, Tab};

/// With every other board of three or four in a row.
pub const TIC_TAC_TOE: Tab = Tab { name: "tictactoe", title: "Tic-tac-toe" };
/// With renju and every other board of five or more in a row.
pub const GOMOKU: Tab = Tab { name: "gomoku", title: "Gomoku" };
/// Any board, with nobody to play against.
pub const STUDY: Tab = Tab { name: "study", title: "Study" };
pub const TRAIN: Tab = Tab { name: "training", title: "Train" };
pub const FRIENDS: Tab = Tab { name: "friends", title: "Friends" };
/// Those under which games are stored.
pub const OF_GAMES: &[Tab] = &[TIC_TAC_TOE, GOMOKU, STUDY];

pub fn of(board: Shape) -> Tab {
    if board.k() >= 5 { GOMOKU } else { TIC_TAC_TOE }
}

impl Look {
    pub fn of(board: Shape, settings: &Settings) -> Self {
        if settings.stones && of(board) == GOMOKU { Self::Stones } else { Self::Marks }
    }

    /// Where no player's settings apply.
    pub fn usual(board: Shape) -> Self {
        Self::of(board, &Settings::default())
    }
}
