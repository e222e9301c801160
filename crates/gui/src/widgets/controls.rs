//! Buttons, tabs, choices and text fields.

use gridwise_app::ui::{Button, Choice, Field, Picture, TextBox};
use macroquad::prelude::{Rect, vec2};

use super::{BODY, LABEL, pictures};
use crate::paint::{Align, Font, Painter, columns, inset};

const CORNER: f32 = 10.0;
const GAP: f32 = 8.0;
const LABEL_WIDTH: f32 = 130.0;
pub const FIELD_HEIGHT: f32 = 36.0;
/// Of a choice, around its options.
const RIM: f32 = 3.0;
const OPTION_HEIGHT: f32 = FIELD_HEIGHT - 2.0 * RIM;
const OPTION: Font = Font::bold(14.0);
/// Around the lines of a text box.
const TEXT_MARGIN: f32 = 12.0;
/// Of an option with a picture.
const TILE_HEIGHT: f32 = 104.0;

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
        Rect { w: LABEL_WIDTH, h: FIELD_HEIGHT, ..area },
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

/// The options on one row if they can be told apart there, and otherwise on as many as give each some room.
fn option_rows<'a>(painter: &Painter, choice: &'a Choice, width: f32) -> Vec<&'a [Button]> {
    const LEAST_PADDING: f32 = 6.0;
    const PADDING: f32 = 20.0;
    let room = width - LABEL_WIDTH - 2.0 * RIM;
    let fits = |options: &[Button], padding: f32| {
        options.iter().map(|it| painter.width(it.label, OPTION) + padding).sum::<f32>() <= room
    };
    let padding = if fits(&choice.options, LEAST_PADDING) { LEAST_PADDING } else { PADDING };
    let (mut rows, mut rest) = (Vec::new(), &choice.options[..]);
    while !rest.is_empty() {
        let count = (1..=rest.len()).rfind(|&count| fits(&rest[..count], padding)).unwrap_or(1);
        rows.push(&rest[..count]);
        rest = &rest[count..];
    }
    rows
}

pub fn choice_height(painter: &Painter, choice: &Choice, width: f32) -> f32 {
    if !choice.pictures.is_empty() {
        return TILE_HEIGHT + 2.0 * RIM;
    }
    option_rows(painter, choice, width).len() as f32 * OPTION_HEIGHT + 2.0 * RIM
}

pub fn choice(painter: &mut Painter, area: Rect, choice: &Choice) {
    let control = labelled(painter, area, choice.label, choice.is_focused);
    if !choice.pictures.is_empty() {
        let places = columns(inset(control, RIM, RIM), choice.options.len(), 0.0);
        for (index, (area, each)) in places.zip(&choice.options).enumerate() {
            tile(painter, area, each, choice.pictures.get(index));
        }
        return;
    }
    let mut row = Rect { h: OPTION_HEIGHT, ..inset(control, RIM, RIM) };
    for options in option_rows(painter, choice, area.w) {
        for (area, each) in spread(painter, row, options, OPTION, 0.0).into_iter().zip(options) {
            option(painter, area, each);
        }
        row.y += row.h;
    }
}

fn option(painter: &mut Painter, area: Rect, option: &Button) {
    let palette = painter.palette;
    let (ground, ink) = if option.is_primary {
        (palette.text, palette.background)
    } else {
        (palette.border, palette.text)
    };
    if painter.target(area, option.action.clone()) || option.is_primary {
        painter.fill(area, CORNER - RIM, ground);
    }
    painter.text(area, Align::Centre, option.label, OPTION, ink);
}

/// The chosen one is outlined, since a picture needs its own ground.
fn tile(painter: &mut Painter, area: Rect, option: &Button, picture: Option<&Picture>) {
    const LABEL_HEIGHT: f32 = 26.0;
    let palette = painter.palette;
    if painter.target(area, option.action.clone()) || option.is_primary {
        painter.fill(area, CORNER - RIM, palette.card);
    }
    if option.is_primary {
        painter.outline(area, CORNER - RIM, 2.0, palette.text);
    }
    let mut label = area;
    if let Some(picture) = picture {
        pictures::picture(
            painter,
            Rect { y: area.y + 8.0, h: area.h - LABEL_HEIGHT - 8.0, ..inset(area, 8.0, 0.0) },
            picture,
        );
        label = Rect { y: area.bottom() - LABEL_HEIGHT - 2.0, h: LABEL_HEIGHT, ..area };
    }
    painter.text(label, Align::Centre, option.label, Font::bold(12.5), palette.text);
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

pub fn text_box_height() -> f32 {
    TextBox::ROWS as f32 * BODY.line_height() + 2.0 * TEXT_MARGIN
}

pub fn text_box(painter: &mut Painter, area: Rect, text: &TextBox) {
    let palette = painter.palette;
    painter.fill(area, CORNER, palette.raised);
    focus_ring(painter, area);
    let mut row = Rect { h: BODY.line_height(), ..inset(area, TEXT_MARGIN, TEXT_MARGIN) };
    let measure = |character: char| painter.width(character.encode_utf8(&mut [0; 4]), BODY);
    for line in text.lines(row.w, measure) {
        painter.text(row, Align::Left, line.text.trim_end(), BODY, palette.text);
        if let Some(before) = line.before_caret {
            let x = row.x + painter.width(&before, BODY).min(row.w);
            painter.line(vec2(x, row.y + 2.0), vec2(x, row.bottom() - 2.0), 1.5, palette.text);
        }
        row.y += row.h;
    }
}
