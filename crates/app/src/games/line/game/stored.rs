//! The options as a game's file has them. Changing anything here, even the order, changes the format of users' files.

use gridwise_core::Cell;
use gridwise_core::line::ai::Strength;
use gridwise_core::line::opening::{Opening, SWAP2};
use gridwise_core::line::{Rule, Shape, Side, TimeControl};
use serde::{Deserialize, Serialize};

use super::{LineOptions, Name, Program, Role, Seat, Thinking, Who};
use crate::{Error, Result};

#[serde_with::apply(
    Option => #[serde(default, skip_serializing_if = "Option::is_none")],
    Vec => #[serde(default, skip_serializing_if = "Vec::is_empty")],
    bool => #[serde(default, skip_serializing_if = "std::ops::Not::not")],
)]
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stored {
    board: Shape,
    rule: Rule,
    first: Side,
    x: Vec<Cell>,
    o: Vec<Cell>,
    even_opening: bool,
    imported: bool,
    study: bool,
    online: bool,
    side: Side,
    player: Option<Strength>,
    opponent: String,
    strength: Option<Strength>,
    name: Option<Name>,
    opponent_name: Option<Name>,
    #[serde(default)]
    thinking: Thinking,
    engine: Option<Program>,
    clock: Option<TimeControl>,
    swap2: Option<Opening>,
    /// Under any other rule.
    opening: Option<Opening>,
    tournament: bool,
    unit: Option<String>,
}

impl TryFrom<Stored> for LineOptions {
    type Error = Error;

    fn try_from(stored: Stored) -> Result<Self> {
        let Stored { board, rule, first, x, o, even_opening, side, thinking, clock, .. } = stored;
        let role = match (stored.study, stored.imported, stored.online) {
            (true, ..) => Role::Study,
            (_, false, false) => Role::Own,
            (_, false, true) => Role::Friend,
            (_, true, false) => Role::Copy,
            (_, true, true) => Role::Spectator,
        };
        let who = match (stored.opponent.to_lowercase().as_str(), stored.engine) {
            ("adaptive", _) => Who::Adaptive(stored.strength),
            ("engine", Some(program)) => Who::Engine(program),
            // Never with a path, since reading a file must not choose a program.
            (other, _) => other.replace(':', " ").parse()?,
        };
        let player =
            Seat { who: stored.player.map_or(Who::Person, Who::Computer), name: stored.name };
        let opponent = Seat { who, name: stored.opponent_name };
        Ok(Self {
            board,
            rule,
            first,
            x,
            o,
            even_opening,
            role,
            side,
            player,
            opponent,
            thinking,
            clock,
            opening: stored.opening.or(stored.swap2),
            tournament: stored.tournament,
            unit: stored.unit,
        })
    }
}

impl From<LineOptions> for Stored {
    fn from(options: LineOptions) -> Self {
        let LineOptions { role, player, opponent, .. } = options;
        Self {
            board: options.board,
            rule: options.rule,
            first: options.first,
            x: options.x,
            o: options.o,
            even_opening: options.even_opening,
            imported: role.is_copy(),
            study: role == Role::Study,
            online: matches!(role, Role::Friend | Role::Spectator),
            side: options.side,
            player: player.who.strength(),
            opponent: opponent.who.to_string(),
            strength: if let Who::Adaptive(strength) = opponent.who { strength } else { None },
            name: player.name,
            opponent_name: opponent.name,
            thinking: options.thinking,
            engine: if let Who::Engine(program) = opponent.who { Some(program) } else { None },
            clock: options.clock,
            swap2: options.opening.filter(|it| it.rule() == &SWAP2),
            opening: options.opening.filter(|it| it.rule() != &SWAP2),
            tournament: options.tournament,
            unit: options.unit,
        }
    }
}
