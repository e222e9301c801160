//! What renju's opening rules have in common.

use super::Choice::{Stay, Swap};
use super::Task::{Choose, Keep, Offer, Place};
use super::{OpeningRule, Stage};
use crate::line::Side::{self, O, X};
use crate::line::{Rule, Shape};

/// Each rule fills in its own names and stages.
pub const RENJU: OpeningRule = OpeningRule {
    name: "",
    title: "",
    usual_rule: Rule::Renju,
    rules: &[Rule::Renju],
    board: Some(Shape::GOMOKU),
    engine_command: None,
    is_timed: true,
    // Turned and mirrored, these give just the 26 openings.
    squares: &[1, 3, 5],
    fifths: 1..=1,
    stages: &[],
    branch: &[],
};

pub const FIRST_THREE: Stage = stone("first_three", X, 3);
pub const SWAP_AT_THREE: Stage = swap("swap_at_three", O, 3);
pub const FOURTH: Stage = stone("fourth", O, 4);
pub const OFFER: Stage = Stage { name: "offer", actor: X, stones: 4, task: Offer };
pub const KEEP: Stage = Stage { name: "keep", actor: O, stones: 5, task: Keep };

pub const fn stone(name: &'static str, actor: Side, stones: usize) -> Stage {
    Stage { name, actor, stones, task: Place }
}

pub const fn swap(name: &'static str, actor: Side, stones: usize) -> Stage {
    Stage { name, actor, stones, task: Choose(&[Swap, Stay]) }
}
