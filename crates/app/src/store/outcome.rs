//! How a game ended, as it is stored.

use std::fmt::Display;

use gridwise_core::line::{Ending, Reason, Side};
use gridwise_core::{Game, History};
use itertools::Itertools;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// How the game first ended. Recorded once and never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub result: GameResult,
    pub date: Date,
    pub assisted: bool,
    /// The board does not show the result: a player resigned or ran out of time, or both agreed to a draw.
    pub resigned: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_time: bool,
    /// The result is a file's, which does not say how it came about.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unexplained: bool,
    /// The forbidden move that lost the game. It is not among the moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub foul: Option<String>,
    /// The moves that led there, with a space between them.
    pub line: String,
    /// The coach's score for the player's moves: Wordie's skill, or the accuracy of a review. It is added later.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub skill: Option<u8>,
    /// A Wordie's, which is added with its skill.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub luck: Option<u8>,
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

impl Outcome {
    /// `line` holds the moves that led there.
    pub fn new(result: GameResult, reason: Option<Reason>, line: String) -> Self {
        Self {
            result,
            date: crate::platform::today(),
            assisted: false,
            resigned: reason != Some(Reason::Board),
            on_time: reason == Some(Reason::Time),
            unexplained: reason.is_none(),
            foul: None,
            line,
            skill: None,
            luck: None,
        }
    }

    pub fn reason(&self) -> Option<Reason> {
        match self.result {
            _ if !self.resigned => Some(Reason::Board),
            _ if self.on_time => Some(Reason::Time),
            _ if self.foul.is_some() => Some(Reason::Forbidden),
            _ if self.unexplained => None,
            GameResult::Draw => Some(Reason::Agreement),
            _ => Some(Reason::Resignation),
        }
    }

    pub(crate) fn line_of<G: Game<Move: Display>>(history: &History<G>) -> String {
        history.line().take(history.step()).join(" ")
    }

    pub fn length(&self) -> usize {
        self.line.split_whitespace().count()
    }

    /// The result, if a player resigned at the very step that `history` stands on.
    pub fn resignation<G: Game<Move: Display>>(&self, history: &History<G>) -> Option<GameResult> {
        (self.resigned && self.line == Self::line_of(history)).then_some(self.result)
    }
}

impl GameResult {
    pub fn ending(self) -> Ending {
        self.winner().map_or(Ending::Draw, Ending::Win)
    }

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
