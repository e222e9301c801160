//! Wordie: the row being typed, the word lists, and what the screen shows.
//!
//! [`Args`] and the New game dialog make a `Deal`: the [`WordOptions`] that are stored with a game, and its words.
//! `WordGame` is the controller. Its session holds the guesses; the row being typed, the colours being copied in from
//! another site and the hint live beside it, and are not saved.

mod args;
mod board;
mod challenge;
mod commands;
mod daily;
mod elsewhere;
mod game;
mod hint;
mod kind;
mod lists;
mod new_game;
mod options;
mod panel;
mod pasting;
mod picking;
mod remembered;
mod review;
mod scores;
mod share;
mod statistics;
mod typing;
pub mod wording;
mod words;

pub use args::Args;
pub use challenge::invitation;
pub use commands::Command;
use game::WordGame;
pub use kind::Wordie;
pub use lists::{ListArgs, Reading};
use options::Deal;
pub use options::{Mode, WordOptions};
pub use review::WordedReview;
pub use typing::{parse_clue, parse_guess, parse_word};
