//! What a puzzle is about, read off its solution.

use super::{Aim, Puzzle};
use crate::Cell;
use crate::line::coach::shapes::{Combination, Effect, PatternKind, patterns};
use crate::line::notation::Unreadable;
use crate::line::{Position, Side};

/// The idea of a puzzle, from the simplest on.
#[derive(strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = Unreadable, parse_err_fn = Unreadable::of)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Theme {
    /// Complete a line, or make an open four.
    Win,
    /// Answer a four or an open three.
    Block,
    /// Make two threats of one kind with one stone.
    Fork,
    /// Make a four and an open three with one stone.
    FourThree,
    /// Win by fours alone (VCF).
    Fours,
    /// Win by threes and fours (VCT).
    Threats,
    /// Find the one move that does not lose.
    Defence,
    /// In renju, make a four that Black may not block.
    Trap,
    /// In renju, play Black when the natural move is forbidden, or a forbidden point is about to be used.
    Forbidden,
}

impl Theme {
    /// From the simplest on.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The theme that the solution shows. Whether a forbidden point is the trouble cannot be told from that.
    pub fn of(puzzle: &Puzzle) -> Self {
        let threats = patterns(&puzzle.start, !puzzle.start.turn());
        match puzzle.goal.aim {
            Aim::Win => of_win(&puzzle.start, &puzzle.solution),
            Aim::Hold if puzzle.goal.within > Some(2) => Self::Defence,
            Aim::Hold if threats.iter().any(|pattern| pattern.kind.is_threat()) => Self::Block,
            Aim::Hold => Self::Defence,
        }
    }
}

fn of_win(start: &Position, solution: &[Cell]) -> Theme {
    let mut position = start.clone();
    let attack = Effect::along(&mut position, solution).unwrap_or_default();
    let Some(((_, last), lead_up)) = attack.split_last() else { return Theme::Threats };
    if position.winning_lines().is_empty() {
        return if is_trapped(&position, last) { Theme::Trap } else { Theme::Threats };
    }
    let combination = attack[0].1.combination().map(|(combination, _)| combination);
    match (lead_up.len(), combination) {
        (1, Some(Combination::DoubleFour)) | (2, Some(Combination::DoubleThree)) => Theme::Fork,
        (0 | 1, _) => Theme::Win,
        (2, Some(Combination::FourThree)) => Theme::FourThree,
        _ if lead_up.iter().all(|(_, effect)| effect.makes_four()) => Theme::Fours,
        _ => Theme::Threats,
    }
}

fn is_trapped(position: &Position, last: &Effect) -> bool {
    let fours = last.makes.iter().filter(|pattern| pattern.kind == PatternKind::Four);
    let mut blocks = fours.flat_map(|four| &four.gains);
    position.turn() == Side::X && blocks.any(|&block| position.ban(block, Side::X).is_some())
}
