//! A game as it is asked for, and as one viewer sees it.

use gridwise_core::Cell;
use gridwise_core::line::opening::{OpeningRule, SWAP2, Stage};
use gridwise_core::line::{Clocks, Ending, Position, Reason, Rule, Shape, Side, TimeControl};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Action, Level, Proposal};

/// The body of `POST /api/games`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewGame {
    pub game: Option<String>,
    pub rule: Option<String>,
    pub names: [Option<String>; 2],
    pub clock: Option<TimeControl>,
    #[serde(rename = "swap2", skip_serializing_if = "Option::is_none")]
    #[serde(serialize_with = "write_flag", deserialize_with = "read_flag")]
    pub opening: Option<&'static OpeningRule>,
    /// A seat with a level is the computer's.
    pub levels: [Option<Level>; 2],
}

/// A position for scripts: the keys of `gridwise show`, with which the server's answers begin too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game: Shape,
    pub rule: Rule,
    /// The whole line, of which the first `current` are on the board.
    pub moves: Vec<Cell>,
    pub current: usize,
    pub to_move: Option<Side>,
    pub result: Option<Ending>,
    pub winning_line: Vec<Cell>,
    pub forbidden: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(flatten)]
    pub summary: Summary,
    /// Rises with every change.
    pub version: u64,
    /// When that was, in seconds since 1970.
    pub changed: u64,
    /// From 1. A rematch is the next round under the same links, with the sides exchanged.
    pub round: u32,
    /// The latest of those that are over, oldest first.
    pub rounds: Vec<PlayedRound>,
    pub reason: Option<Reason>,
    /// The two ends of each winning line.
    pub winning_ends: Vec<[Cell; 2]>,
    pub names: [Option<String>; 2],
    pub levels: [Option<String>; 2],
    pub joined: [bool; 2],
    /// The rounds that each player has won.
    pub wins: [u32; 2],
    /// As the answer was sent.
    pub clocks: Option<Clocks>,
    pub offers: Vec<Offer>,
    /// Until the colours are settled. `to_move` is then the seat that has to act, whichever stone comes next.
    #[serde(rename = "swap2")]
    pub stage: Option<Stage>,
    /// The side of the token that asked; none for a watcher.
    pub you: Option<Side>,
    /// The actions that would be accepted from that token now.
    pub can: Vec<Action>,
    pub text: Text,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedRound {
    pub round: u32,
    /// "You win".
    pub text: String,
    /// What follows the `#` in a link that opens its review.
    pub review: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub of: Proposal,
    pub by: Side,
}

/// The state in words, so that the page and the programs say the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    /// "Renju".
    pub game: String,
    /// "Your turn".
    pub status: String,
    /// "Renju · Black to move", or how the game ended.
    pub detail: String,
    /// That a player has left, an open offer, or the answer to the last one.
    pub notice: Option<String>,
    #[serde(rename = "swap2")]
    pub opening: Option<Explanation>,
    pub players: [String; 2],
    /// "X" and "O", or "Black" and "White".
    pub sides: [String; 2],
    /// Whether the board is drawn with stones, not marks.
    pub stones: bool,
    /// On 3x3, what the cells 1 to 9 are called.
    pub places: Vec<String>,
}

/// A stage of the opening, as one player or a watcher is told of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub task: String,
    /// None for anyone but the player who has to choose.
    pub choices: Vec<Explained>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explained {
    pub action: Action,
    pub label: String,
    pub meaning: String,
}

impl Summary {
    /// `declared` is a result that the board does not show, such as a resignation.
    pub fn of(position: &Position, declared: Option<Ending>) -> Self {
        let ending = position.ending().or(declared);
        let mut winning_line = position.winning_lines().concat();
        winning_line.sort();
        winning_line.dedup();
        Self {
            game: position.rules().shape(),
            rule: position.rules().rule(),
            moves: position.moves().to_vec(),
            current: position.moves().len(),
            to_move: ending.is_none().then(|| position.turn()),
            result: ending,
            winning_line,
            forbidden: if ending.is_none() { position.forbidden() } else { Vec::new() },
        }
    }
}

fn write_flag<S: Serializer>(opening: &Option<&OpeningRule>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_bool(*opening == Some(&SWAP2))
}

fn read_flag<'de, D: Deserializer<'de>>(from: D) -> Result<Option<&'static OpeningRule>, D::Error> {
    Ok(bool::deserialize(from)?.then_some(&SWAP2))
}
