//! Who plays each side, and what they are called.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use gridwise_core::line::Side;
use gridwise_core::line::ai::{Level, Rating, Strength};
use gridwise_net::wording::Headline;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Options, Program, wording};
use crate::platform::text::{capitalised, printable, quoted, shortened};
use crate::store::{GameResult, Settings};
use crate::ui::{Look, Span, Tone};
use crate::{Error, Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Opponent {
    Human,
    Computer(Strength),
    /// The strength that should give the player an even game.
    Adaptive,
    /// The program in [`Options::engine`].
    Engine,
}

/// An opponent as the user names one: an outside engine comes with its program.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedOpponent {
    pub opponent: Opponent,
    pub engine: Option<Program>,
}

/// Who plays a side, as the statistics know them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Identity<'a> {
    Computer(Strength),
    Adaptive,
    Engine(&'a str),
    Person(&'a str),
}

/// A player's name: one short line of printable text.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Name(String);

impl Options {
    pub(super) fn identity(&self, side: Side) -> Identity<'_> {
        if let Some(level) = self.player.filter(|_| side == self.side) {
            return Identity::Computer(level);
        }
        let unnamed = match (self.opponent, side == self.side) {
            (Opponent::Computer(level), false) => return Identity::Computer(level),
            (Opponent::Adaptive, false) => return Identity::Adaptive,
            (Opponent::Engine, false) => {
                return Identity::Engine(self.program().map_or("engine", Program::name));
            }
            (Opponent::Computer(_) | Opponent::Adaptive | Opponent::Engine, true) => "You",
            (Opponent::Human, _) if self.study => {
                wording::side(side, Look::of(self.board, &Settings::default()))
            }
            (Opponent::Human, true) => "Player 1",
            (Opponent::Human, false) => "Player 2",
        };
        Identity::Person(self.given_name(side).unwrap_or(unnamed))
    }

    pub(super) fn is_computer(&self, side: Side) -> bool {
        !matches!(self.identity(side), Identity::Person(_))
    }

    pub(super) fn program(&self) -> Option<&Program> {
        self.engine.as_ref().filter(|_| self.opponent == Opponent::Engine)
    }

    /// Only the user's own choice may start a program, so in a game from a file a person takes an engine's seat.
    pub(super) fn without_engine(self) -> Self {
        if self.opponent != Opponent::Engine {
            return Self { engine: None, ..self };
        }
        let opponent_name = self.name_of(!self.side).parse().ok();
        Self { opponent: Opponent::Human, engine: None, player: None, opponent_name, ..self }
    }

    /// None for a person or an outside engine.
    pub(super) fn strength_of(&self, side: Side) -> Option<Strength> {
        match self.identity(side) {
            Identity::Computer(strength) => Some(strength),
            Identity::Adaptive => Some(self.strength.unwrap_or(Rating::default().opponent())),
            Identity::Person(_) | Identity::Engine(_) => None,
        }
    }

    pub(super) fn name_of(&self, side: Side) -> String {
        self.given_name(side).map_or_else(|| self.identity(side).title(), str::to_owned)
    }

    /// Leaves room for the rest of a heading.
    pub(super) fn short_name_of(&self, side: Side) -> String {
        shortened(&self.name_of(side), 14)
    }

    pub(super) fn given_name_mut(&mut self, side: Side) -> &mut Option<Name> {
        if side == self.side { &mut self.name } else { &mut self.opponent_name }
    }

    pub(super) fn given_name(&self, side: Side) -> Option<&str> {
        if side == self.side { &self.name } else { &self.opponent_name }
            .as_ref()
            .map(|name| name.0.as_str())
    }

    pub(super) fn headline(&self, result: GameResult) -> Span {
        match result.winner() {
            None => Tone::Strong.span(Headline::Tie),
            Some(winner) => match (self.is_computer(winner), self.is_computer(!winner)) {
                (true, false) => Tone::Bad.span(Headline::YouLose),
                (false, true) => Tone::Good.span(Headline::YouWin),
                _ => Tone::Good.span(Headline::Wins(&self.short_name_of(winner))),
            },
        }
    }

    /// X's and O's. Two people who gave no names have none to write down.
    pub(super) fn record_names(&self) -> [Option<String>; 2] {
        let is_known = |side| self.opponent != Opponent::Human || self.given_name(side).is_some();
        Side::BOTH.map(|side| is_known(side).then(|| self.name_of(side)))
    }
}

impl Identity<'_> {
    pub fn title(self) -> String {
        match self {
            Self::Computer(strength) => match strength.level() {
                Some(level) => capitalised(level),
                None => format!("Strength {strength}"),
            },
            Self::Adaptive => capitalised(Opponent::Adaptive),
            Self::Engine(name) => capitalised(name),
            Self::Person(name) => name.to_owned(),
        }
    }

    /// As it is typed, and given to scripts.
    pub fn key(self) -> String {
        match self {
            Self::Computer(strength) => strength.to_string(),
            Self::Adaptive => Opponent::Adaptive.to_string(),
            Self::Engine(name) => format!("{}:{name}", Opponent::Engine),
            Self::Person(name) => name.to_owned(),
        }
    }
}

const LEVELS: &str = "easy, medium, hard, expert, master, or a strength from 1 to 12";

/// Reads a level's name or a strength's number.
pub fn strength(text: &str) -> Result<Strength> {
    text.parse().or_else(|_| refuse!("{} is not a level: use {LEVELS}.", quoted(text)))
}

impl Name {
    const LONGEST: usize = 200;
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match printable(text).trim() {
            "" => refuse!("A name cannot be empty."),
            name => Ok(Self(name.chars().take(Self::LONGEST).collect())),
        }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        Self::Computer(level.into())
    }
}

impl FromStr for Opponent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.parse() {
            Ok(level) => Ok(Self::Computer(level)),
            Err(_) if text.eq_ignore_ascii_case("human") => Ok(Self::Human),
            Err(_) if text.eq_ignore_ascii_case("adaptive") => Ok(Self::Adaptive),
            Err(_) if text.eq_ignore_ascii_case("engine") => Ok(Self::Engine),
            Err(_) => {
                refuse!(
                    "{} is not an opponent: use human, adaptive, engine:PATH, {LEVELS}.",
                    quoted(text)
                )
            }
        }
    }
}

impl From<Opponent> for NamedOpponent {
    fn from(opponent: Opponent) -> Self {
        Self { opponent, engine: None }
    }
}

impl NamedOpponent {
    pub(super) fn engine(path: &str) -> Result<Self> {
        Ok(Self { opponent: Opponent::Engine, engine: Some(Program::find(path)?) })
    }
}

impl FromStr for NamedOpponent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once(':') {
            Some((who, path)) if who.parse() == Ok(Opponent::Engine) => Self::engine(path),
            _ => text.parse::<Opponent>().map(Self::from),
        }
    }
}

impl Display for Opponent {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(strength) => strength.fmt(f),
            Self::Adaptive => f.pad("adaptive"),
            Self::Engine => f.pad("engine"),
        }
    }
}
