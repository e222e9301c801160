//! K in a row: tic-tac-toe, gomoku, renju and every board between.
//!
//! There are four things to do with it, each in a folder that imports none of the other three: `play`, `study`,
//! [`training`] and [`friend`]. Each puts its own screen together from the `parts`. Below those lie, from the top, the
//! `coach`, the [`explorer`], the player's `progress`, the `setup` of a new game, other programs' `files`, the `game` as it is stored,
//! and all the [`wording`].

mod catalog;
mod coach;
pub mod explorer;
mod files;
pub mod friend;
mod game;
mod parts;
mod play;
mod progress;
mod setup;
mod study;
pub mod training;
pub mod wording;

pub use catalog::{KInARow, last_game};
pub use coach::{
    Command, WordedReview, check_reviewable, facts, grade_line, opening_stones, title,
};
pub use files::{history_of, import, link, read};
pub use game::{
    LineOptions, Name, Role, Round, Seat, Thinking, Who, board_of, strength, summary_of,
};
pub use parts::opening::marks;
pub use setup::{Args, FileArgs, RulesArgs, SetupArgs, read_rules};
