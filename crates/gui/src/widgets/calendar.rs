//! A month of daily words.

use gridwise_app::ui::{Calendar, Tone};
use macroquad::prelude::{Rect, vec2};

use super::{LABEL, SMALL};
use crate::paint::{Align, Painter, inset};

const HEADER: f32 = 26.0;
const WEEK: f32 = 48.0;
pub const HEIGHT: f32 = HEADER + WEEK * Calendar::WEEKS as f32;

pub fn draw(painter: &mut Painter, area: Rect, month: &Calendar) {
    let (palette, pitch) = (painter.palette, area.w / Calendar::WEEKDAYS.len() as f32);
    let header = |column: usize| Rect::new(area.x + column as f32 * pitch, area.y, pitch, HEADER);
    for (column, name) in Calendar::WEEKDAYS.into_iter().enumerate() {
        painter.text(header(column), Align::Centre, name, SMALL, palette.muted);
    }
    for (number, day, (column, week)) in month.places() {
        let place =
            Rect { h: WEEK, ..header(column) }.offset(vec2(0.0, HEADER + week as f32 * WEEK));
        let (face, tone) = (inset(place, 3.0, 3.0), palette.tone(day.result.tone));
        let is_pointed_at = day.action.clone().is_some_and(|action| painter.target(place, action));
        let ground = match day.result.tone {
            _ if day.action.is_none() => palette.card.mix(palette.raised, 0.3),
            Tone::Muted => palette.raised,
            _ => palette.card.mix(tone, 0.18),
        };
        painter.fill(face, 8.0, ground.mix(palette.text, if is_pointed_at { 0.1 } else { 0.0 }));
        if day.is_chosen {
            painter.outline(face, 8.0, 2.0, palette.coach);
        }
        let (text, has_come) = (inset(face, 8.0, 0.0), day.action.is_some());
        let ink = if has_come { palette.text } else { palette.disabled() };
        painter.text(text, Align::Left, &number.to_string(), LABEL, ink);
        painter.text(text, Align::Right, &day.result.text, SMALL, tone);
    }
}
