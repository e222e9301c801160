//! A month of daily words.

use gridwise_app::ui::{Calendar, Tone};
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::painter::{Painter, cells};

pub const HEIGHT: u16 = 1 + Calendar::WEEKS as u16;

pub fn draw(painter: &mut Painter, area: Rect, month: &Calendar) {
    let (skin, pitch) = (painter.skin, area.width / cells(Calendar::WEEKDAYS.len()));
    let place = |column: usize, row: usize| {
        Rect::new(area.x + cells(column) * pitch, area.y + cells(row), pitch, 1).intersection(area)
    };
    for (column, name) in Calendar::WEEKDAYS.into_iter().enumerate() {
        painter.line(place(column, 0), skin.span(Tone::Muted, name));
    }
    for (number, day, (column, week)) in month.places() {
        let rect = place(column, week + 1);
        let style = if day.action.is_some() { skin.tone(Tone::Strong) } else { skin.faint() };
        let mut line = Span::styled(format!("{number:>3}"), style).into_left_aligned_line();
        if !day.result.text.is_empty() {
            line += skin.span(day.result.tone, format_args!(" {}", day.result.text));
        }
        painter.line(rect, line);
        if day.is_chosen {
            painter.restyle(rect, skin.filled(Tone::Coach));
        }
        painter.target(rect, day.action.clone());
    }
}
