//! A wooden board with black and white stones on its intersections.

use gridwise_app::Action;
use gridwise_app::ui::{Change, Figure, MarkedSpot, Motion, Palette, PieceBoard, Rgb, Tone};
use gridwise_core::Cell;
use gridwise_core::line::Side;
use macroquad::prelude::{Rect, Vec2, vec2};

use super::lattice::Lattice;
use super::{ghost_side, hovered_piece, markup, notes, sparks};
use crate::paint::{Align, Font, Paint, Painter, centred, eased};

const INK: &Palette = &Palette::ON_WOOD;
const STONE: f32 = 0.465;

pub fn draw(painter: &mut Painter, area: Rect, board: &PieceBoard, motion: &Motion) {
    let lattice = Lattice::new(area, board, 0.15);
    lattice.draw_axes(painter, board);
    draw_wood(painter, &lattice, board);
    markup::draw_bands(painter, &lattice, board);
    let radius = lattice.pitch * STONE;
    // Under the stones, so that it strikes no number out.
    for ([from, to], brush) in lattice.sweeps(board, motion) {
        let colour = brush.map_or(Rgb(0xe5, 0x3e, 0x2a), |brush| INK.tone(brush));
        painter.line(from, to, radius * 2.5, Paint(colour, 0.92));
    }
    for cell in board.spots.cells() {
        let spot = board.at(cell);
        let is_pointed_at = painter.target(lattice.square(cell, 1.0), Action::touch(cell));
        let hovered_piece = hovered_piece(board, cell, is_pointed_at);
        match spot.stone {
            Some(side) => draw_stone(
                painter,
                lattice.centre(cell),
                radius,
                side,
                spot,
                motion.progress(Change::Cell(cell)),
            ),
            None => draw_point(painter, lattice.centre(cell), radius, spot, hovered_piece),
        }
    }
    notes::draw(painter, &lattice, board);
    markup::draw(painter, &lattice, board);
    sparks::draw(painter, &lattice, board, motion);
    if let Some(cell) = board.cursor {
        painter.outline(lattice.square(cell, 1.08), radius * 0.4, 2.0, INK.o);
    }
}

fn draw_wood(painter: &Painter, lattice: &Lattice, board: &PieceBoard) {
    painter.fill(lattice.area, 14.0, painter.palette.wood);
    let lines = painter.palette.wood.mix(INK.muted, 0.75);
    let (right, top) = (board.spots.width() - 1, board.spots.height() - 1);
    let point = |column, row| lattice.centre(Cell::new(column, row));
    for column in 0..=right {
        painter.rule(point(column, 0), point(column, top), lines);
    }
    for row in 0..=top {
        painter.rule(point(0, row), point(right, row), lines);
    }
    for cell in board.spots.cells().filter(|&cell| board.is_star_point(cell)) {
        painter.disc(lattice.centre(cell), lattice.pitch * 0.09, lines);
    }
}

fn draw_stone(
    painter: &mut Painter,
    centre: Vec2,
    radius: f32,
    side: Side,
    spot: MarkedSpot,
    progress: f32,
) {
    let settled = eased(progress);
    painter.disc(
        centre + radius * vec2(0.05, 0.1),
        radius,
        Paint(Rgb(0x40, 0x28, 0x00), 0.35 * settled),
    );
    painter.stone(side, centre, radius * (1.2 - 0.2 * settled), settled);
    let dot = spot.dot().map(|dot| Palette::on_stone(side).tone(dot.brush.unwrap_or(Tone::Bad)));
    let ink = dot.unwrap_or(Palette::stone(!side));
    match spot.number {
        Some(number) => {
            let font = Font {
                size: radius * if number < 100 { 0.85 } else { 0.72 },
                is_bold: dot.is_some(),
            };
            painter.text(
                around(centre, radius),
                Align::Centre,
                &number.to_string(),
                font,
                Paint(ink, settled),
            );
        }
        None if dot.is_some() => painter.disc(centre, radius * 0.24, Paint(ink, settled)),
        None => {}
    }
}

fn draw_point(
    painter: &mut Painter,
    centre: Vec2,
    radius: f32,
    spot: MarkedSpot,
    hovered_piece: Option<Side>,
) {
    for shape in spot.shapes {
        match &shape.figure {
            Figure::Cross => painter.mark(
                Side::X,
                centre,
                radius * 0.55,
                1.0,
                INK.tone(shape.brush.unwrap_or(Tone::Bad)),
            ),
            Figure::Badge { short, .. } => draw_badge(painter, centre, radius, short, shape.brush),
            _ => {}
        }
    }
    if let Some(side) = ghost_side(spot).or(hovered_piece)
        && !spot.has_badge()
    {
        painter.stone(side, centre, radius, 0.45);
    }
    if let Some(ghost) = spot.ghost() {
        painter.ring(
            centre,
            radius * 1.05,
            radius * 0.16,
            1.0,
            INK.tone(ghost.brush.unwrap_or(Tone::Good)),
        );
    }
}

/// Solid if it is good or bad, and pale otherwise.
fn draw_badge(painter: &mut Painter, centre: Vec2, radius: f32, text: &str, brush: Option<Tone>) {
    let (ground, ink) = match brush {
        Some(tone @ (Tone::Good | Tone::Bad)) => (INK.tone(tone), Palette::WHITE_STONE),
        _ => (painter.palette.wood.mix(Palette::WHITE_STONE, 0.5), INK.text),
    };
    painter.fill(centred(centre, radius * 1.9, radius * 1.3), radius * 0.4, ground);
    painter.text(around(centre, radius), Align::Centre, text, Font::bold(radius * 0.72), ink);
}

fn around(centre: Vec2, radius: f32) -> Rect {
    centred(centre, 2.0 * radius, 2.0 * radius)
}
