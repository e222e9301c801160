//! What flies from the winning line of someone here.

use std::f32::consts::TAU;

use gridwise_app::ui::{Change, Motion, PieceBoard};
use macroquad::prelude::Vec2;

use super::lattice::Lattice;
use crate::paint::{Paint, Painter, eased};

/// From each piece.
const SPARKS: u8 = 14;
/// In widths of the board.
const REACH: f32 = 0.24;

pub fn draw(painter: &Painter, lattice: &Lattice, board: &PieceBoard, motion: &Motion) {
    let progress = motion.progress(Change::Cheer);
    if progress <= 0.0 || progress >= 1.0 {
        return;
    }
    let (palette, reach) = (painter.palette, lattice.area.w * REACH);
    let colours = [palette.coach, palette.good, palette.x, palette.o];
    for cell in board.spots.cells().filter(|&cell| board.at(cell).line().is_some()) {
        for (spark, colour) in (0..SPARKS).zip(colours.into_iter().cycle()) {
            let turn =
                f32::from(spark) / f32::from(SPARKS) + 0.03 * f32::from(cell.column + cell.row);
            let flown = reach * eased(progress) * [1.0, 0.6, 0.8][usize::from(spark % 3)];
            let at = lattice.centre(cell) + Vec2::from_angle(TAU * turn) * flown;
            painter.disc(at, reach * 0.05, Paint(colour, 1.0 - progress.powi(3)));
        }
    }
}
