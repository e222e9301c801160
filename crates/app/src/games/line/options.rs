//! What is decided before a game starts. These are stored with it.

use gridwise_core::Cell;
use gridwise_core::line::ai::{Level, Strength};
use gridwise_core::line::opening::Opening;
use gridwise_core::line::record::Record;
use gridwise_core::line::{Rule, Rules, Setup, Shape, Side, TimeControl};
use serde::{Deserialize, Serialize};

use super::kind::{GOMOKU, TIC_TAC_TOE};
use super::{Name, Opponent, Program, Thinking};
use crate::Result;
use crate::platform;
use crate::store::Settings;
use crate::ui::{Look, Tab};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    pub board: Shape,
    pub rule: Rule,
    pub first: Side,
    /// Set-up stones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub x: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub o: Vec<Cell>,
    /// The computer makes the first few moves for both sides.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub even_opening: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub imported: bool,
    /// It is on the study board, where one person moves for both sides.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub study: bool,
    /// The opponent played from elsewhere, through a server.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub online: bool,
    /// The player's own side.
    pub side: Side,
    /// The computer that takes the player's side, in a game that is only watched.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<Strength>,
    pub opponent: Opponent,
    /// What an adaptive opponent plays this game at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent_name: Option<Name>,
    #[serde(default)]
    pub thinking: Thinking,
    /// The opponent, if that is an outside engine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub engine: Option<Program>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// The opening rule, with what has been chosen so far.
    #[serde(rename = "swap2", default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
}

impl Default for Options {
    /// Tic-tac-toe against Medium.
    fn default() -> Self {
        Self {
            board: Shape::TIC_TAC_TOE,
            rule: Rule::Freestyle,
            first: Side::X,
            x: Vec::new(),
            o: Vec::new(),
            even_opening: false,
            imported: false,
            study: false,
            online: false,
            side: Side::X,
            player: None,
            opponent: Level::Medium.into(),
            strength: None,
            name: None,
            opponent_name: None,
            thinking: Thinking::default(),
            engine: None,
            clock: None,
            opening: None,
        }
    }
}

impl Options {
    pub(super) fn gomoku() -> Self {
        Self { board: Shape::GOMOKU, ..Self::default() }
    }

    pub(super) fn of_record(Record { setup, names, .. }: &Record) -> Self {
        let [name, opponent_name] = names.each_ref().map(|name| name.as_ref()?.parse().ok());
        Self { name, opponent_name, ..Self::study_of(setup) }
    }

    pub(super) fn study_of(setup: &Setup) -> Self {
        Self { study: true, ..Self::of_setup(setup) }
    }

    /// A position from elsewhere, with a person on each side.
    pub(super) fn of_setup(setup: &Setup) -> Self {
        let stones = |side| {
            setup.stones.iter().filter(|stone| stone.1 == side).map(|stone| stone.0).collect()
        };
        Self {
            board: setup.rules.shape(),
            rule: setup.rules.rule(),
            first: setup.to_move,
            x: stones(Side::X),
            o: stones(Side::O),
            imported: true,
            opponent: Opponent::Human,
            ..Self::default()
        }
    }

    /// Another game like this one. The players of an opened file stay in it.
    pub(super) fn again(&self) -> Self {
        let seed = self.thinking.seed.map(platform::next_seed);
        let again = Self {
            imported: false,
            study: false,
            online: false,
            thinking: Thinking { seed, ..self.thinking },
            ..self.clone()
        };
        if self.imported && self.opponent == Opponent::Human {
            let opponent = Self::default().opponent;
            return Self { opponent, name: None, opponent_name: None, ..again };
        }
        again.before_opening()
    }

    /// Whether someone at this keyboard made the moves of `side`.
    pub(super) fn is_played_here(&self, side: Side) -> bool {
        match self.opponent {
            Opponent::Human => !self.imported && (side == self.side || !self.online),
            _ => side == self.side && !self.is_computer(side),
        }
    }

    pub(super) fn setup(&self) -> Result<Setup> {
        let of = |cells: &[Cell], side| cells.iter().map(|&cell| (cell, side)).collect::<Vec<_>>();
        let stones = [of(&self.x, Side::X), of(&self.o, Side::O)].concat();
        Ok(Setup { rules: Rules::new(self.board, self.rule)?, stones, to_move: self.first })
    }
}

pub(super) fn tab_of(board: Shape) -> Tab {
    if board.k() >= 5 { GOMOKU } else { TIC_TAC_TOE }
}

impl Look {
    pub fn of(board: Shape, settings: &Settings) -> Self {
        if settings.stones && tab_of(board) == GOMOKU { Self::Stones } else { Self::Marks }
    }
}
