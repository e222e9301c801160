//! Opening rules, by which two players agree on a start that favours neither.
//!
//! An [`OpeningRule`] is a table of [`Stage`]s, in each of which one player places stones or makes a [`Choice`]. The
//! stones are ordinary moves, Black's first, so an [`Opening`] holds only what has been chosen, and stays true when
//! they are stepped through. Players are called by the side that they hold at the time, whichever stones they place:
//! the one who begins is X until a swap. [`Turn::of`] says who has to act, and how.

mod swap2;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Position, Rule, Rules, Side};
pub use swap2::SWAP2;

/// One way to open a game of five in a row.
#[derive(Debug, PartialEq, Eq)]
pub struct OpeningRule {
    /// As commands and reports spell it.
    pub name: &'static str,
    /// As people write it.
    pub title: &'static str,
    /// The rule that it brings, unless another is asked for.
    pub usual_rule: Rule,
    /// All the rules that it goes with.
    pub rules: &'static [Rule],
    /// The command of the Gomocup protocol that puts it to an engine, if there is one.
    pub engine_command: Option<&'static str>,
    /// In the order of play. Taking a colour ends the opening, and any other choice leads to the next stage.
    pub stages: &'static [Stage],
}

/// One player's part in an opening. It is stored as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// No two stages share one, whatever their rule.
    pub name: &'static str,
    /// The player who has to act.
    pub actor: Side,
    /// How many stones are on the board at its end.
    pub stones: usize,
    /// What the player chooses from; empty where stones are placed.
    pub choices: &'static [Choice],
}

/// What a player may do in place of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// Play the black stones.
    Black,
    /// Play the white stones.
    White,
    /// Add two stones, and leave the colour to the opponent.
    TwoMore,
}

/// What has been chosen so far in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "swap2::Stored", into = "swap2::Stored")]
pub struct Opening {
    rule: &'static OpeningRule,
    /// The stages that follow the last choice.
    ahead: &'static [Stage],
    /// How many stones were on the board at that choice.
    agreed: usize,
    /// Bit `n` is set if the players changed sides with `n` stones on the board.
    swaps: u32,
}

/// Who has to act in a position, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// In an opening this need not be the side whose stone comes next.
    pub actor: Side,
    /// None for an ordinary move.
    pub stage: Option<Stage>,
}

impl OpeningRule {
    /// Every rule that can be played.
    pub const ALL: [&Self; 1] = [&SWAP2];

    /// Whether a game under `rules` can open so.
    pub fn suits(&self, rules: Rules) -> bool {
        rules.shape().k() == 5 && self.rules.contains(&rules.rule())
    }
}

impl Stage {
    /// Whether the player chooses, rather than places stones.
    pub fn is_choice(self) -> bool {
        !self.choices.is_empty()
    }

    /// The rule in whose table it stands.
    pub fn rule(self) -> Option<&'static OpeningRule> {
        OpeningRule::ALL.into_iter().find(|rule| rule.stages.contains(&self))
    }
}

impl Choice {
    /// Those of all the rules.
    pub const ALL: [Self; 3] = [Self::Black, Self::White, Self::TwoMore];

    /// The side that the chooser takes, if any.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Black => Some(Side::X),
            Self::White => Some(Side::O),
            Self::TwoMore => None,
        }
    }
}

impl Opening {
    /// Before the first stone.
    pub fn new(rule: &'static OpeningRule) -> Self {
        Self { rule, ahead: rule.stages, agreed: 0, swaps: 0 }
    }

    /// The rule that it follows.
    pub fn rule(self) -> &'static OpeningRule {
        self.rule
    }

    /// The stage with so many stones on the board; none once the opening is over.
    pub fn stage(self, stones: usize) -> Option<Stage> {
        self.ahead.iter().copied().find(|stage| stage.is_choice() || stones < stage.stones)
    }

    /// How many stones a choice has rested on, so that they can no longer change.
    pub fn agreed_stones(self) -> usize {
        self.agreed
    }

    /// How many stones the opening has; none while a choice is still to come.
    pub fn length(self) -> Option<usize> {
        let is_settled = !self.ahead.iter().any(|stage| stage.is_choice());
        is_settled.then(|| self.ahead.last().map_or(self.agreed, |stage| stage.stones))
    }

    /// Whether the opening is over, and a player has yet to move after it.
    pub fn has_just_ended(self, stones: usize) -> bool {
        self.length().is_some_and(|length| (length..length + 2).contains(&stones))
    }

    /// Whether the player who began now holds O.
    pub fn is_swapped(self) -> bool {
        self.swaps.count_ones() % 2 == 1
    }

    /// The side now held by the player who places stone number `step`, counted from 0.
    pub fn placer(self, step: usize) -> Side {
        match self.rule.stages.iter().find(|stage| step < stage.stones) {
            Some(stage) if self.length().is_none_or(|length| step < length) => {
                let swaps_since = (self.swaps >> (step + 1)).count_ones();
                if swaps_since % 2 == 1 { !stage.actor } else { stage.actor }
            }
            _ => Side::BOTH[step % 2],
        }
    }

    /// After `choice`; none if that is not open with so many stones on the board.
    pub fn after(self, choice: Choice, stones: usize) -> Option<Self> {
        let stage = self.stage(stones).filter(|stage| stage.choices.contains(&choice))?;
        let next = self.ahead.iter().position(|&other| other == stage)? + 1;
        let (ahead, is_swap) = match choice.side() {
            Some(side) => (&[][..], side != stage.actor),
            None => (&self.ahead[next..], false),
        };
        let swaps = self.swaps | (u32::from(is_swap) << stage.stones);
        Some(Self { ahead, agreed: stage.stones, swaps, ..self })
    }
}

impl Turn {
    /// In a game with that opening, or with none.
    pub fn of(position: &Position, opening: Option<Opening>) -> Self {
        let stage = opening.and_then(|opening| opening.stage(position.moves().len()));
        Self { actor: stage.map_or(position.turn(), |stage| stage.actor), stage }
    }

    /// The stage, if nobody may move before a choice is made at it.
    pub fn choice(self) -> Option<Stage> {
        self.stage.filter(|stage| stage.is_choice())
    }
}

impl Serialize for Stage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> Deserialize<'de> for Stage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let mut stages = OpeningRule::ALL.into_iter().flat_map(|rule| rule.stages);
        let stage = stages.find(|stage| stage.name == name);
        stage.copied().ok_or_else(|| Error::custom("no opening has such a stage"))
    }
}
