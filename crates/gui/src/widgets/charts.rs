//! The guess histogram, the graph of a game and a result's squares.

use gridwise_app::ui::{Bar, Graph};
use gridwise_app::{Action, Travel};
use gridwise_core::line::Side;
use gridwise_core::word::{Mark, Marks};
use macroquad::prelude::{Rect, Vec2, vec2};

use super::{CORNER, SMALL};
use crate::board::mark_sign;
use crate::paint::{Align, Font, Paint, Painter, inset};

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

/// X's advantage rises above the middle and O's hangs below it.
pub fn graph(painter: &mut Painter, area: Rect, graph: &Graph) {
    let palette = painter.palette;
    painter.fill(area, CORNER, palette.card);
    let plot = Rect { x: area.x + 34.0, w: area.w - 48.0, ..inset(area, 0.0, 10.0) };
    let (pitch, middle) = (plot.w / graph.last_step.max(1) as f32, plot.center().y);
    let at =
        |step: usize, value: f32| vec2(plot.x + step as f32 * pitch, middle - value * plot.h / 2.0);
    painter.token(Side::X, graph.look, vec2(area.x + 17.0, plot.y + 7.0), 5.5);
    painter.token(Side::O, graph.look, vec2(area.x + 17.0, plot.bottom() - 7.0), 5.5);
    painter.rule(at(0, 0.0), at(graph.last_step, 0.0), palette.border);
    for (step, pair) in graph.values.windows(2).enumerate() {
        let (from, to) = (at(step, pair[0]), at(step + 1, pair[1]));
        let crossing = if pair[0] * pair[1] < 0.0 {
            from.lerp(to, pair[0] / (pair[0] - pair[1]))
        } else {
            from
        };
        stretch(painter, from, crossing, middle);
        stretch(painter, crossing, to, middle);
    }
    for step in 0..=graph.last_step {
        let x = at(step, 0.0).x;
        let is_pointed_at = painter.target(
            Rect { x: x - pitch / 2.0, w: pitch, ..area }.intersect(area).unwrap_or(area),
            Action::from(Travel::To(step)),
        );
        if step == graph.current || is_pointed_at {
            painter.line(
                vec2(x, plot.y - 3.0),
                vec2(x, plot.bottom() + 3.0),
                2.0,
                if step == graph.current { palette.coach } else { palette.border },
            );
        }
    }
}

/// A piece of the curve that stays on one side of the middle, in that side's colour.
fn stretch(painter: &Painter, from: Vec2, to: Vec2, middle: f32) {
    let colour = match (from.y + to.y) / 2.0 - middle {
        ..-0.5 => painter.palette.x,
        0.5.. => painter.palette.o,
        _ => painter.palette.muted,
    };
    painter.triangle([from, to, vec2(to.x, middle)], Paint(colour, 0.22));
    painter.triangle([from, vec2(to.x, middle), vec2(from.x, middle)], Paint(colour, 0.22));
    painter.line(from, to, 2.0, colour);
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
