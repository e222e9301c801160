//! Exact play: the strategy with the fewest guesses in total, and the best next guess.
//!
//! Both run passes of one search, each wider than the last and under its total. So there is soon an answer, and a pass
//! that leaves no guess out proves it. [`solve`](solve()) starts from an empty board, and [`suggest`](suggest()) from
//! some clues.
//!
//! ```
//! use gridwise_core::Budget;
//! use gridwise_core::word::{Lexicon, Row, Rules, ai};
//!
//! let lexicon = Lexicon::shipped(5).unwrap();
//! let clue = Row { guess: "crane".parse().unwrap(), marks: "bgybb".parse().unwrap() };
//! let suggestion = ai::suggest(&lexicon, Rules::STANDARD, &[clue], &Budget::default()).unwrap();
//! assert!(suggestion.proven && suggestion.left.iter().all(|word| clue.fits(word)));
//! ```

pub(super) mod book;
mod clues;
pub(super) mod position;
mod search;
mod solve;
mod suggest;

pub use clues::{ClueError, left};
pub(super) use clues::{check, contradiction, fitting};
pub(super) use position::Evaluation;
pub(super) use search::{Estimator, Weighted, estimator};
pub use solve::{Checkpoint, Progress, Scope, Solution, SolveError, Strategy, solve};
pub(super) use suggest::evaluate;
pub use suggest::{Suggestion, suggest};
