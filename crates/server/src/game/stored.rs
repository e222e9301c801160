//! A position in a file: its rules and its moves, which are replayed when it is read.

use gridwise_core::line::{Position, Rule, Rules, Shape};
use gridwise_core::{Cell, Game};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Stored {
    game: Shape,
    rule: Rule,
    moves: Vec<Cell>,
}

pub fn serialize<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    let (rules, moves) = (position.rules(), position.moves().to_vec());
    Stored { game: rules.shape(), rule: rules.rule(), moves }.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    let Stored { game, rule, moves } = Stored::deserialize(deserializer)?;
    let mut position = Position::new(Rules::new(game, rule).map_err(Error::custom)?);
    for cell in &moves {
        position.play(cell).map_err(Error::custom)?;
    }
    Ok(position)
}
