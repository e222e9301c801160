//! The rules, history and computer players of gridwise: k in a row, from tic-tac-toe to gomoku and renju, in
//! [`line`](mod@line), and the word game Wordie in [`word`]. Nothing here touches files or the terminal.
//!
//! # Playing
//!
//! A [`Position`](line::Position) is a board under its [`Rules`](line::Rules). Like every [`Game`], it takes a move
//! or says why not. Errors are plain data, and standard errors whose text is fit to show.
//!
//! ```
//! use gridwise_core::Game;
//! use gridwise_core::line::{Ending, Position, Refusal, Rules, Side};
//!
//! let mut position = Position::new(Rules::TIC_TAC_TOE);
//! for name in ["a1", "b2", "a2", "c3"] {
//!     position.play(&name.parse()?)?;
//! }
//!
//! let centre = "b2".parse()?;
//! assert_eq!(position.play(&centre), Err(Refusal::Occupied(centre)));
//!
//! position.play(&"a3".parse()?)?;
//! assert_eq!(position.ending(), Some(Ending::Win(Side::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Going back
//!
//! A [`History`] wraps either game and forgets nothing: a new move after an undo starts a variation.
//!
//! ```
//! use gridwise_core::History;
//! use gridwise_core::line::{Position, Rules};
//!
//! let mut history = History::new(Position::new(Rules::GOMOKU));
//! history.play("h8".parse()?)?;
//! history.play("i9".parse()?)?;
//! history.undo();
//! history.play("h9".parse()?)?;
//! assert_eq!(history.variations(2).len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Asking the computer
//!
//! Every search takes a [`Budget`], and every choice a seeded [`Random`], so that it can be repeated.
//! [`choose`](line::ai::choose) plays a move; the [`solver`](line::ai::solver) proves a result.
//!
//! ```
//! use gridwise_core::line::ai::{self, Level, solver};
//! use gridwise_core::line::{Ending, Position, Rule, Rules, Shape, Side};
//! use gridwise_core::{Budget, Game, Random};
//!
//! let mut position = Position::new(Rules::TIC_TAC_TOE);
//! for name in ["a1", "b2", "a2"] {
//!     position.play(&name.parse()?)?;
//! }
//! let block = ai::choose(&position, Level::Expert, &Budget::default(), &mut Random::new(1));
//! assert_eq!(block, Some("a3".parse()?));
//!
//! // One more column, and the first player wins by force.
//! let wider = Position::new(Rules::new(Shape::new(4, 3, 3)?, Rule::Freestyle)?);
//! let solution = solver::solve(&wider, &Budget::nodes(100_000));
//! assert_eq!(solution.ending, Some(Ending::Win(Side::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Compatibility
//!
//! What the examples on these pages show stays compatible. Build a [`Budget`] with `..Default::default()`, and give a
//! `match` on an error a wildcard arm, since those may gain fields and causes. Everything else that is public serves
//! gridwise's own programs and may change with them; the changelog says how to follow.

#![warn(missing_docs)]

mod budget;
mod deadline;
mod grid;
pub mod history;
pub mod line;
mod random;
pub mod text;
mod threads;
pub mod word;

pub use budget::{Budget, Stop};
pub use grid::{Cell, Grid};
pub use history::{Game, History};
pub use random::Random;
