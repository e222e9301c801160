//! A game in a link: `moves=h8-i9&rule=renju&game=15x15x5`. A set-up position also has `x`, `o` and `first`, and a game
//! from a server its players and how it ended. The board comes last, so that a link which was cut short never passes for
//! a shorter game.

use gridwise_core::Cell;
use gridwise_core::history::{Branch, Tree};
use gridwise_core::line::{End, Reason, Rule, Side};
use itertools::Itertools;
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use serde_json::json;

use crate::api::{CUT_SHORT, Shared, is_id};
use crate::games::line::game::{LineOptions, Role, Round, Who};
use crate::games::{Import, Listed, Start};
use crate::session::Kind;
use crate::store::{GameId, Outcome, Saved, StoredOptions};
use crate::{Error, Result};

/// The keys of X's name and of O's.
const NAMES: [&str; 2] = ["xname", "oname"];

/// What a link holds. It has yet to be checked against its rules.
pub struct Linked {
    /// With an end only if the board does not show that.
    round: Round,
    /// Its place among the games of whoever opens the link, if they have played it.
    own: Option<GameId>,
}

pub fn write(options: &LineOptions, moves: &[Cell]) -> Shared {
    with_game(Shared::default(), options, moves)
}

/// Round `number` of the server's `game`, as `you` saw it. The names are X's and O's.
pub fn for_review(
    Round { options, moves, end, foul }: &Round,
    (game, number): (&str, u32),
    you: Option<Side>,
    names: [Option<String>; 2],
) -> Shared {
    let mut link = Shared::default().with("review", 1);
    if let Some(you) = you {
        link = link.with("id", game).with("round", number).with("you", you);
    }
    for (key, name) in NAMES.into_iter().zip(names) {
        link = link.with(key, name.unwrap_or_default());
    }
    if let Some(end) = end.filter(|it| it.reason != Reason::Board) {
        link = link.with("result", word(end.result)).with("by", word(end.reason));
    }
    let opening = options.opening.map(|it| json!(it)).iter().join("");
    let link =
        link.with("opening", opening).with("tournament", if options.tournament { "1" } else { "" });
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
        role: Role::Friend,
        side: you.unwrap_or(Side::X),
        opponent: Who::Person.into(),
        opening: link.get("opening").map(serde_json::from_str).transpose().ok()?,
        tournament: link.get("tournament").is_some(),
        ..LineOptions::default()
    };
    let rules = options.setup().ok().map(|it| it.rules);
    options.opening.take_if(|opening| !rules.is_some_and(|it| opening.rule().suits(it)));
    for (side, key) in Side::BOTH.into_iter().zip(NAMES) {
        options.seat_mut(side).name = link.get(key).and_then(|name| name.parse().ok());
    }
    let declared = match link.get("result") {
        Some(result) => Some(End { result: of_word(result)?, reason: of_word(link.get("by")?)? }),
        None => None,
    };
    let end = declared.filter(|end| end.reason != Reason::Board);
    let own = match (link.get("id"), link.get("round"), you) {
        (Some(id), Some(number), Some(_)) if is_id(id) => {
            Some(Round::id(id, number.parse().ok()?, you))
        }
        _ => None,
    };
    let round = Round { options, moves: cells("moves")?, end, foul: cells("foul")?.pop() };
    Some(Linked { round, own })
}

/// As the server's routes spell it.
fn word(value: impl serde::Serialize) -> String {
    json!(value).as_str().unwrap_or_default().into()
}

fn of_word<T: DeserializeOwned>(word: &str) -> Option<T> {
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(word)).ok()
}

impl Linked {
    /// A game of the player's own is stored, only once however often its link is opened. Any other is a study.
    pub fn start(mut self) -> Result<Start> {
        let Some(id) = self.own.take() else {
            let import =
                Import { path: "The link".into(), saved: self.as_study()?, notes: Vec::new() };
            return Ok(Start::Import(Box::new(import)));
        };
        let mut round = self.round;
        let position = round.options.after(&round.moves).ok_or_else(|| Error::new(CUT_SHORT))?;
        if let Some(result) = position.ending() {
            (round.end, round.foul) = (Some(End { result, reason: Reason::Board }), None);
        }
        round.end.ok_or_else(|| Error::new(CUT_SHORT))?;
        Ok(Start::depending(|store, _| {
            let tab = round.options.tab().name;
            let mut session = round.open(store, id.clone(), tab)?;
            session.file.error.take().map_or(Ok(Start::Reopen(id)), Err)
        }))
    }

    pub fn as_study(&self) -> Result<Saved> {
        let Round { options, moves, end, foul } = &self.round;
        let branch = |(parent, &step)| Branch { parent, step, is_next: true };
        let branches = Vec::from_iter(moves.iter().enumerate().map(branch));
        let mut options = LineOptions { role: Role::Study, ..options.clone() };
        options.mark_as_copy();
        let tree = Tree { current: branches.len(), branches };
        let outcome = |End { result, reason }| Outcome {
            foul: foul.map(|cell| cell.to_string()),
            ..Outcome::new(result.into(), Some(reason), moves.iter().join(" "))
        };
        let mut saved = Saved::new(StoredOptions::of(&options)?, &tree);
        saved.outcome = end.map(outcome);
        Ok(saved)
    }
}
