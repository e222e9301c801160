//! K in a row: tic-tac-toe, gomoku, renju and every board between.

mod adaptive;
mod args;
mod board;
mod cards;
mod coach;
mod commands;
mod computer;
pub mod facts;
mod files;
mod game;
mod kind;
mod new_game;
pub mod online;
mod options;
mod panel;
mod players;
mod review;
mod state;
mod statistics;
mod thinking;
pub mod training;
mod typing;
pub mod wording;

pub use args::{Args, RulesArgs, SetupArgs, ThinkingArgs};
pub use board::board_of;
pub use commands::Command;
pub(crate) use files::open_file_dialog;
pub use files::{FileArgs, history_of, import, last_game, read};
use game::LineGame;
pub use kind::KInARow;
pub use options::Options;
pub use players::{Name, Opponent, strength};
pub use review::{WordedReview, title};
pub use state::State;
pub use thinking::Thinking;
