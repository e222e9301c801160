//! How a proven win goes: by what method, and which move decides it.

use serde::Serialize;

use super::{Combination, Effect, PatternKind};
use crate::Cell;
use crate::line::{Position, Side};

/// The course of a win that was proven elsewhere. This only describes its line, and proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ForcedWin {
    /// Who wins.
    pub winner: Side,
    /// What the winner's moves have in common.
    pub method: Method,
    /// Both sides' moves, the winner's first. Never empty.
    pub line: Vec<Cell>,
    /// The winner's move that cannot be answered, if the line goes so far.
    pub finish: Option<(Cell, Finish)>,
}

/// How the winner keeps the opponent busy, the most forcing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Every move makes a four (VCF), so the opponent never has a choice.
    Fours,
    /// Every move makes a four or an open three (VCT), or blocks a four that the opponent throws in.
    Threats,
    /// There is a quiet move in it, or the line stops short of the end.
    Other,
}

/// The move that decides a forced win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    /// An open four that no combination prepared.
    OpenFour,
    /// A four that renju forbids X to block, at this cell.
    ForbiddenBlock(Cell),
    /// Two threats at once.
    #[serde(untagged)]
    Combination(Combination),
}

impl ForcedWin {
    /// Describes `line`, with which the side to move wins. None if it is empty or has an illegal move.
    pub fn of(position: &Position, line: &[Cell]) -> Option<Self> {
        let attack = Effect::along(&mut position.clone(), line)?;
        let finish = finish(&attack);
        let is_won = attack.last()?.1.makes.iter().any(|made| made.kind == PatternKind::Five);
        let loosest = attack.iter().map(|(_, effect)| method(effect)).max()?;
        let method = if is_won || finish.is_some() { loosest } else { Method::Other };
        Some(Self { winner: position.turn(), method, line: line.to_vec(), finish })
    }

    /// The line up to the move that decides it, after which the rest is plain.
    pub fn up_to_finish(&self) -> &[Cell] {
        let last = self.finish.and_then(|(cell, _)| self.line.iter().position(|&at| at == cell));
        last.map_or(&self.line, |last| &self.line[..=last])
    }
}

fn method(effect: &Effect) -> Method {
    if effect.makes.first().is_some_and(|made| made.kind >= PatternKind::Four) {
        Method::Fours
    } else if effect.makes_threat() || effect.blocks.iter().any(|blocked| blocked.kind.is_four()) {
        Method::Threats
    } else {
        Method::Other
    }
}

/// The first four that cannot be stopped or, if that grew out of a combination, the combination.
fn finish(attack: &[(Cell, Effect)]) -> Option<(Cell, Finish)> {
    for (index, (cell, effect)) in attack.iter().enumerate() {
        let Some(four) = effect.makes.first().filter(|made| made.kind.is_four()) else { continue };
        if four.kind == PatternKind::OpenFour {
            let prepared = attack[..index].iter().rev().find_map(|(cell, earlier)| {
                let (combination, parts) = earlier.combination()?;
                let grew =
                    parts.iter().any(|part| part.stones.iter().all(|s| four.stones.contains(s)));
                grew.then_some((*cell, Finish::Combination(combination)))
            });
            return prepared.or(Some((*cell, Finish::OpenFour)));
        }
        if let Some((Combination::DoubleFour, _)) = effect.combination() {
            return Some((*cell, Finish::Combination(Combination::DoubleFour)));
        }
        if four.answers.is_empty() {
            return Some((*cell, Finish::ForbiddenBlock(four.gains[0])));
        }
    }
    None
}
