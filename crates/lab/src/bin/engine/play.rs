//! One test game: its board, its opening and its result.

use std::cmp::Ordering;

use anyhow::{Context, Result};
use gridwise_core::line::ai::even_opening;
use gridwise_core::line::{Ending, Position, Rule, Rules, Shape, Side};
use gridwise_core::{Budget, Cell, Game, Random};

const DRAW_AT: usize = 120;
const OPENING_NODES: u64 = 20_000;

/// What all the games of a match share.
#[derive(clap::Args)]
pub struct Arena {
    #[arg(long, default_value = "15x15x5")]
    game: Shape,
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Start from the empty board, as people do, rather than from even openings
    #[arg(long)]
    empty: bool,
}

impl Arena {
    /// The chance of the game, or the pair of games, with this number.
    pub fn random(&self, number: u64) -> Random {
        Random::stream(self.seed, number)
    }

    pub fn empty_board(&self) -> Result<Position> {
        Ok(Position::new(Rules::new(self.game, self.rule)?))
    }

    pub fn opening(&self, random: &mut Random) -> Result<Position> {
        let mut position = self.empty_board()?;
        if !self.empty {
            for cell in even_opening(position.rules(), &Budget::nodes(OPENING_NODES), random) {
                position.play(&cell)?;
            }
        }
        Ok(position)
    }
}

/// Plays on with the moves that `choose` gives for both sides. The result is `Greater` if `side` wins.
pub fn play(
    mut position: Position,
    side: Side,
    mut choose: impl FnMut(&Position) -> Option<Cell>,
) -> Result<Ordering> {
    while position.moves().len() < DRAW_AT && position.ending().is_none() {
        let cell =
            choose(&position).with_context(|| format!("no move after {:?}", position.moves()))?;
        position.play(&cell).with_context(|| format!("after {:?}", position.moves()))?;
    }
    Ok(match position.ending() {
        Some(Ending::Win(winner)) if winner == side => Ordering::Greater,
        Some(Ending::Win(_)) => Ordering::Less,
        _ => Ordering::Equal,
    })
}
