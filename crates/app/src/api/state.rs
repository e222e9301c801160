//! A game as it is asked for, and as one viewer sees it.

use gridwise_core::Cell;
use gridwise_core::line::opening::{Opening, OpeningRule, SWAP2, Stage};
use gridwise_core::line::{Clocks, Ending, Position, Reason, Rule, Shape, Side, TimeControl};
use serde::{Deserialize, Serialize};

use super::{Action, Explanation, Level, OpeningState, Proposal};

/// Under its own name serde would try to borrow it from the text.
type Named = &'static OpeningRule;

/// The body of `POST /api/games`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewGame {
    pub game: Option<String>,
    pub rule: Option<String>,
    pub names: [Option<String>; 2],
    pub clock: Option<TimeControl>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<Named>,
    /// Another way to ask for gomoku's.
    #[serde(rename = "swap2", skip_serializing)]
    pub is_usual_opening: bool,
    /// Forbidden points are not shown, and Black loses by playing one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tournament: bool,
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
    #[serde(flatten)]
    pub in_opening: OpeningKeys,
    /// All that has been chosen in the opening, as a stored game has it.
    pub opening_record: Option<Opening>,
    pub tournament: bool,
    /// The forbidden point on which Black has lost.
    pub foul: Option<Cell>,
    /// What the page draws for the opening and for that point, as the programs do.
    #[serde(default)]
    pub marks: serde_json::Value,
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
    pub opening: Option<Explanation>,
    pub players: [String; 2],
    /// "X" and "O", or "Black" and "White".
    pub sides: [String; 2],
    /// Whether the board is drawn with stones, not marks.
    pub stones: bool,
    /// On 3x3, what the cells 1 to 9 are called.
    pub places: Vec<String>,
}

/// An opening in progress, in the server's answers and in those of `gridwise play`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpeningKeys {
    /// `to_move` is then the seat that has to act, whichever stone comes next.
    pub opening: Option<OpeningState>,
    /// Its stage once more, under that rule alone.
    swap2: Option<String>,
}

impl From<Option<OpeningState>> for OpeningKeys {
    fn from(opening: Option<OpeningState>) -> Self {
        let swap2 = opening.as_ref().filter(|it| it.rule == SWAP2.name).map(|it| it.stage.clone());
        Self { opening, swap2 }
    }
}

impl NewGame {
    pub fn opening(&self) -> Option<&'static OpeningRule> {
        self.opening.or(self.is_usual_opening.then_some(&SWAP2))
    }
}

impl State {
    /// That of the opening, while the game is on.
    pub fn stage(&self) -> Option<Stage> {
        self.in_opening.opening.as_ref().and(self.opening_record)?.stage(self.summary.moves.len())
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
            result: ending,
            winning_line,
            forbidden: if ending.is_none() { position.forbidden() } else { Vec::new() },
        }
    }
}
