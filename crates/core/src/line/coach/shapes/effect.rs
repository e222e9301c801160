//! What one move does to the patterns on the board.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::PatternKind::Four;
use super::scan::with_lesser;
use super::{Pattern, patterns};
use crate::line::{Position, Side};
use crate::{Cell, Game};

/// What a move makes, answers and leaves. Each list has the strongest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Effect {
    /// The mover's patterns that the new stone is part of.
    pub makes: Vec<Pattern>,
    /// The opponent's patterns that it answers, as they were before it.
    pub blocks: Vec<Pattern>,
    /// The opponent's fours and open threes that still stand after it.
    pub leaves: Vec<Pattern>,
}

/// Two threats made with one stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Combination {
    /// Two open threes, on different lines.
    DoubleThree,
    /// A four and an open three.
    FourThree,
    /// Two fours, which may lie on one line.
    DoubleFour,
}

impl Effect {
    /// Of the move to `cell` by the side whose turn it is; none if that is illegal.
    pub fn of(position: &Position, cell: Cell) -> Option<Self> {
        Self::among(patterns, position, cell)
    }

    /// With one pattern for each line that the move builds on or spoils, even if a stronger one overlaps it there.
    pub(crate) fn by_line(position: &Position, cell: Cell) -> Option<Self> {
        let Self { makes, blocks, leaves } = Self::among(with_lesser, position, cell)?;
        let [makes, blocks] =
            [makes, blocks].map(|all| all.into_iter().unique_by(Pattern::direction).collect());
        Some(Self { makes, blocks, leaves })
    }

    fn among(
        patterns: fn(&Position, Side) -> Vec<Pattern>,
        position: &Position,
        cell: Cell,
    ) -> Option<Self> {
        let (mover, after) = (position.turn(), position.with_move(cell).ok()?);
        let mut makes = patterns(&after, mover);
        makes.retain(|pattern| pattern.stones.contains(&cell));
        let mut blocks = patterns(position, !mover);
        blocks.retain(|pattern| pattern.answers.contains(&cell));
        let mut leaves =
            if after.ending().is_none() { patterns(&after, !mover) } else { Vec::new() };
        leaves.retain(|pattern| pattern.kind.is_threat());
        Some(Self { makes, blocks, leaves })
    }

    /// Plays `line`, and gives each move of the side that starts it, with its effect. None if a move is illegal.
    pub(crate) fn along(position: &mut Position, line: &[Cell]) -> Option<Vec<(Cell, Self)>> {
        let (attacker, mut attack) = (position.turn(), Vec::new());
        for &cell in line {
            if position.turn() == attacker {
                attack.push((cell, Self::of(position, cell)?));
            }
            position.play(&cell).ok()?;
        }
        Some(attack)
    }

    /// Whether the move makes a four, open or not.
    pub fn makes_four(&self) -> bool {
        self.makes.iter().any(|pattern| pattern.kind.is_four())
    }

    /// Whether the move makes a four or an open three.
    pub fn makes_threat(&self) -> bool {
        self.makes.iter().any(|pattern| pattern.kind.is_threat())
    }

    /// The combination that the move makes, with its two patterns. An open four or a five needs no partner.
    pub fn combination(&self) -> Option<(Combination, [&Pattern; 2])> {
        let (first, rest) = self.makes.split_first()?;
        let second = rest
            .iter()
            .find(|other| other.kind == Four || other.direction() != first.direction())?;
        let combination = match (first.kind, second.kind) {
            (Four, Four) => Combination::DoubleFour,
            (Four, three) if three.is_open_three() => Combination::FourThree,
            (one, other) if one.is_open_three() && other.is_open_three() => {
                Combination::DoubleThree
            }
            _ => return None,
        };
        Some((combination, [first, second]))
    }
}
