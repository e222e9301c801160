//! The coach's marks: shapes, their key points, and lines of ghost stones.

use gridwise_app::ui::{LineStep, Look, Palette, PieceBoard, Rgb};
use macroquad::prelude::{Vec2, vec2};

use super::lattice::Lattice;
use crate::paint::{Align, Font, Paint, Painter, centred};

/// A band under each shape, which joins its stones across any gap.
pub fn draw_bands(painter: &Painter, lattice: &Lattice, board: &PieceBoard) {
    let paint = Paint(colour(painter, board), 0.4);
    for &(first, last) in &board.shapes {
        painter.line(lattice.centre(first), lattice.centre(last), lattice.pitch * 0.62, paint);
    }
}

/// What lies over the stones.
pub fn draw(painter: &mut Painter, lattice: &Lattice, board: &PieceBoard) {
    let (colour, pitch) = (colour(painter, board), lattice.pitch);
    for (cell, spot) in board.spots.iter() {
        let centre = lattice.centre(cell);
        if let Some(step) = spot.step {
            draw_step(painter, centre, pitch * 0.42, step, board.look);
        } else if spot.is_key_point && spot.label.is_none() {
            draw_diamond(painter, centre, pitch * 0.17, colour);
        }
        if spot.is_in_shape && spot.ghost.is_none() {
            match board.look {
                Look::Stones => painter.ring(centre, pitch * 0.47, pitch * 0.08, 1.0, colour),
                Look::Marks => {
                    painter.outline(lattice.square(cell, 0.94), pitch * 0.1, 2.0, colour)
                }
            }
        }
    }
}

fn colour(painter: &Painter, board: &PieceBoard) -> Rgb {
    if board.look == Look::Stones { Palette::ON_WOOD.o } else { painter.palette.coach }
}

/// Flat and smaller than a stone, so that it is never taken for one.
fn draw_step(painter: &mut Painter, centre: Vec2, radius: f32, step: LineStep, look: Look) {
    let palette = painter.palette;
    let (ground, ink) = match look {
        Look::Stones => {
            (palette.wood.mix(Palette::stone(step.side), 0.6), Palette::stone(!step.side))
        }
        Look::Marks => (palette.raised.mix(palette.side(step.side), 0.3), palette.text),
    };
    painter.disc(centre, radius, ground);
    let area = centred(centre, 2.0 * radius, 2.0 * radius);
    painter.text(area, Align::Centre, &step.number.to_string(), Font::bold(radius), ink);
}

fn draw_diamond(painter: &Painter, centre: Vec2, radius: f32, colour: Rgb) {
    let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)]
        .map(|corner| centre + corner * radius);
    for (index, &corner) in corners.iter().enumerate() {
        let next = corners[(index + 1) % corners.len()];
        painter.triangle([centre, corner, next], colour);
        painter.line(corner, next, 2.0, colour);
    }
}
