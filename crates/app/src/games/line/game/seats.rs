//! Who plays each side, and what they are called.

use std::str::FromStr;

use derive_more::Display;
use gridwise_core::line::Side;
use gridwise_core::line::ai::{Level, Rating, Strength};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{LineOptions, Program, Role};
use crate::games::line::wording::{self, Headline};
use crate::platform::text::{capitalised, printable, quoted};
use crate::store::GameResult;
use crate::ui::{Look, Span, Tone};
use crate::{Error, Result, refuse};

const LEVELS: &str = "easy, medium, hard, expert, master, or a strength from 1 to 12";
pub const NEEDS_PATH: &str = "An outside engine needs the path of its program, as in engine:PATH.";
const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub who: Who,
    pub name: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Display)]
pub enum Who {
    #[display("human")]
    Person,
    Computer(Strength),
    /// The computer, at the strength that should give an even game. That is fixed as the game starts.
    #[display("adaptive")]
    Adaptive(Option<Strength>),
    #[display("engine")]
    Engine(Program),
}

/// Who plays a side, as the statistics know them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity<'a> {
    Computer(Strength),
    Adaptive,
    Engine(&'a str),
    Person(&'a str),
}

/// A player's name: one short line of printable text.
#[derive(Clone, Debug, PartialEq, Eq, Display, SerializeDisplay, DeserializeFromStr)]
pub struct Name(String);

impl LineOptions {
    pub fn seat(&self, side: Side) -> &Seat {
        if side == self.side { &self.player } else { &self.opponent }
    }

    pub fn seat_mut(&mut self, side: Side) -> &mut Seat {
        if side == self.side { &mut self.player } else { &mut self.opponent }
    }

    pub fn identity(&self, side: Side) -> Identity<'_> {
        let unnamed = match &self.seat(side).who {
            &Who::Computer(strength) => return Identity::Computer(strength),
            Who::Adaptive(_) => return Identity::Adaptive,
            Who::Engine(program) => return Identity::Engine(program.name()),
            Who::Person if self.is_computer(!side) => "You",
            Who::Person if self.role == Role::Friend && side == self.side => "You",
            Who::Person if self.role == Role::Friend => "Friend",
            Who::Person if self.role == Role::Study => wording::side(side, Look::usual(self.board)),
            Who::Person if side == self.side => "Player 1",
            Who::Person => "Player 2",
        };
        Identity::Person(self.seat(side).given_name().unwrap_or(unnamed))
    }

    /// Results are kept by name.
    pub fn check_names(&self) -> Result<()> {
        if self.player.who == Who::Person && self.identity(Side::X) == self.identity(Side::O) {
            refuse!("The two players need different names.");
        }
        Ok(())
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.seat(side).who != Who::Person
    }

    /// Whether someone at this keyboard made the moves of `side`.
    pub fn is_played_here(&self, side: Side) -> bool {
        match self.role {
            _ if self.is_computer(side) => false,
            Role::Own => true,
            Role::Friend => side == self.side,
            Role::Copy | Role::Spectator | Role::Study => self.is_computer(!side),
        }
    }

    /// Only the user's own choice may start a program, so in a game from a file a person takes an engine's seat.
    pub fn without_engine(mut self) -> Self {
        if let Who::Engine(_) = self.opponent.who {
            self.opponent = Seat { who: Who::Person, name: self.name_of(!self.side).parse().ok() };
            self.player.who = Who::Person;
        }
        self
    }

    pub fn name_of(&self, side: Side) -> String {
        self.seat(side).given_name().map_or_else(|| self.identity(side).title(), str::to_owned)
    }

    pub fn short_name_of(&self, side: Side) -> String {
        wording::short_name(&self.name_of(side))
    }

    pub fn headline(&self, result: GameResult) -> Span {
        let Some(winner) = result.winner() else { return Tone::Strong.span(Headline::Tie) };
        match (self.is_played_here(winner), self.is_played_here(!winner)) {
            (false, true) => Tone::Bad.span(Headline::YouLose),
            (true, false) => Tone::Good.span(Headline::YouWin),
            _ => Tone::Good.span(Headline::Wins(&self.short_name_of(winner))),
        }
    }

    /// X's and O's. Two people who gave no names have none to write down.
    pub fn record_names(&self) -> [Option<String>; 2] {
        let is_known = |side| self.opponent.who != Who::Person || self.seat(side).name.is_some();
        Side::BOTH.map(|side| is_known(side).then(|| self.name_of(side)))
    }
}

impl Seat {
    pub fn given_name(&self) -> Option<&str> {
        self.name.as_ref().map(|name| name.0.as_str())
    }
}

impl Who {
    /// None for a person or an outside engine.
    pub fn strength(&self) -> Option<Strength> {
        match *self {
            Self::Computer(strength) => Some(strength),
            Self::Adaptive(strength) => Some(strength.unwrap_or(Rating::default().opponent())),
            Self::Person | Self::Engine(_) => None,
        }
    }
}

impl Identity<'_> {
    pub fn title(self) -> String {
        match self {
            Self::Computer(strength) => wording::strength_title(strength),
            Self::Adaptive => "Adaptive".into(),
            Self::Engine(name) => capitalised(name),
            Self::Person(name) => name.to_owned(),
        }
    }

    /// As it is typed, and given to scripts.
    pub fn key(self) -> String {
        match self {
            Self::Computer(strength) => strength.to_string(),
            Self::Adaptive => "adaptive".into(),
            Self::Engine(name) => format!("engine:{name}"),
            Self::Person(name) => name.to_owned(),
        }
    }
}

/// Reads a level's name or a strength's number.
pub fn strength(text: &str) -> Result<Strength> {
    text.parse().or_else(|_| refuse!("{} is not a level: use {LEVELS}.", quoted(text)))
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match printable(text).trim() {
            "" => refuse!("A name cannot be empty."),
            name => Ok(Self(name.chars().take(LONGEST_NAME).collect())),
        }
    }
}

impl From<Who> for Seat {
    fn from(who: Who) -> Self {
        Self { who, name: None }
    }
}

impl From<Level> for Who {
    fn from(level: Level) -> Self {
        Self::Computer(level.into())
    }
}

impl FromStr for Who {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (word, path) =
            text.split_once(':').map_or((text, None), |(word, path)| (word, Some(path)));
        match (word.to_lowercase().as_str(), path) {
            ("human", None) => Ok(Self::Person),
            ("adaptive", None) => Ok(Self::Adaptive(None)),
            ("engine", None) => refuse!("{NEEDS_PATH}"),
            ("engine", Some(path)) => Program::find(path).map(Self::Engine),
            _ => text.parse().map(Self::Computer).or_else(|_| {
                refuse!(
                    "{} is not an opponent: use human, adaptive, engine:PATH, {LEVELS}.",
                    quoted(text)
                )
            }),
        }
    }
}
