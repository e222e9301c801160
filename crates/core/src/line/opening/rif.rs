//! The classical opening rule of the Renju International Federation.

use super::OpeningRule;
use super::renju::{FIRST_THREE, FOURTH, KEEP, OFFER, RENJU, SWAP_AT_THREE};

/// One player lays one of the 26 openings, and the other may swap. After White's move, Black offers two fifth moves.
pub const RIF: OpeningRule = OpeningRule {
    name: "rif",
    title: "RIF",
    fifths: 2..=2,
    stages: &[FIRST_THREE, SWAP_AT_THREE, FOURTH, OFFER, KEEP],
    ..RENJU
};
