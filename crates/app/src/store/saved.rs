//! One game as it is stored. Changing anything here changes the format of users' files.

use std::fmt::Display;
use std::str::FromStr;

use gridwise_core::history::{Branch, Tree};
use gridwise_core::line::{Ending, Side};
use gridwise_core::{Game, History};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Shelf, from_json};
use crate::games::line;
use crate::games::word;
use crate::{Error, Result, refuse};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    format: u32,
    pub started: Timestamp,
    pub options: Options,
    /// Whether the player has branched, moved for the computer or seen any coaching so far.
    pub assisted: bool,
    pub outcome: Option<Outcome>,
    moves: Vec<SavedMove>,
    /// The place in `moves`, from 1, of the last move on the board; 0 at the start.
    current: usize,
    /// Of the line that was reviewed last.
    #[serde(
        default,
        deserialize_with = "review_if_readable",
        skip_serializing_if = "Option::is_none"
    )]
    pub(crate) review: Option<SavedReview>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SavedReview {
    Line(line::Review),
    Wordie(word::Review),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Options {
    Line(line::Options),
    Wordie(word::Options),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMove {
    /// The place in `moves`, from 1, of the move before this one; 0 for a first move.
    after: usize,
    #[serde(rename = "move")]
    step: String,
    /// Redo takes another of the moves that were tried here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    aside: bool,
}

/// How the game first ended. Recorded once and never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub result: GameResult,
    pub date: Date,
    pub assisted: bool,
    pub resigned: bool,
    /// The moves that led there, with a space between them.
    pub line: String,
}

impl Outcome {
    pub(crate) fn line_of<G: Game<Move: Display>>(history: &History<G>) -> String {
        history.line().take(history.step()).map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn length(&self) -> usize {
        self.line.split_whitespace().count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    X,
    O,
    Draw,
    Won,
    Lost,
}

impl GameResult {
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self == Ending::Win(side).into())
    }
}

impl From<Ending> for GameResult {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Win(Side::X) => Self::X,
            Ending::Win(Side::O) => Self::O,
            Ending::Draw => Self::Draw,
        }
    }
}

/// The coach can always review again, so a review that cannot be read must not cost the game.
fn review_if_readable<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<SavedReview>, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(deserializer)?).ok())
}

impl Options {
    pub fn shelf(&self) -> Shelf {
        match self {
            Self::Line(options) => options.shelf(),
            Self::Wordie(_) => Shelf::Wordie,
        }
    }
}

impl Saved {
    /// Over a hundred thousand moves fit.
    pub const MAX_BYTES: usize = 16 << 20;

    pub(crate) fn new(options: Options) -> Self {
        let started = Timestamp::now();
        Self {
            format: FORMAT,
            started,
            options,
            assisted: false,
            outcome: None,
            moves: Vec::new(),
            current: 0,
            review: None,
        }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        from_json(bytes, FORMAT, |saved: &Self| saved.format, "This is not a whole saved game")
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(self).map_err(Error::new)? + "\n")
    }

    /// How many moves the tree has, in all its lines.
    pub fn size(&self) -> usize {
        self.moves.len()
    }

    /// The outcome, if a player resigned at the very step that `history` stands on.
    pub fn resignation<G: Game<Move: Display>>(&self, history: &History<G>) -> Option<&Outcome> {
        self.outcome
            .as_ref()
            .filter(|outcome| outcome.resigned && outcome.line == Outcome::line_of(history))
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.moves.is_empty()
            && self.outcome.is_none()
            && !matches!(&self.options, Options::Line(line) if line.is_set_up())
    }

    pub(crate) fn tree<M: FromStr>(&self) -> Result<Tree<M>> {
        let branch = |(saved, number): (&SavedMove, usize)| match saved.step.parse() {
            Ok(step) => Ok(Branch { parent: saved.after, step, is_next: !saved.aside }),
            Err(_) => refuse!("Entry {number} of the moves, \"{}\", is not a move.", saved.step),
        };
        Ok(Tree {
            branches: self.moves.iter().zip(1..).map(branch).collect::<Result<_>>()?,
            current: self.current,
        })
    }

    pub(crate) fn set_tree<M: Display>(&mut self, tree: &Tree<M>) {
        let saved = |branch: &Branch<M>| SavedMove {
            after: branch.parent,
            step: branch.step.to_string(),
            aside: !branch.is_next,
        };
        self.moves = tree.branches.iter().map(saved).collect();
        self.current = tree.current;
    }
}
