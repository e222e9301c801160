//! What tells a move from the better one, in words. The proofs and the blocks are worded with the moves themselves.

use gridwise_core::Cell;
use gridwise_core::line::coach::shapes::{Finish, Pattern};
use gridwise_core::line::coach::{Crossing, Difference, Grade};

use super::deed::material;
use super::remark::Writer;
use super::terms::{number, with_article};

/// The weightiest difference in quiet play; none if none was found.
pub(super) fn quiet(grade: &Grade, is_same_block: bool, writer: &mut Writer) -> Option<String> {
    let cells = [grade.played.cell, grade.better.as_ref()?.cell];
    grade.differences.iter().find_map(|it| sentence(it, cells, is_same_block, writer))
}

/// That the move is a wasted four or three, if it is.
pub(super) fn waste(grade: &Grade, writer: &mut Writer) -> Option<String> {
    let (shape, cell) = (wasted(grade)?, grade.played.cell);
    let (name, answers) = (writer.pattern(shape), writer.points(&shape.answers));
    let opponent = writer.voice.opponent();
    Some(format!(
        "{cell} is a wasted {name}: {opponent} just blocks at {answers}, and nothing is gained."
    ))
}

pub(super) fn wasted(grade: &Grade) -> Option<&Pattern> {
    grade.differences.iter().find_map(|it| match it {
        Difference::Wasted { shape } => Some(shape),
        _ => None,
    })
}

/// That the move is far from all stones, if it is.
pub(super) fn straying(grade: &Grade, writer: &Writer) -> Option<String> {
    let (cell, opponent) = (grade.played.cell, writer.voice.opponent());
    let is_far =
        |it: &Difference| matches!(it, Difference::Distance { played: Difference::FAR.., .. });
    let text = format!("{cell} is far from the fight, so {opponent} gets a free move.");
    grade.differences.iter().any(is_far).then_some(text)
}

fn sentence(
    difference: &Difference,
    [played, better]: [Cell; 2],
    is_same_block: bool,
    writer: &mut Writer,
) -> Option<String> {
    let (mover, opponent) = (writer.voice.mover(), writer.voice.opponent());
    let both = if is_same_block { "Both block it, but " } else { "" };
    Some(match difference {
        Difference::Win | Difference::Block { .. } | Difference::Defence => return None,
        Difference::Wasted { .. } => format!("Save it for later, and play {better}."),
        Difference::Distance { played: Difference::FAR.., .. } => format!("{better} stays close."),
        Difference::Distance { .. } => format!("{played} stands apart, and {better} stays close."),
        Difference::Guard(crossing) => {
            format!(
                "{played} leaves {opponent} {}, and {better} stops that.",
                fork(crossing, writer)
            )
        }
        Difference::Crossing(crossing) => {
            format!(
                "{both}{better} sets up {}, where two of {mover}'s lines meet.",
                fork(crossing, writer)
            )
        }
        Difference::Initiative { shape } => {
            let keeps = writer.either("keeps the initiative", "attacks first");
            format!("{both}{better} {keeps}: it makes {}.", with_article(&writer.pattern(shape)))
        }
        Difference::Attack { point, shape } => {
            let (shape, point) = (with_article(&writer.kind(shape)), writer.points(&[*point]));
            format!(
                "{opponent} can now attack with {shape} at {point}, and {better} prevents that."
            )
        }
        Difference::Reserve { .. } => {
            format!("{played} attacks at once, and {better} waits with that.")
        }
        Difference::Building { shapes, played: 0 } => {
            format!("{both}{better} builds more: it makes {}.", material(shapes, writer)?)
        }
        Difference::Building { shapes, played: fewer } => {
            let (more, fewer) = (lines(shapes, writer), number(*fewer));
            format!("{both}{better} builds on {more} lines at once, and {played} on only {fewer}.")
        }
        Difference::Spoiling { shapes, played: 0 } => {
            format!("{better} gets in {opponent}'s way: it blocks {}.", material(shapes, writer)?)
        }
        Difference::Spoiling { shapes, played: fewer } => {
            let (more, fewer) = (lines(shapes, writer), number(*fewer));
            format!("{better} spoils {more} of {opponent}'s lines, and {played} only {fewer}.")
        }
        Difference::Room { played: less, better: more } => {
            let is_first = writer.voice.position.to_setup().stones.is_empty();
            let advice = if is_first { " Start near the centre." } else { "" };
            format!(
                "{played} lies in {}, and {better} in {more}.{advice}",
                writer.possible_lines(*less)
            )
        }
    })
}

/// "a four-three at k7".
fn fork(Crossing { point, combination, lines }: &Crossing, writer: &mut Writer) -> String {
    writer.markup.shapes.extend(lines.clone());
    writer.blow((*point, Finish::Combination(*combination)))
}

/// How many there are, as a word.
fn lines(shapes: &[Pattern], writer: &mut Writer) -> String {
    writer.markup.shapes.extend(shapes.iter().map(|shape| shape.stones.clone()));
    number(shapes.len())
}
