//! Choosing a game. The command line, `new` and the New game dialog all fill in the same [`Args`], which is the one
//! place that knows which options go together.

mod args;
pub mod board;
pub mod form;

pub use args::{Args, FileArgs, RulesArgs, SetupArgs, read_rules, rule, side};
