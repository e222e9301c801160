//! Soosõrv's opening rule for renju, with up to eight fifth moves.

use super::renju::{FIRST_THREE, FOURTH, KEEP, OFFER, RENJU, SWAP_AT_THREE, swap};
use super::{OpeningRule, Stage, Task};
use crate::line::Side::{O, X};

/// White declares the number of fifth moves with the fourth, and the other player may then swap once more.
pub const SOOSYRV: OpeningRule = OpeningRule {
    name: "soosyrv",
    title: "Soosõrv-8",
    fifths: 1..=8,
    stages: &[
        FIRST_THREE,
        SWAP_AT_THREE,
        FOURTH,
        Stage { name: "declare", actor: O, stones: 4, task: Task::Declare },
        swap("swap_at_four", X, 4),
        OFFER,
        KEEP,
    ],
    ..RENJU
};
