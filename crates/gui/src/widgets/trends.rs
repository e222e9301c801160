//! The charts of the progress page, two to a row.

use gridwise_app::ui::{Tone, Trend};
use macroquad::prelude::{Rect, vec2};

use super::{CAPTION_HEIGHT, CORNER, PADDING, SMALL, caption, toned};
use crate::paint::{Align, Font, Painter, columns, inset};

const CARD_HEIGHT: f32 = 116.0;
const GAP: f32 = 12.0;
const FIGURE_WIDTH: f32 = 140.0;

pub fn height(trends: &[Trend]) -> f32 {
    trends.len().div_ceil(2) as f32 * (CARD_HEIGHT + GAP) - GAP
}

pub fn draw(painter: &mut Painter, area: Rect, trends: &[Trend]) {
    for (index, pair) in trends.chunks(2).enumerate() {
        let row = Rect { y: area.y + index as f32 * (CARD_HEIGHT + GAP), h: CARD_HEIGHT, ..area };
        for (area, trend) in columns(row, pair.len(), GAP).zip(pair) {
            card(painter, area, trend);
        }
    }
}

fn card(painter: &mut Painter, area: Rect, trend: &Trend) {
    painter.fill(area, CORNER, painter.palette.card);
    caption(painter, area, &Tone::Muted.span(&trend.title));
    let inside = inset(area, PADDING, 14.0);
    let body = Rect { y: inside.y + CAPTION_HEIGHT, h: inside.h - CAPTION_HEIGHT, ..inside };
    let line = |y, h| Rect { y: body.y + y, h, w: FIGURE_WIDTH, ..body };
    toned(painter, line(-2.0, 32.0), Align::Left, &trend.figure, Tone::Strong, Font::bold(26.0));
    toned(painter, line(30.0, 18.0), Align::Left, &trend.span, Tone::Muted, SMALL);
    toned(painter, line(48.0, 18.0), Align::Left, &trend.change.text, trend.change.tone, SMALL);
    let chart = Rect { x: body.x + FIGURE_WIDTH + GAP, w: body.w - FIGURE_WIDTH - GAP, ..body };
    curve(painter, chart, &trend.heights);
}

/// The latest value is a dot at the right edge.
fn curve(painter: &Painter, area: Rect, heights: &[f32]) {
    const FOOT: f32 = 8.0;
    let (ink, card) = (painter.palette.tone(Tone::Coach), painter.palette.card);
    let pitch = area.w / (heights.len() - 1).max(1) as f32;
    let point = |(age, height): (usize, &f32)| {
        vec2(area.right() - age as f32 * pitch, area.bottom() - FOOT - height * (area.h - FOOT))
    };
    let points = Vec::from_iter(heights.iter().rev().enumerate().map(point));
    let (below, shade) = (|x| vec2(x, area.bottom()), ink.mix(card, 0.86));
    for &[from, to] in points.array_windows() {
        painter.triangle([from, to, below(to.x)], shade);
        painter.triangle([from, below(to.x), below(from.x)], shade);
    }
    painter.line(below(area.x), below(area.right()), 1.0, ink.mix(card, 0.7));
    for &[from, to] in points.array_windows() {
        painter.line(from, to, 2.2, ink);
    }
    painter.disc(points[0], 4.5, ink);
}
