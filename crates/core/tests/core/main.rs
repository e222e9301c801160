//! The core's integration tests, in one binary so that they link once.

mod engine;
mod fours;
mod history;
mod record;
mod renju;
mod rules;
mod support;
mod tic_tac_toe;
mod word_lists;
mod wordie;
