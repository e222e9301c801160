//! Yamaguchi's opening rule for renju.

use super::renju::{FIRST_THREE, FOURTH, KEEP, OFFER, RENJU, SWAP_AT_THREE};
use super::{Offers, OpeningRule, Stage, Task};
use crate::line::Side::X;

/// Whoever lays the opening also declares how many fifth moves Black will offer.
pub const YAMAGUCHI: OpeningRule = OpeningRule {
    name: "yamaguchi",
    title: "Yamaguchi",
    // The rule itself sets no limit.
    fifths: 1..=Offers::MOST as u8,
    stages: &[
        FIRST_THREE,
        Stage { name: "declare", actor: X, stones: 3, task: Task::Declare },
        SWAP_AT_THREE,
        FOURTH,
        OFFER,
        KEEP,
    ],
    ..RENJU
};
