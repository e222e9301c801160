//! K in a row: tic-tac-toe, gomoku, renju and every board between.

pub mod ai;
#[doc(hidden)]
pub mod coach;
pub mod notation;
mod position;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod record;
mod renju;
mod rules;
mod setup;
mod stones;
#[doc(hidden)]
pub mod swap2;

pub use position::{Ending, Position, Refusal};
pub use renju::Ban;
pub use rules::{Rule, Rules, RulesError, Shape, Side};
pub use setup::{Setup, SetupError};
