//! The opening rule of Tarannikov and Yamaguchi for renju, with ten fifth moves.

use super::Choice::{Stay, Swap, Ten};
use super::renju::{FOURTH, KEEP, OFFER, RENJU, SWAP_AT_THREE, stone, swap};
use super::{OpeningRule, Stage, Task};
use crate::line::Side::{O, X};

/// Five stones go in ever larger squares, and after each the other player may swap. In place of the fifth, Black may
/// offer ten.
pub const TARAGUCHI: OpeningRule = OpeningRule {
    name: "taraguchi",
    title: "Taraguchi-10",
    squares: &[1, 3, 5, 7, 9],
    fifths: 1..=10,
    stages: &[
        stone("first", X, 1),
        swap("swap_at_one", O, 1),
        stone("second", O, 2),
        swap("swap_at_two", X, 2),
        stone("third", X, 3),
        SWAP_AT_THREE,
        FOURTH,
        Stage { name: "swap_or_ten", actor: X, stones: 4, task: Task::Choose(&[Swap, Stay, Ten]) },
        stone("fifth", X, 5),
        swap("swap_at_five", O, 5),
    ],
    branch: &[OFFER, KEEP],
    ..RENJU
};
