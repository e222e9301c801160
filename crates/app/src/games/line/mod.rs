//! K in a row at the table: who plays, whose turn it is, and what the screen shows of that.

mod args;
mod board;
mod coach;
mod game;
mod new_game;
mod options;
mod panel;
mod players;
mod review;
mod state;
mod thinking;
mod turns;
pub mod wording;

pub use args::{Args, RulesArgs, SetupArgs, ThinkingArgs};
pub use board::board_of;
pub(crate) use game::LineGame;
pub use options::Options;
pub(crate) use players::Seat;
pub use players::{Name, Opponent};
pub use review::Review;
pub use state::{PlayState, State};
pub use thinking::Thinking;
