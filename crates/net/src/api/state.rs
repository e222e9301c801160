//! A game as one viewer sees it.

use std::time::Duration;

use gridwise_core::Cell;
use gridwise_core::line::swap2::Stage;
use gridwise_core::line::{Ending, Position, Reason, Rule, Shape, Side};
use serde::{Deserialize, Serialize};

use super::swap2::Explanation;
use super::{Action, Proposal, TimeControl};

/// A position for scripts: the keys of `gridwise show`, with which the server's answers begin too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game: Shape,
    pub rule: Rule,
    /// The whole line, of which the first `current` are on the board.
    pub moves: Vec<Cell>,
    pub current: usize,
    pub to_move: Option<Side>,
    pub result: Option<Outcome>,
    pub winning_line: Vec<Cell>,
    pub forbidden: Vec<Cell>,
}

/// An [`Ending`] as JSON writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    X,
    O,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(flatten)]
    pub summary: Summary,
    /// Rises with every change.
    pub version: u64,
    /// From 1. A rematch is the next round under the same links, with the sides exchanged.
    pub round: u32,
    pub reason: Option<Reason>,
    /// The two ends of each winning line.
    pub winning_ends: Vec<[Cell; 2]>,
    pub names: [Option<String>; 2],
    pub levels: [Option<String>; 2],
    pub joined: [bool; 2],
    /// The rounds that each player has won.
    pub wins: [u32; 2],
    pub clocks: Option<Clocks>,
    pub offers: Vec<Offer>,
    /// Until the colours are settled. `to_move` is then the seat that has to act, whichever stone comes next.
    pub swap2: Option<Stage>,
    /// The side of the token that asked; none for a watcher.
    pub you: Option<Side>,
    /// The actions that would be accepted from that token now.
    pub can: Vec<Action>,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clocks {
    pub control: TimeControl,
    /// As the answer was sent.
    pub left_ms: [u64; 2],
    pub running: Option<Side>,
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
    /// An open offer, or the answer to the last one.
    pub notice: Option<String>,
    pub swap2: Option<Explanation>,
    pub players: [String; 2],
    /// "X" and "O", or "Black" and "White".
    pub sides: [String; 2],
    /// Whether the board is drawn with stones, not marks.
    pub stones: bool,
    /// On 3x3, what the cells 1 to 9 are called.
    pub places: Vec<String>,
}

impl Clocks {
    /// A computer spends no more than one part in so many of its time on a move, beside the increment.
    const MOVES_TO_GO: u32 = 20;

    pub fn left(self, side: Side) -> Duration {
        Duration::from_millis(self.left_ms[side as usize])
    }

    /// The whole seconds on each clock, rounded up, so long after this reading.
    pub fn seconds_left(self, after: Duration) -> [u64; 2] {
        Side::BOTH.map(|side| {
            let spent = if self.running == Some(side) { after } else { Duration::ZERO };
            self.left(side).saturating_sub(spent).as_millis().div_ceil(1000) as u64
        })
    }

    /// The most that a computer should spend on its move.
    pub fn allowance(self, side: Side) -> Duration {
        let left = self.left(side);
        (left / Self::MOVES_TO_GO + self.control.increment() / 2).min(left / 4)
    }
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
            result: ending.map(Outcome::from),
            winning_line,
            forbidden: if ending.is_none() { position.forbidden() } else { Vec::new() },
        }
    }
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Win(Side::X) => Self::X,
            Ending::Win(Side::O) => Self::O,
            Ending::Draw => Self::Draw,
        }
    }
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::X => Self::Win(Side::X),
            Outcome::O => Self::Win(Side::O),
            Outcome::Draw => Self::Draw,
        }
    }
}
