//! Wordie at the table: the row being typed, the word lists, and what the screen shows.

mod args;
mod board;
mod coach;
mod game;
mod new_game;
mod options;
mod panel;
mod review;
mod state;
pub mod wording;

pub use args::{Args, ListArgs, parse_word};
pub use board::{capital, capitals};
pub(crate) use game::WordGame;
pub use options::{Deal, Mode, Options};
pub(crate) use options::{day_number, is_stale_daily};
pub use review::Review;
pub use state::State;
