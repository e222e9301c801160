//! Swap2, the opening rule of tournament gomoku: one player sets up stones, and the other chooses a colour.
//!
//! The stones are ordinary moves, Black's first. Until the colours are settled, the player who began is called X and
//! the other O, whichever stones they place.

use serde::{Deserialize, Serialize};

use super::{Rule, Rules, Side};

/// What has been chosen so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swap2 {
    /// The second player chose to place two more stones.
    two_more: bool,
    /// Whether the player who began ended up as White; none until that is settled.
    swapped: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The first player places black, white, black.
    FirstThree,
    /// The second takes a colour, or asks for two more stones.
    FirstChoice,
    /// The second places white, black.
    TwoMore,
    /// The first takes a colour.
    LastChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Black,
    White,
    TwoMore,
}

impl Swap2 {
    /// Renju has opening rules of its own.
    pub fn suits(rules: Rules) -> bool {
        rules.shape().k() == 5 && rules.rule() != Rule::Renju
    }

    /// With so many stones on the board. None once the colours are settled.
    pub fn stage(self, stones: usize) -> Option<Stage> {
        self.swapped.is_none().then_some(match (self.two_more, stones < self.stones()) {
            (false, true) => Stage::FirstThree,
            (false, false) => Stage::FirstChoice,
            (true, true) => Stage::TwoMore,
            (true, false) => Stage::LastChoice,
        })
    }

    /// How many stones the opening has.
    pub fn stones(self) -> usize {
        if self.two_more { Stage::TwoMore.stones() } else { Stage::FirstThree.stones() }
    }

    /// How many of them a choice has rested on, so that they can no longer change.
    pub fn fixed_stones(self) -> usize {
        match (self.swapped, self.two_more) {
            (Some(_), _) => self.stones(),
            (None, true) => Stage::FirstThree.stones(),
            (None, false) => 0,
        }
    }

    pub fn is_swapped(self) -> bool {
        self.swapped == Some(true)
    }

    /// The side now held by the player who places stone number `step`, counted from 0.
    pub fn placer(self, step: usize) -> Side {
        if step >= self.stones() {
            return Side::BOTH[step % 2];
        }
        let began = step < Stage::FirstThree.stones();
        if began == self.is_swapped() { Side::O } else { Side::X }
    }

    /// None if that choice is not open with so many stones on the board.
    pub fn after(self, choice: Choice, stones: usize) -> Option<Self> {
        let stage = self.stage(stones).filter(|stage| stage.choices().contains(&choice))?;
        Some(match choice {
            Choice::TwoMore => Self { two_more: true, ..self },
            Choice::Black => Self { swapped: Some(stage.actor() == Side::O), ..self },
            Choice::White => Self { swapped: Some(stage.actor() == Side::X), ..self },
        })
    }
}

impl Stage {
    pub fn actor(self) -> Side {
        match self {
            Self::FirstThree | Self::LastChoice => Side::X,
            Self::FirstChoice | Self::TwoMore => Side::O,
        }
    }

    /// None where stones are placed.
    pub fn choices(self) -> &'static [Choice] {
        match self {
            Self::FirstThree | Self::TwoMore => &[],
            Self::FirstChoice => &[Choice::Black, Choice::White, Choice::TwoMore],
            Self::LastChoice => &[Choice::Black, Choice::White],
        }
    }

    pub fn is_choice(self) -> bool {
        !self.choices().is_empty()
    }

    /// How many are on the board at its end.
    pub fn stones(self) -> usize {
        match self {
            Self::FirstThree | Self::FirstChoice => 3,
            Self::TwoMore | Self::LastChoice => 5,
        }
    }
}
