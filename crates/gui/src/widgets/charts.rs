//! The guess histogram and a result's squares.

use gridwise_app::ui::Bar;
use gridwise_core::word::{Mark, Marks};
use macroquad::prelude::Rect;

use super::SMALL;
use crate::board::mark_sign;
use crate::paint::{Align, Font, Painter, inset};

pub const BAR_PITCH: f32 = 25.0;
/// More bars than this share the same height.
pub const MOST_BARS: usize = 11;
pub const SQUARE_PITCH: f32 = 30.0;

pub fn bars(painter: &mut Painter, area: Rect, bars: &[Bar]) {
    const SHORTEST: f32 = 26.0;
    let palette = painter.palette;
    let most = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1) as f32;
    let pitch = area.h / bars.len() as f32;
    for (index, bar) in bars.iter().enumerate() {
        let row = Rect { y: area.y + index as f32 * pitch, h: pitch * 0.82, ..area };
        painter.text(row, Align::Left, &bar.label, SMALL, palette.muted);
        let length = Rect {
            x: row.x + 24.0,
            w: SHORTEST + (row.w - 24.0 - SHORTEST) * bar.count as f32 / most,
            ..row
        };
        let (ground, ink) = if bar.is_marked {
            (palette.right, palette.on_mark(Mark::Right))
        } else {
            (palette.absent.mix(palette.muted, 0.15), palette.on_mark(Mark::Absent))
        };
        painter.fill(length, 5.0, ground);
        painter.text(
            inset(length, 8.0, 0.0),
            Align::Right,
            &bar.count.to_string(),
            Font::bold(12.5),
            ink,
        );
    }
}

pub fn squares(painter: &mut Painter, area: Rect, rows: &[Marks]) {
    for (row, marks) in rows.iter().enumerate() {
        for (column, mark) in marks.iter().enumerate() {
            let square = Rect::new(
                area.x + column as f32 * SQUARE_PITCH,
                area.y + row as f32 * SQUARE_PITCH,
                26.0,
                26.0,
            );
            painter.fill(square, 5.0, painter.palette.mark(mark));
            mark_sign(painter, square.center(), 4.0, mark);
        }
    }
}
