//! What a study writes on the board: labels, marks, and the letters of its variations.

use gridwise_app::ui::{Figure, Look, Note, Palette, PieceBoard, Rgb, Spot};
use gridwise_core::line::record::Mark;
use macroquad::prelude::{Vec2, vec2};

use super::lattice::Lattice;
use crate::paint::{Align, Font, Painter, centred};

pub fn draw(painter: &mut Painter, lattice: &Lattice, board: &PieceBoard) {
    let radius = lattice.pitch.min(90.0) * 0.42;
    for shape in board.shapes() {
        let Figure::Note(note) = &shape.figure else { continue };
        let centre = lattice.centre(shape.cell);
        let (ground, ink) = colours(painter.palette, board.look, &board.spots[shape.cell]);
        let palette = if board.look == Look::Stones { &Palette::ON_WOOD } else { painter.palette };
        let brush = shape.brush.map(|brush| palette.tone(brush));
        let ink = brush.unwrap_or(ink);
        painter.disc(centre, radius * 0.9, ground);
        match note {
            Note::Mark(mark) => draw_mark(painter, centre, radius * 0.55, *mark, ink),
            Note::Label(_) => write(painter, centre, radius, note, ink),
            Note::Variation(_) => {
                let accent = if board.look == Look::Stones { Palette::ON_WOOD.o } else { ink };
                painter.disc(centre, radius * 0.78, brush.unwrap_or(accent));
                let paper = if board.look == Look::Stones { Palette::WHITE_STONE } else { ground };
                write(painter, centre, radius * 0.9, note, paper);
            }
        }
    }
}

/// What is under a note, and what stands out from that.
fn colours(palette: &Palette, look: Look, spot: &Spot) -> (Rgb, Rgb) {
    match (look, spot.stone) {
        (Look::Stones, Some(side)) => (Palette::stone(side), Palette::stone(!side)),
        (Look::Stones, None) => (palette.wood, Palette::ON_WOOD.text),
        (Look::Marks, _) => (palette.raised, palette.coach),
    }
}

/// A longer text gets smaller letters, so that it stays on its point.
fn write(painter: &mut Painter, centre: Vec2, radius: f32, note: &Note, ink: Rgb) {
    let text: String = note.text().chars().take(4).collect();
    let size = radius * 1.2;
    let size = size * (2.2 * radius / painter.width(&text, Font::bold(size))).min(1.0);
    painter.text(
        centred(centre, 4.0 * radius, 2.0 * radius),
        Align::Centre,
        &text,
        Font::bold(size),
        ink,
    );
}

fn draw_mark(painter: &Painter, centre: Vec2, radius: f32, mark: Mark, ink: Rgb) {
    let width = radius * 0.26;
    let stroke = |corners: &[(f32, f32)]| {
        let at = |(x, y): (f32, f32)| centre + radius * vec2(x, y);
        for pair in corners.windows(2) {
            painter.line(at(pair[0]), at(pair[1]), width, ink);
        }
    };
    match mark {
        Mark::Triangle => stroke(&[(0.0, -1.1), (1.0, 0.7), (-1.0, 0.7), (0.0, -1.1)]),
        Mark::Square => stroke(&[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8), (-0.8, -0.8)]),
        Mark::Circle => painter.ring(centre, radius, width, 1.0, ink),
        Mark::Cross => {
            stroke(&[(-0.8, -0.8), (0.8, 0.8)]);
            stroke(&[(-0.8, 0.8), (0.8, -0.8)]);
        }
    }
}
