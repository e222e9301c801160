//! Buttons, tabs, choices and text fields.

use gridwise_app::ui::{Button, Choice, Field};
use macroquad::prelude::{Rect, vec2};

use super::{BODY, LABEL};
use crate::paint::{Align, Font, Painter, inset};

const CORNER: f32 = 10.0;
const GAP: f32 = 8.0;
const LABEL_WIDTH: f32 = 130.0;

pub fn button(painter: &mut Painter, area: Rect, button: &Button) {
    let palette = painter.palette;
    let is_pointed_at = painter.target(area, button.action.clone());
    let (ground, ink) = match button {
        Button { is_enabled: false, .. } => {
            (palette.background.mix(palette.raised, 0.4), palette.disabled())
        }
        Button { is_primary: true, .. } => (palette.text, palette.background),
        _ => (palette.raised, palette.text),
    };
    painter.fill(
        area,
        CORNER,
        if is_pointed_at && button.is_enabled { ground.mix(ink, 0.1) } else { ground },
    );
    painter.text(area, Align::Centre, button.label, LABEL, ink);
    if button.is_focused {
        focus_ring(painter, area);
    }
}

pub fn tab(painter: &mut Painter, area: Rect, tab: &Button) {
    let palette = painter.palette;
    let is_pointed_at = painter.target(area, tab.action.clone());
    if tab.is_primary {
        painter.fill(area, area.h, palette.raised);
    }
    painter.text(
        area,
        Align::Centre,
        tab.label,
        LABEL,
        if tab.is_primary || is_pointed_at { palette.text } else { palette.muted },
    );
}

fn focus_ring(painter: &Painter, area: Rect) {
    painter.outline(inset(area, -3.0, -3.0), CORNER + 3.0, 2.0, painter.palette.coach);
}

pub fn spread_buttons(painter: &mut Painter, area: Rect, buttons: &[Button]) {
    for (area, each) in spread(painter, area, buttons, LABEL, GAP).into_iter().zip(buttons) {
        button(painter, area, each);
    }
}

/// Places across the whole width: each as wide as its label, and an even share of the rest.
fn spread(painter: &Painter, area: Rect, buttons: &[Button], font: Font, gap: f32) -> Vec<Rect> {
    let widths = Vec::from_iter(buttons.iter().map(|button| painter.width(button.label, font)));
    let padding = (area.w + gap - widths.iter().sum::<f32>()) / widths.len() as f32 - gap;
    let mut x = area.x;
    let place = |width| {
        let place = Rect { x, w: width + padding, ..area };
        x = place.right() + gap;
        place
    };
    widths.into_iter().map(place).collect()
}

/// In the bottom right corner.
pub fn trailing_buttons(painter: &mut Painter, area: Rect, buttons: &[Button]) {
    let h = area.h.min(40.0);
    let width: f32 =
        buttons.iter().map(|button| painter.width(button.label, LABEL) + h + GAP).sum();
    let mut area = Rect { x: area.right() + GAP - width, y: area.bottom() - h, h, ..area };
    for each in buttons {
        area.w = painter.width(each.label, LABEL) + h;
        button(painter, area, each);
        area.x += area.w + GAP;
    }
}

/// Draws the label and the ground of a choice or a field, and returns the room for the rest.
fn labelled(painter: &mut Painter, area: Rect, label: &str, is_focused: bool) -> Rect {
    let palette = painter.palette;
    painter.text(
        Rect { w: LABEL_WIDTH, ..area },
        Align::Left,
        label,
        Font::regular(15.0),
        if is_focused { palette.text } else { palette.muted },
    );
    let control = Rect { x: area.x + LABEL_WIDTH, w: area.w - LABEL_WIDTH, ..area };
    painter.fill(control, CORNER, palette.raised);
    if is_focused {
        focus_ring(painter, control);
    }
    control
}

pub fn choice(painter: &mut Painter, area: Rect, choice: &Choice) {
    let palette = painter.palette;
    let control = labelled(painter, area, choice.label, choice.is_focused);
    let font = Font::bold(14.0);
    let places = spread(painter, inset(control, 3.0, 3.0), &choice.options, font, 0.0);
    for (area, option) in places.into_iter().zip(&choice.options) {
        let is_pointed_at = painter.target(area, option.action.clone());
        if option.is_primary || is_pointed_at {
            painter.fill(
                area,
                CORNER - 3.0,
                if option.is_primary { palette.text } else { palette.border },
            );
        }
        painter.text(
            area,
            Align::Centre,
            option.label,
            font,
            if option.is_primary { palette.background } else { palette.text },
        );
    }
}

pub fn field(painter: &mut Painter, area: Rect, field: &Field) {
    let palette = painter.palette;
    painter.target(area, field.action.clone());
    let inside = inset(labelled(painter, area, field.label, field.caret.is_some()), 12.0, 0.0);
    if field.text.is_empty() {
        painter.text(
            inset(inside, 3.0, 0.0),
            Align::Left,
            &field.placeholder,
            BODY,
            palette.raised.mix(palette.muted, 0.75),
        );
    }
    // Scrolled so that the caret is in sight.
    let caret = field.caret.unwrap_or(0);
    let mut room = inside.w - 20.0;
    let hidden = field.text[..caret].char_indices().rfind(|(_, character)| {
        room -= painter.width(character.encode_utf8(&mut [0; 4]), BODY);
        room < 0.0
    });
    let start = hidden.map_or(0, |(at, _)| at);
    painter.text(inside, Align::Left, &field.text[start..], BODY, palette.text);
    if field.caret.is_some() {
        let x = inside.x + painter.width(&field.text[start..caret], BODY);
        painter.line(vec2(x, inside.y + 9.0), vec2(x, inside.bottom() - 9.0), 1.5, palette.text);
    }
}
