//! Boards, rules, history and AI. Nothing here touches files or the terminal, and nothing here is worded for
//! people: refusals are plain data that `gridwise-app` turns into sentences.
//!
//! ```
//! use gridwise_core::line::ai::{self, Level};
//! use gridwise_core::line::{Position, Rules};
//! use gridwise_core::{Budget, Cell, History, Random};
//!
//! let cell = |name: &str| name.parse::<Cell>().unwrap();
//! let mut history = History::new(Position::new(Rules::TIC_TAC_TOE));
//! for name in ["a1", "b2", "a2"] {
//!     history.play(cell(name)).unwrap();
//! }
//!
//! // The computer sees that O must block.
//! let reply = ai::choose(history.game(), Level::Expert, &Budget::default(), &mut Random::new(1));
//! assert_eq!(reply, Some(cell("a3")));
//!
//! // Another third move starts a new line; the old one stays as a variation.
//! history.undo();
//! history.play(cell("c3")).unwrap();
//! assert_eq!(history.variations(3).len(), 2);
//! ```
//!
//! What these pages show stays compatible. Build a [`Budget`] or a [`word::ai::Scope`] with `..Default::default()`,
//! and give a `match` on an error a wildcard arm, since those may gain fields and causes. The coaches, the file
//! formats and the engine's insides are hidden: they serve gridwise's own programs, and change with them.

mod budget;
mod grid;
pub mod history;
pub mod line;
mod random;
#[doc(hidden)]
pub mod text;
mod threads;
pub mod word;

pub use budget::{Budget, Stop};
pub use grid::{Cell, Grid};
pub use history::{Game, History};
pub use random::Random;
