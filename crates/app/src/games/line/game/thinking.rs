//! The computer's budget and its chance.

use std::time::Duration;

use gridwise_core::line::{Position, ai};
use gridwise_core::{Budget, Cell, Random};
use serde::{Deserialize, Serialize};

use crate::platform;

/// How long the computer thinks, and whether it repeats itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thinking {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nodes: Option<u64>,
}

impl Thinking {
    pub const USUAL_TIME: Duration = Duration::from_secs(1);
    const MOST_THREADS: usize = 4;

    /// A seed without a time means a count of nodes on one thread, since only that repeats exactly.
    pub fn budget(self) -> Budget {
        let time = self.time_ms.map(Duration::from_millis);
        if time.is_none() && (self.seed.is_some() || self.nodes.is_some()) {
            return Budget::nodes(self.nodes.unwrap_or(ai::SEEDED_NODES));
        }
        Budget {
            nodes: self.nodes,
            threads: platform::cores().min(Self::MOST_THREADS),
            ..Budget::time(time.unwrap_or(Self::USUAL_TIME))
        }
    }

    /// Under a seed the choice depends on the position alone, so it is the same after a restart or an undo.
    pub fn random(self, position: &Position) -> Random {
        let mix = |hash: u64, cell: &Cell| {
            hash.wrapping_mul(1031)
                .wrapping_add(u64::from(cell.row) * 32 + u64::from(cell.column) + 1)
        };
        Random::stream(
            self.seed.unwrap_or_else(platform::fresh_seed),
            position.moves().iter().fold(0, mix),
        )
    }
}
