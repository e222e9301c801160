//! The computer's budget and its chance.

use std::time::Duration;

use gridwise_core::line::{Position, ai};
use gridwise_core::{Budget, Cell, Random};
use serde::{Deserialize, Serialize};

use crate::platform;

// How long the computer thinks, and whether it repeats itself. A doc comment would become the help of every command.
#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::Args)]
#[serde(deny_unknown_fields)]
pub struct Thinking {
    /// Make the computer's choices repeat exactly
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The computer's time for a move, in milliseconds [default: 1000]
    #[arg(long, value_name = "T")]
    pub time_ms: Option<u64>,
    /// The most positions that the computer looks at for a move
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
}

impl Thinking {
    pub const USUAL_TIME: Duration = Duration::from_secs(1);
    const MOST_THREADS: usize = 4;

    /// With whatever is left unsaid as it was before.
    pub fn or(self, before: Self) -> Self {
        Self {
            seed: self.seed.or(before.seed),
            time_ms: self.time_ms.or(before.time_ms),
            nodes: self.nodes.or(before.nodes),
        }
    }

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
