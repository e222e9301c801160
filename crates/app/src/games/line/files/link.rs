//! A game in a link: `moves=h8-i9&rule=renju&game=15x15x5`. A set-up position also has `x`, `o` and `first`, and a game
//! from a server its players and how it ended. The board comes last, so that a link which was cut short never passes for
//! a shorter game.

use gridwise_core::Cell;
use gridwise_core::history::{Branch, Tree};
use gridwise_core::line::{End, Reason, Rule, Side};
use itertools::Itertools;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::api::{CUT_SHORT, Shared};
use crate::games::Listed;
use crate::games::line::game::{LineOptions, LineSession, Role, Who};
use crate::session::Kind;
use crate::store::{GameId, Outcome, Saved, Store, StoredOptions};
use crate::{Error, Result};

/// The keys of X's name and of O's.
const NAMES: [&str; 2] = ["xname", "oname"];

/// What a link holds. It has yet to be checked against its rules.
pub struct Linked {
    options: LineOptions,
    moves: Vec<Cell>,
    /// If the board does not show it.
    declared: Option<End>,
    /// The forbidden point on which it was lost.
    foul: Option<Cell>,
}

pub fn write(options: &LineOptions, moves: &[Cell]) -> Shared {
    with_game(Shared::default(), options, moves)
}

/// A game that was played on a server, as `you` saw it. The names are X's and O's.
pub fn for_review(
    options: &LineOptions,
    moves: &[Cell],
    (end, foul): (End, Option<Cell>),
    you: Option<Side>,
    names: [Option<String>; 2],
) -> Shared {
    let mut link = Shared::default().with("review", 1).with("you", you.iter().join(""));
    for (key, name) in NAMES.into_iter().zip(names) {
        link = link.with(key, name.unwrap_or_default());
    }
    if end.reason != Reason::Board {
        link = link.with("result", word(end.result)).with("by", word(end.reason));
    }
    with_game(link.with("foul", foul.iter().join("")), options, moves)
}

fn with_game(link: Shared, options: &LineOptions, moves: &[Cell]) -> Shared {
    let cells = |cells: &[Cell]| cells.iter().join("-");
    let rule = Some(options.rule).filter(|&rule| rule != Rule::default());
    let first = Some(options.first).filter(|&side| side != Side::X);
    link.with("moves", cells(moves))
        .with("x", cells(&options.x))
        .with("o", cells(&options.o))
        .with("first", first.iter().join(""))
        .with("rule", rule.iter().join(""))
        .with("game", options.board)
}

pub fn read(link: &Shared) -> Result<Linked> {
    parse(link).ok_or_else(|| Error::new(CUT_SHORT))
}

fn parse(link: &Shared) -> Option<Linked> {
    let cells = |key| -> Option<Vec<Cell>> {
        link.get(key).iter().flat_map(|it| it.split('-')).map(LineOptions::read_move).collect()
    };
    let you = link.get("you").map(str::parse).transpose().ok()?;
    let mut options = LineOptions {
        board: link.get("game")?.parse().ok()?,
        rule: link.get("rule").map_or(Ok(Rule::default()), str::parse).ok()?,
        first: link.get("first").map_or(Ok(Side::X), str::parse).ok()?,
        x: cells("x")?,
        o: cells("o")?,
        role: if you.is_some() { Role::Friend } else { Role::Study },
        side: you.unwrap_or(Side::X),
        opponent: Who::Person.into(),
        ..LineOptions::default()
    };
    for (side, key) in Side::BOTH.into_iter().zip(NAMES) {
        options.seat_mut(side).name = link.get(key).and_then(|name| name.parse().ok());
    }
    let declared = match link.get("result") {
        Some(result) => Some(End { result: of_word(result)?, reason: of_word(link.get("by")?)? }),
        None => None,
    };
    let declared = declared.filter(|end| end.reason != Reason::Board);
    Some(Linked { options, moves: cells("moves")?, declared, foul: cells("foul")?.pop() })
}

/// As the server's routes spell it.
fn word(value: impl serde::Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().into()
}

fn of_word<T: DeserializeOwned>(word: &str) -> Option<T> {
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(word)).ok()
}

impl Linked {
    /// Whoever opens it has played this game against a friend.
    pub fn is_own(&self) -> bool {
        self.options.role == Role::Friend
    }

    pub fn as_study(&self) -> Result<Saved> {
        let branch = |(parent, &step)| Branch { parent, step, is_next: true };
        let branches = Vec::from_iter(self.moves.iter().enumerate().map(branch));
        let options = LineOptions { role: Role::Study, ..self.options.clone() };
        let tree = Tree { current: branches.len(), branches };
        let outcome = |End { result, reason }| Outcome {
            foul: self.foul.map(|cell| cell.to_string()),
            ..Outcome::new(result.into(), Some(reason), self.moves.iter().join(" "))
        };
        let mut saved = Saved::new(StoredOptions::of(&options)?, &tree);
        saved.outcome = self.declared.map(outcome);
        Ok(saved)
    }

    /// Stores it among the player's games, only once however often its link is opened.
    pub fn keep(self, store: &Store) -> Result<GameId> {
        let Self { options, moves, declared, foul } = self;
        let result = declared.map(|end| word(end.result)).unwrap_or_default();
        let game = format!("{} {} {result}", write(&options, &moves), options.side);
        let id = GameId::fixed(format!("linked-{:08x}", crc32fast::hash(game.as_bytes())));
        if store.read_game(&id)?.is_some() {
            return Ok(id);
        }
        let tab = options.tab().name;
        let mut session = LineSession::scratch(store, options, tab)?;
        session.file.id = id.clone();
        session.set_line(&moves, moves.len())?;
        let on_board = session.game().ending().map(|result| End { result, reason: Reason::Board });
        let end = on_board.or(declared).ok_or_else(|| Error::new(CUT_SHORT))?;
        session.conclude(end.result.into(), end.reason, declared.and(foul));
        session.file.error.take().map_or(Ok(id), Err)
    }
}
