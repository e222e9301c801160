//! What a screen reader says for the things that are told by a place, a colour or a sign.

use gridwise_core::Cell;
use gridwise_core::line::Side;
use gridwise_core::word::Mark;

use super::{Look, MarkedSpot, Tile};

pub fn spot(cell: Cell, spot: MarkedSpot, look: Look) -> String {
    let content = match (spot.stone, look) {
        (None, _) => "empty",
        (Some(Side::X), Look::Marks) => "X",
        (Some(Side::O), Look::Marks) => "O",
        (Some(Side::X), Look::Stones) => "black",
        (Some(Side::O), Look::Stones) => "white",
    };
    let mut parts = vec![cell.to_string(), content.into()];
    parts.extend(spot.stone.and(spot.number).map(|number| format!("move {number}")));
    parts.extend(spot.shapes.iter().map(|it| it.name.clone()).filter(|name| !name.is_empty()));
    parts.join(", ")
}

pub fn tile(cell: Cell, tile: Tile) -> String {
    let content = tile.letter.map_or("empty".into(), |it| letter(&it.to_string(), tile.mark));
    format!("Row {}, letter {}, {content}", cell.row + 1, cell.column + 1)
}

pub fn letter(letter: &str, mark: Option<Mark>) -> String {
    match mark {
        None => label(letter).into(),
        Some(Mark::Right) => format!("{letter}, in the right place"),
        Some(Mark::Elsewhere) => format!("{letter}, elsewhere in the word"),
        Some(Mark::Absent) => format!("{letter}, absent"),
    }
}

/// Words stand for themselves.
pub fn label(label: &str) -> &str {
    match label {
        "<<" => "Previous page",
        ">>" => "Next page",
        "!!" => "Brilliant",
        "!" => "Good",
        "!?" => "Interesting",
        "?!" => "Doubtful",
        "?" => "Bad",
        "??" => "Blunder",
        words => words,
    }
}
