//! Wordie: the row being typed, the word lists, and what the screen shows.

mod args;
mod board;
mod commands;
mod game;
mod hint;
mod keyboard;
mod kind;
mod lists;
mod new_game;
mod options;
mod panel;
mod review;
mod share;
mod statistics;
pub mod wording;

pub use args::{Args, ListArgs};
pub use board::{capital, capitals};
pub use commands::Command;
use game::WordGame;
pub use kind::Wordie;
pub use lists::{Reading, parse_word};
use options::Deal;
pub use options::{Mode, Options};
pub use review::WordedReview;
