//! The charts of the progress page, two to a row.

use gridwise_app::ui::{Tone, Trend};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Sparkline;

use crate::painter::Painter;

/// A title, two rows of chart and a caption.
const HEIGHT: u16 = 4;

pub fn height(trends: &[Trend]) -> u16 {
    (trends.len().div_ceil(2) as u16 * (HEIGHT + 1)).saturating_sub(1)
}

pub fn draw(painter: &mut Painter, area: Rect, trends: &[Trend]) {
    let rows = Layout::vertical(vec![Length(HEIGHT); trends.len().div_ceil(2)]).spacing(1);
    for (row, pair) in area.layout_vec(&rows).into_iter().zip(trends.chunks(2)) {
        let halves: [Rect; 2] = row.layout(&Layout::horizontal([Fill(1); 2]).spacing(3));
        for (area, trend) in halves.into_iter().zip(pair) {
            chart(painter, area, trend);
        }
    }
}

fn chart(painter: &mut Painter, area: Rect, trend: &Trend) {
    /// Two rows of blocks have so many heights.
    const STEPS: f32 = 16.0;
    let skin = painter.skin;
    let [top, middle, bottom] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
    let title = skin.span(Tone::Plain, format!("{}  ", trend.title));
    painter.render(top, Line::from_iter([title, skin.span(Tone::Strong, &trend.figure)]));

    let width = usize::from(area.width);
    let shown = &trend.heights[trend.heights.len().saturating_sub(width)..];
    let columns = (width / shown.len().max(1)).clamp(1, 3);
    let bar = |height: &f32| vec![(1.0 + height * (STEPS - 1.0)).round() as u64; columns];
    let bars = Sparkline::default().data(shown.iter().flat_map(bar)).max(STEPS as u64);
    painter.render(middle, bars.style(skin.tone(Tone::Coach)));

    let span = skin.span(Tone::Muted, format!("{}  ", trend.span));
    painter
        .render(bottom, Line::from_iter([span, skin.span(trend.change.tone, &trend.change.text)]));
}
