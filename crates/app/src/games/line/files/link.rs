//! A game in a link: `moves=h8-i9&rule=renju&game=15x15x5`. A set-up position also has `x`, `o` and `first`. The board
//! comes last, so that a link which was cut short never passes for a shorter game.

use gridwise_core::Cell;
use gridwise_core::history::{Branch, Tree};
use gridwise_core::line::{Rule, Side};
use itertools::Itertools;

use crate::api::{CUT_SHORT, Shared};
use crate::games::line::game::{LineOptions, Role, Who};
use crate::session::Kind;
use crate::store::{Saved, StoredOptions};
use crate::{Error, Result};

pub fn write(options: &LineOptions, moves: &[Cell]) -> Shared {
    let cells = |cells: &[Cell]| cells.iter().join("-");
    let rule = Some(options.rule).filter(|&rule| rule != Rule::default());
    let first = Some(options.first).filter(|&side| side != Side::X);
    Shared::default()
        .with("moves", cells(moves))
        .with("x", cells(&options.x))
        .with("o", cells(&options.o))
        .with("first", first.iter().join(""))
        .with("rule", rule.iter().join(""))
        .with("game", options.board)
}

/// As a study, which has yet to be checked against its rules.
pub fn read(link: &Shared) -> Result<Saved> {
    let (options, moves) = parse(link).ok_or_else(|| Error::new(CUT_SHORT))?;
    let branch = |(parent, step)| Branch { parent, step, is_next: true };
    let branches = Vec::from_iter(moves.into_iter().enumerate().map(branch));
    Ok(Saved::new(StoredOptions::of(&options)?, &Tree { current: branches.len(), branches }))
}

fn parse(link: &Shared) -> Option<(LineOptions, Vec<Cell>)> {
    let cells = |key| -> Option<Vec<Cell>> {
        link.get(key).iter().flat_map(|it| it.split('-')).map(LineOptions::read_move).collect()
    };
    let options = LineOptions {
        board: link.get("game")?.parse().ok()?,
        rule: link.get("rule").map_or(Ok(Rule::default()), str::parse).ok()?,
        first: link.get("first").map_or(Ok(Side::X), str::parse).ok()?,
        x: cells("x")?,
        o: cells("o")?,
        role: Role::Study,
        opponent: Who::Person.into(),
        ..LineOptions::default()
    };
    Some((options, cells("moves")?))
}
