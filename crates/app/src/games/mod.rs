//! Whole games, away from the table.

mod files;
pub mod line;
mod list;
pub mod word;

pub use files::{Import, export, import, last_line_game, line_history, read};
pub use list::{deletion_question, list};
