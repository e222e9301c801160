//! What is decided before a game starts. These are stored with it.

use gridwise_core::line::ai::Level;
use gridwise_core::line::opening::Opening;
use gridwise_core::line::{Position, Rule, Rules, Setup, Shape, Side, TimeControl};
use gridwise_core::{Cell, Game};
use serde::{Deserialize, Serialize};

use super::stored::Stored;
use super::{Seat, Thinking, Who};
use crate::{Result, platform};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct LineOptions {
    pub board: Shape,
    pub rule: Rule,
    pub first: Side,
    /// Set-up stones.
    pub x: Vec<Cell>,
    pub o: Vec<Cell>,
    /// The computer makes the first few moves for both sides.
    pub even_opening: bool,
    pub role: Role,
    /// That of `player`.
    pub side: Side,
    /// A person, or the computer in a game that is only watched.
    pub player: Seat,
    pub opponent: Seat,
    pub thinking: Thinking,
    pub clock: Option<TimeControl>,
    /// The opening rule, with what has been chosen so far.
    pub opening: Option<Opening>,
    /// Forbidden points are not shown, and Black loses by playing one.
    pub tournament: bool,
    /// The name of the unit of the path that it is played for.
    pub unit: Option<String>,
}

/// What a game is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Played at this keyboard from its start.
    Own,
    /// Played against a friend, through a server.
    Friend,
    /// Opened from a file, and played on.
    Copy,
    /// Watched on a server, or opened from the file of a game there.
    Spectator,
    /// On the study board, where one person moves for both sides.
    Study,
}

impl Role {
    /// Whether the moves are other people's, or may be.
    pub fn is_copy(self) -> bool {
        !matches!(self, Self::Own | Self::Friend)
    }
}

impl Default for LineOptions {
    /// Tic-tac-toe against Medium.
    fn default() -> Self {
        Self {
            board: Shape::TIC_TAC_TOE,
            rule: Rule::Freestyle,
            first: Side::X,
            x: Vec::new(),
            o: Vec::new(),
            even_opening: false,
            role: Role::Own,
            side: Side::X,
            player: Who::Person.into(),
            opponent: Who::from(Level::Medium).into(),
            thinking: Thinking::default(),
            clock: None,
            opening: None,
            tournament: false,
            unit: None,
        }
    }
}

impl LineOptions {
    pub fn gomoku() -> Self {
        Self { board: Shape::GOMOKU, ..Self::default() }
    }

    /// With a person on each side.
    pub fn study_of(setup: &Setup) -> Self {
        let stones = |side| setup.stones.iter().filter(|it| it.1 == side).map(|it| it.0).collect();
        Self {
            board: setup.rules.shape(),
            rule: setup.rules.rule(),
            first: setup.to_move,
            x: stones(Side::X),
            o: stones(Side::O),
            role: Role::Study,
            opponent: Who::Person.into(),
            ..Self::default()
        }
    }

    /// Another game like this one. The players of an opened file stay in it.
    pub fn again(&self) -> Self {
        let thinking =
            Thinking { seed: self.thinking.seed.map(platform::next_seed), ..self.thinking };
        let again = Self { role: Role::Own, thinking, unit: None, ..self.clone() };
        if self.role.is_copy() && self.opponent.who == Who::Person {
            let Self { player, opponent, .. } = Self::default();
            return Self { player, opponent, ..again };
        }
        match self.opening {
            Some(opening) => again.with_opening(Opening::new(opening.rule())),
            None => again,
        }
    }

    /// A swap changes the player's side.
    pub fn with_opening(self, opening: Opening) -> Self {
        let is_swap = opening.is_swapped() != self.opening.is_some_and(Opening::is_swapped);
        Self { side: if is_swap { !self.side } else { self.side }, opening: Some(opening), ..self }
    }

    pub fn setup(&self) -> Result<Setup> {
        let of = |cells: &[Cell], side| cells.iter().map(|&cell| (cell, side)).collect::<Vec<_>>();
        let stones = [of(&self.x, Side::X), of(&self.o, Side::O)].concat();
        Ok(Setup { rules: Rules::new(self.board, self.rule)?, stones, to_move: self.first })
    }

    /// The position after these moves, if they are legal.
    pub fn after(&self, moves: &[Cell]) -> Option<Position> {
        let mut position = Position::from_setup(&self.setup().ok()?).ok()?;
        moves.iter().try_for_each(|cell| position.play(cell)).ok().and(Some(position))
    }

    pub fn is_set_up(&self) -> bool {
        !self.x.is_empty() || !self.o.is_empty()
    }

    /// Opened files and set-up positions count in no statistics.
    pub fn counts(&self) -> bool {
        !self.role.is_copy() && !self.is_set_up()
    }
}
