//! The core's integration tests, in one binary so that they link once.

mod checker;
mod coach;
mod engine;
mod fours;
mod history;
mod ladder;
mod minimax;
mod puzzles;
mod record;
mod record_sources;
mod renju;
mod rules;
mod shapes;
mod solver;
mod support;
mod swap2;
mod tic_tac_toe;
mod word_advice;
mod word_challenge;
mod word_coach;
mod word_lists;
mod word_oracle;
mod word_sheet;
mod word_solver;
mod word_strict;
mod wordie;
