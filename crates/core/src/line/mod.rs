//! K in a row: tic-tac-toe, gomoku, renju and every board between.

pub mod ai;
mod clock;
#[doc(hidden)]
pub mod coach;
mod named_openings;
pub mod notation;
pub mod opening;
mod position;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod record;
mod referee;
mod renju;
mod rules;
mod setup;
mod stones;
mod symmetry;

pub use clock::{Clocks, TimeControl};
#[doc(hidden)]
pub use named_openings::NamedOpening;
#[doc(hidden)]
pub use position::PASS;
pub use position::{Ending, Position, Reason, Refusal};
pub use referee::{End, Progress, Referee};
pub use renju::Ban;
pub use rules::{Rule, Rules, RulesError, Shape, Side};
pub use setup::{Setup, SetupError};
#[doc(hidden)]
pub use symmetry::Symmetry;
