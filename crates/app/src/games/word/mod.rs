//! Wordie: the row being typed, the word lists, and what the screen shows.

mod args;
mod board;
mod challenge;
mod clue;
mod colours;
mod commands;
mod daily;
mod elsewhere;
mod game;
mod hint;
mod keyboard;
mod kind;
mod lists;
mod new_game;
mod options;
mod panel;
mod pasted;
mod pasting;
mod review;
mod share;
mod skill;
mod statistics;
mod typing;
pub mod wording;
mod words;

pub use args::{Args, ListArgs};
pub use challenge::{challenge, invitation};
pub use clue::{parse_clue, parse_guess, split_clue};
pub use commands::Command;
use game::WordGame;
pub use kind::Wordie;
pub use lists::{Reading, parse_word};
use options::Deal;
pub use options::{Mode, WordOptions};
pub use review::WordedReview;
pub use wording::{capital, capitals};
