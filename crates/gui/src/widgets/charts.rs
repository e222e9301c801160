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

/// A column for each score, under its figure.
pub fn trend(painter: &mut Painter, area: Rect, scores: &[u8]) {
    const FIGURE: f32 = 20.0;
    let (palette, pitch) = (painter.palette, (area.w / scores.len() as f32).min(44.0));
    for (index, &score) in scores.iter().enumerate() {
        let h = 4.0 + (area.h - FIGURE - 4.0) * f32::from(score.min(99)) / 99.0;
        let column = Rect::new(area.x + index as f32 * pitch, area.bottom() - h, pitch * 0.8, h);
        let is_latest = index + 1 == scores.len();
        painter.fill(
            column,
            4.0,
            palette.right.mix(palette.card, if is_latest { 0.0 } else { 0.35 }),
        );
        let figure = Rect { y: column.y - FIGURE, h: FIGURE, ..column };
        painter.text(figure, Align::Centre, &score.to_string(), SMALL, palette.text);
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
