//! The figures that look alike on cells and on points: bands under the pieces, and steps, diamonds and rings over them.

use gridwise_app::ui::{Figure, Look, Palette, PieceBoard, Rgb, Shape};
use gridwise_core::line::Side;
use macroquad::prelude::{Vec2, vec2};

use super::lattice::Lattice;
use crate::paint::{Align, Font, Paint, Painter, centred};

/// A band joins stones across any gap.
pub fn draw_bands(painter: &Painter, lattice: &Lattice, board: &PieceBoard) {
    for shape in board.shapes() {
        if let Figure::Band(to) = shape.figure {
            let paint = Paint(colour(painter, board.look, shape), 0.4);
            painter.line(
                lattice.centre(shape.cell),
                lattice.centre(to),
                lattice.pitch * 0.62,
                paint,
            );
        }
    }
}

/// What lies over the stones.
pub fn draw(painter: &mut Painter, lattice: &Lattice, board: &PieceBoard) {
    let (look, pitch) = (board.look, lattice.pitch);
    for shape in board.shapes() {
        let (spot, centre) = (board.at(shape.cell), lattice.centre(shape.cell));
        let colour = colour(painter, look, shape);
        match shape.figure {
            Figure::Diamond if !spot.has_badge() => {
                draw_diamond(painter, centre, pitch * 0.17, colour)
            }
            Figure::Step { side, number } => {
                draw_step(painter, centre, pitch * 0.42, side, number, look)
            }
            // A ghost has a ring of its own.
            Figure::Ring if spot.ghost().is_some() => {}
            Figure::Ring if look == Look::Stones => {
                painter.ring(centre, pitch * 0.47, pitch * 0.08, 1.0, colour)
            }
            Figure::Ring => {
                painter.outline(lattice.square(shape.cell, 0.94), pitch * 0.1, 2.0, colour)
            }
            _ => {}
        }
    }
}

fn colour(painter: &Painter, look: Look, shape: &Shape) -> Rgb {
    match look {
        Look::Stones => shape.brush.map_or(Palette::ON_WOOD.o, |it| Palette::ON_WOOD.tone(it)),
        Look::Marks => shape.brush.map_or(painter.palette.coach, |it| painter.palette.tone(it)),
    }
}

/// Flat and smaller than a stone, so that it is never taken for one.
fn draw_step(
    painter: &mut Painter,
    centre: Vec2,
    radius: f32,
    side: Side,
    number: usize,
    look: Look,
) {
    let palette = painter.palette;
    let (ground, ink) = match look {
        Look::Stones => (palette.wood.mix(Palette::stone(side), 0.6), Palette::stone(!side)),
        Look::Marks => (palette.raised.mix(palette.side(side), 0.3), palette.text),
    };
    painter.disc(centre, radius, ground);
    let area = centred(centre, 2.0 * radius, 2.0 * radius);
    painter.text(area, Align::Centre, &number.to_string(), Font::bold(radius), ink);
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
