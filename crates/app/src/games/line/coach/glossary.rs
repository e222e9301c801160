//! The dialog that explains all of the coach's terms, with a picture of each shape.

use gridwise_core::line::coach::shapes::Combination;
use gridwise_core::line::{Shape, Side};
use gridwise_core::{Cell, Grid};

use crate::games::Effect;
use crate::games::line::wording::coach::{Term, Terms};
use crate::platform::text::capitalised;
use crate::store::Settings;
use crate::ui::{Exhibit, Gallery, Look, OpenDialog, Picture, Tone};

const INTRO: &str = "On the board the coach highlights a shape, marks the points that answer it, and numbers the \
    moves of a line. \"Wins\" and \"loses\" are proven; a percentage is the engine's estimate.";

/// Where the two lines of a combination meet, with an empty point before it on each.
const CROSSING: Cell = Cell::new(1, 1);

pub(super) fn dialog(board: Shape, settings: &Settings) -> OpenDialog<Effect> {
    let (terms, look) = (Terms::new(board), Look::of(board, settings));
    let exhibit = |term| Exhibit {
        picture: match term {
            Term::Combination(combination) => Some(crossing(combination, board.k(), look)),
            _ => strip(&terms.example(term), look),
        },
        name: capitalised(terms.name(term)),
        meaning: terms.meaning(term),
    };
    OpenDialog::new("Glossary")
        .wide()
        .with_intro([Tone::Muted.paragraph(INTRO)])
        .with_gallery(Gallery::new(terms.all().map(exhibit)))
}

fn strip(example: &str, look: Look) -> Option<Picture> {
    let points = Vec::from_iter(example.chars().map(|point| point.to_string().parse().ok()));
    let width = u8::try_from(points.len()).ok().filter(|&width| width > 0)?;
    Some(Picture::new(look, Grid::from_fn(width, 1, |cell| points[usize::from(cell.column)])))
}

/// One stone in two lines, across and up. Each is an open three or a four that is blocked at its far end.
fn crossing(combination: Combination, k: u8, look: Look) -> Picture {
    let line =
        |stones: u8, end| [vec![None], vec![Some(Side::X); stones.into()], vec![end]].concat();
    let (four, three) = (line(k - 1, Some(Side::O)), line(k - 2, None));
    let (across, up) = match combination {
        Combination::FourThree => (&four, &three),
        Combination::DoubleThree => (&three, &three),
        Combination::DoubleFour => (&four, &four),
    };
    let stone = |Cell { column, row }| match (column == CROSSING.column, row == CROSSING.row) {
        (_, true) => across[usize::from(column)],
        (true, _) => up[usize::from(row)],
        _ => None,
    };
    let stones = Grid::from_fn(across.len() as u8, up.len() as u8, stone);
    Picture { look, stones, key_stone: Some(CROSSING) }
}
