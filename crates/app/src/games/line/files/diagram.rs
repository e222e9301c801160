//! A position as a numbered diagram in SVG, in black and white for print.

use std::collections::HashMap;

use gridwise_core::Cell;
use gridwise_core::line::record::{Annotation, Mark};
use gridwise_core::line::{Position, Side};

use super::history_of;
use crate::Result;
use crate::games::line::game::{LineOptions, annotations, board_of};
use crate::platform::text::{printable, shortened};
use crate::session::Kind;
use crate::store::{Saved, Settings};
use crate::ui::PieceBoard;

/// From one line of the board to the next. The margin is as wide.
const PITCH: i32 = 40;
const STONE: i32 = 19;

/// Of the position that a game stands on or, if that is an empty board, of the end of its line.
pub fn of(saved: &Saved) -> Result<String> {
    let mut history = history_of(saved)?;
    if history.game().to_setup().stones.is_empty() {
        history.jump(history.last_step());
    }
    let nodes = history.nodes_of(&saved.tree(LineOptions::read_move)?);
    let note = saved.notes.iter().find(|&(&place, _)| nodes.get(place) == Some(&history.node()));
    let note = note.map(|(_, note)| note);
    Ok(svg(history.game(), &annotations::parse(note.and_then(|note| note.annotation.as_ref()))?))
}

fn svg(position: &Position, annotation: &Annotation) -> String {
    let board = board_of(position, &Settings::default());
    let numbers: HashMap<_, _> = position.numbered_moves().collect();
    let (width, height) = (board.spots.width(), board.spots.height());
    let (right, bottom) = ((i32::from(width) + 2) * PITCH, (i32::from(height) + 2) * PITCH);
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {right} {bottom}" width="{right}" height="{bottom}" font-family="sans-serif" font-size="17" text-anchor="middle">"#
        ),
        format!(r#"<rect width="{right}" height="{bottom}" fill="white"/>"#),
    ];
    parts.extend(lattice(&board));
    for (cell, spot) in board.spots.iter() {
        let at = centre(cell, &board);
        let label = annotation.labels.get(&cell).map(|label| shortened(label, 4));
        let mark = annotation.marks.get(&cell);
        let (ground, ink) = match spot.stone {
            Some(Side::X) => ("black", "white"),
            Some(Side::O) | None => ("white", "black"),
        };
        if spot.stone.is_some() {
            parts.push(disc(at, STONE, ground, "black"));
        } else if label.is_some() || mark.is_some() {
            parts.push(disc(at, STONE - 4, ground, "none"));
        }
        let number = numbers.get(&cell).map(usize::to_string);
        parts.extend(match (label, mark) {
            (None, Some(&mark)) => Some(shape(at, mark, ink)),
            (label, _) => label.or(number).map(|words| text(at, &words, ink)),
        });
    }
    parts.join("\n") + "\n</svg>\n"
}

fn lattice(board: &PieceBoard) -> Vec<String> {
    let (right, top) = (board.spots.width() - 1, board.spots.height() - 1);
    let point = |column, row| centre(Cell::new(column, row), board);
    let line = |(x1, y1), (x2, y2)| format!(r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="black"/>"#);
    let mut parts = Vec::new();
    for column in 0..=right {
        let (x, y) = point(column, 0);
        parts.push(line((x, y), point(column, top)));
        parts.push(text((x, y + PITCH), &PieceBoard::column_name(column).to_string(), "gray"));
    }
    for row in 0..=top {
        let (x, y) = point(0, row);
        parts.push(line((x, y), point(right, row)));
        parts.push(text((x - PITCH, y), &(row + 1).to_string(), "gray"));
    }
    let stars = board.spots.cells().filter(|&cell| board.is_star_point(cell));
    parts.extend(stars.map(|cell| disc(centre(cell, board), 3, "black", "none")));
    parts
}

fn centre(cell: Cell, board: &PieceBoard) -> (i32, i32) {
    let from_top = board.spots.height() - 1 - cell.row;
    (i32::from(cell.column) * PITCH + PITCH * 3 / 2, i32::from(from_top) * PITCH + PITCH * 3 / 2)
}

fn disc((x, y): (i32, i32), radius: i32, fill: &str, stroke: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}"/>"#)
}

fn shape((x, y): (i32, i32), mark: Mark, ink: &str) -> String {
    let outline = match mark {
        Mark::Triangle => "m0-11 10 18h-20z",
        Mark::Square => "m-9-9h18v18h-18z",
        Mark::Circle => "m-10 0a10 10 0 0 0 20 0a10 10 0 0 0-20 0",
        Mark::Cross => "m-8-8 16 16m0-16-16 16",
    };
    format!(r#"<path d="M{x} {y}{outline}" fill="none" stroke="{ink}" stroke-width="2"/>"#)
}

fn text((x, y): (i32, i32), words: &str, ink: &str) -> String {
    let words = printable(words).replace(['\u{fffe}', '\u{ffff}'], "");
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(r#"<text x="{x}" y="{y}" dy="6" fill="{ink}">{words}</text>"#)
}
