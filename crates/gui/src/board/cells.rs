//! A board of X and O in cells.

use gridwise_app::Action;
use gridwise_app::ui::{Change, Figure, Look, MarkedSpot, Motion, PieceBoard, Tone};
use gridwise_core::Cell;
use gridwise_core::line::Side;
use macroquad::prelude::{Rect, vec2};

use super::lattice::Lattice;
use super::{ghost_side, hovered_piece, markup, notes, sparks};
use crate::paint::{Align, Font, Paint, Painter, inset};

/// How much of the pitch a cell takes; the rest is the gap.
const FILL: f32 = 0.94;
/// A mark's radius, in widths of its cell.
const MARK: f32 = 0.3;

pub fn draw(painter: &mut Painter, area: Rect, board: &PieceBoard, motion: &Motion) {
    let lattice = Lattice::new(area, board, (FILL - 1.0) / 2.0);
    lattice.draw_axes(painter, board);
    // Under the cells, so that it joins them and strikes no mark out.
    for ((first, ..), ([from, to], brush)) in board.lines().zip(lattice.sweeps(board, motion)) {
        let tone = brush.or(board.spots[first].stone.map(Tone::Side)).unwrap_or_default();
        painter.line(from, to, lattice.pitch * 0.2, painter.palette.tone(tone));
    }
    for cell in board.spots.cells() {
        let is_pointed_at = painter.target(lattice.square(cell, 1.0), Action::touch(cell));
        draw_cell(painter, lattice.square(cell, FILL), board, cell, is_pointed_at, motion);
    }
    notes::draw(painter, &lattice, board);
    markup::draw(painter, &lattice, board);
    sparks::draw(painter, &lattice, board, motion);
}

fn draw_cell(
    painter: &mut Painter,
    area: Rect,
    board: &PieceBoard,
    cell: Cell,
    is_pointed_at: bool,
    motion: &Motion,
) {
    let (palette, spot) = (painter.palette, board.at(cell));
    let (corner, stroke) = corner_and_stroke(area);
    let progress = motion.progress(Change::Cell(cell));
    if let Some(side) = spot.stone {
        let swept = board.lines().next().map_or(0.0, |_| motion.progress(Change::WinningLine));
        // The winning cells are lit, with their marks cut out, and the others fade.
        let (glow, fade) = if spot.line().is_some() { (swept, 0.0) } else { (0.0, 0.5 * swept) };
        let ground = palette
            .raised
            .mix(palette.tint(side, Look::Marks), progress)
            .mix(palette.side(side), glow);
        painter.fill(area, corner, ground);
        painter.mark(
            side,
            area.center(),
            area.w * MARK,
            progress,
            palette.side(side).mix(ground, fade).mix(palette.background, glow),
        );
    } else {
        draw_empty(painter, area, spot, hovered_piece(board, cell, is_pointed_at));
    }
    if let Some(number) = spot.number {
        let (font, margin) = (Font::regular((area.w * 0.28).min(14.0)), area.w * 0.07);
        let place = Rect::new(area.x + margin * 1.2, area.y + margin, area.w, font.size * 1.2);
        painter.text(place, Align::Left, &number.to_string(), font, palette.muted);
    }
    draw_shapes(painter, area, spot, progress);
    if board.cursor == Some(cell) {
        painter.outline(inset(area, -stroke, -stroke), corner + stroke, stroke, palette.text);
    }
}

fn corner_and_stroke(cell: Rect) -> (f32, f32) {
    (cell.w * 0.11, (cell.w * 0.016).max(1.5))
}

fn draw_empty(painter: &Painter, area: Rect, spot: MarkedSpot, hovered_piece: Option<Side>) {
    let palette = painter.palette;
    let ground = palette.raised.mix(palette.text, if hovered_piece.is_some() { 0.04 } else { 0.0 });
    painter.fill(area, corner_and_stroke(area).0, ground);
    if let Some(side) = ghost_side(spot).or(hovered_piece) {
        let (lift, size) = if spot.has_badge() { (0.06, 0.75) } else { (0.0, 1.0) };
        let (centre, ink) =
            (area.center() - vec2(0.0, area.h * lift), ground.mix(palette.side(side), 0.3));
        painter.mark(side, centre, area.w * MARK * size, 1.0, ink);
    }
}

/// A dot would be lost in an X, so here it is an outline.
fn draw_shapes(painter: &mut Painter, area: Rect, spot: MarkedSpot, progress: f32) {
    let (palette, (corner, stroke)) = (painter.palette, corner_and_stroke(area));
    for shape in spot.shapes {
        let ink = |usual| palette.tone(shape.brush.unwrap_or(usual));
        match &shape.figure {
            Figure::Dot => {
                let ink = ink(spot.stone.map_or(Tone::Plain, Tone::Side));
                painter.outline(area, corner, stroke, Paint(ink, progress));
            }
            Figure::Ghost(_) => painter.outline(area, corner, stroke, ink(Tone::Coach)),
            Figure::Cross => {
                painter.text(area, Align::Centre, "!", Font::bold(area.w * 0.55), ink(Tone::Bad))
            }
            Figure::Badge { long, .. } if area.w > 90.0 => {
                let row = Rect { y: area.y + area.h * 0.74, h: area.h * 0.2, ..area };
                let font = Font::bold((area.w * 0.125).min(16.0));
                painter.text(row, Align::Centre, long, font, ink(Tone::Plain));
            }
            Figure::Badge { short, .. } => {
                let font = Font::bold((area.w * 0.36).min(18.0));
                painter.text(area, Align::Centre, short, font, ink(Tone::Plain));
            }
            _ => {}
        }
    }
}
