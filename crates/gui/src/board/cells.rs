//! A board of X and O in cells.

use gridwise_app::Action;
use gridwise_app::ui::{Change, Label, Look, Motion, PieceBoard, Spot};
use gridwise_core::Cell;
use macroquad::prelude::{Rect, Vec2, vec2};

use super::lattice::Lattice;
use super::{hovering, markup, notes};
use crate::paint::{Align, Font, Paint, Painter, inset};

/// How much of the pitch a cell takes; the rest is the gap.
const FILL: f32 = 0.94;

pub fn draw(painter: &mut Painter, area: Rect, board: &PieceBoard, motion: &Motion) {
    let lattice = Lattice::new(area, board, (FILL - 1.0) / 2.0);
    lattice.draw_axes(painter, board);
    for cell in board.spots.cells() {
        let is_pointed_at = painter.target(lattice.square(cell, 1.0), Action::touch(cell));
        draw_cell(painter, lattice.square(cell, FILL), board, cell, is_pointed_at, motion);
    }
    notes::draw(painter, &lattice, board);
    markup::draw(painter, &lattice, board);
    for ends in lattice.sweeps(board, motion) {
        link_marks(painter, ends, lattice.pitch);
    }
}

/// The winning line runs only between the marks, so that it strikes none out.
fn link_marks(painter: &Painter, [from, to]: [Vec2; 2], pitch: f32) {
    const CLEAR: f32 = 0.36;
    let cells = (to - from).abs().max_element() / pitch;
    for cell in 0..(cells - CLEAR).ceil() as u8 {
        let ends = [CLEAR, 1.0 - CLEAR].map(|share| (f32::from(cell) + share).min(cells));
        let [start, end] = ends.map(|along| from.lerp(to, along / cells));
        painter.line(start, end, (pitch * 0.045).max(3.0), Paint(painter.palette.text, 0.92));
    }
}

fn draw_cell(
    painter: &mut Painter,
    area: Rect,
    board: &PieceBoard,
    cell: Cell,
    is_pointed_at: bool,
    motion: &Motion,
) {
    let (palette, spot) = (painter.palette, &board.spots[cell]);
    let (corner, radius, stroke) = (area.w * 0.11, area.w * 0.3, (area.w * 0.016).max(1.5));
    if let Some(side) = spot.stone {
        let progress = motion.progress(Change::Cell(cell));
        let swept =
            if board.winning_lines.is_empty() { 0.0 } else { motion.progress(Change::WinningLine) };
        let (glow, fade) = if spot.is_winning { (0.2 * swept, 0.0) } else { (0.0, 0.5 * swept) };
        let ground = palette
            .raised
            .mix(palette.tint(side, Look::Marks), progress)
            .mix(palette.side(side), glow);
        painter.fill(area, corner, ground);
        painter.mark(side, area.center(), radius, progress, palette.side(side).mix(ground, fade));
        if spot.is_last {
            painter.outline(area, corner, stroke, Paint(palette.side(side), progress));
        }
    } else {
        let hovering = hovering(board, cell, is_pointed_at);
        let ground = palette.raised.mix(palette.text, if hovering.is_some() { 0.04 } else { 0.0 });
        painter.fill(area, corner, ground);
        if let Some(side) = spot.ghost.or(hovering) {
            let (lift, size) = if spot.label.is_some() { (0.06, 0.75) } else { (0.0, 1.0) };
            painter.mark(
                side,
                area.center() - vec2(0.0, area.h * lift),
                radius * size,
                1.0,
                ground.mix(palette.side(side), 0.3),
            );
        }
        if spot.ghost.is_some() {
            painter.outline(area, corner, stroke, palette.coach);
        }
    }
    draw_notes(painter, area, spot);
    if board.cursor == Some(cell) {
        painter.outline(inset(area, -stroke, -stroke), corner + stroke, stroke, palette.text);
    }
}

fn draw_notes(painter: &mut Painter, area: Rect, spot: &Spot) {
    let palette = painter.palette;
    if let Some(number) = spot.number {
        let font = Font::regular((area.w * 0.28).min(14.0));
        let margin = area.w * 0.07;
        painter.text(
            Rect::new(area.x + margin * 1.2, area.y + margin, area.w, font.size * 1.2),
            Align::Left,
            &number.to_string(),
            font,
            palette.muted,
        );
    }
    if spot.is_forbidden {
        painter.text(area, Align::Centre, "!", Font::bold(area.w * 0.55), palette.bad);
    }
    match &spot.label {
        Some(Label { long, tone, .. }) if area.w > 90.0 => {
            let row = Rect { y: area.y + area.h * 0.74, h: area.h * 0.2, ..area };
            painter.text(
                row,
                Align::Centre,
                long,
                Font::bold((area.w * 0.125).min(16.0)),
                palette.tone(*tone),
            );
        }
        Some(Label { short, tone, .. }) => painter.text(
            area,
            Align::Centre,
            short,
            Font::bold((area.w * 0.36).min(18.0)),
            palette.tone(*tone),
        ),
        None => {}
    }
}
