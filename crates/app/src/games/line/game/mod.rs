//! A game of k in a row as it is stored and played, with no screen: its options, who sits at it, and how the computer
//! is asked for a move.

pub mod annotations;
mod board;
mod computer;
mod kind;
mod options;
mod program;
mod round;
mod seats;
mod stored;
pub mod tabs;
mod thinking;

pub use board::{board_of, summary_of};
pub use computer::{Choose, Chosen, Place};
pub use kind::Summary;
pub use options::{LineOptions, Role};
pub use program::Program;
pub use round::Round;
pub use seats::{Identity, NEEDS_PATH, Name, Seat, Who, strength};
pub use thinking::Thinking;

pub type LineSession = crate::session::Session<LineOptions>;
