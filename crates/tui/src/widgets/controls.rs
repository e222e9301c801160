//! Buttons, choices and text fields.

use gridwise_app::ui::{Button, Choice, Field, TextBox, Tone};
use ratatui::layout::{Offset, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthChar;

use crate::painter::{Painter, width_of};
use crate::skin::Skin;

const LABEL_WIDTH: u16 = 16;

/// Buttons side by side, on as many rows as that takes.
pub struct Flow<'a> {
    /// Each with its place, counted from the top left corner.
    items: Vec<(Rect, Span<'static>, &'a Button)>,
}

impl<'a> Flow<'a> {
    pub fn new(buttons: &'a [Button], width: u16, face: impl Fn(&Button) -> Span<'static>) -> Self {
        let (mut items, mut x, mut y) = (Vec::new(), 0, 0);
        for button in buttons {
            let face = face(button);
            if x > 0 && x + width_of(&face) > width {
                (x, y) = (0, y + 1);
            }
            let place = Rect::new(x, y, width_of(&face), 1);
            x = place.right() + 1;
            items.push((place, face, button));
        }
        Self { items }
    }

    /// All on one row and with no gaps, for faces that bring their own padding.
    pub fn tight(buttons: &'a [Button], face: impl Fn(&Button) -> Span<'static>) -> Self {
        let mut flow = Self::new(buttons, u16::MAX, face);
        (0..).zip(&mut flow.items).for_each(|(gaps, (place, ..))| place.x -= gaps);
        flow
    }

    pub fn buttons(skin: Skin, buttons: &'a [Button], width: u16) -> Self {
        let padded = Self::new(buttons, width, |button| button_face(skin, button));
        if padded.height() <= 1 || buttons.len() < 4 {
            return padded;
        }
        // Without their padding, the actions of the side panel still fit on one row.
        Self::new(buttons, width, |button| {
            button_face(skin, button).content(button.label.to_owned())
        })
    }

    /// The options of a choice that has `width` for them and its label.
    pub fn options(skin: Skin, choice: &'a Choice, width: u16) -> Self {
        let chosen = skin.filled(if choice.is_focused { Tone::Coach } else { Tone::Plain });
        Self::new(&choice.options, width.saturating_sub(LABEL_WIDTH), |option| {
            let style = if option.is_primary { chosen } else { skin.tone(Tone::Plain) };
            let picture = choice.options.iter().zip(&choice.pictures).find(|it| it.0 == option);
            let size = picture.map(|(_, picture)| picture.size() + " ").unwrap_or_default();
            Span::styled(format!(" {} {size}", option.label), style)
        })
    }

    pub fn height(&self) -> u16 {
        self.items.last().map_or(0, |(place, ..)| place.bottom())
    }

    pub fn width(&self) -> u16 {
        self.items.iter().map(|(place, ..)| place.right()).max().unwrap_or(0)
    }

    pub fn draw(self, painter: &mut Painter, area: Rect) {
        for (place, face, button) in self.items {
            let place = (place + Offset::from(area.as_position())).intersection(area);
            painter.render(place, face);
            painter.target(place, button.action.clone());
        }
    }
}

fn button_face(skin: Skin, button: &Button) -> Span<'static> {
    let style = match button {
        Button { is_enabled: false, .. } => skin.faint(),
        Button { is_focused: true, .. } => skin.filled(Tone::Coach),
        Button { is_primary: true, .. } if skin.is_rich() => skin.filled(Tone::Plain),
        Button { is_primary: true, .. } => skin.tone(Tone::Strong).underlined(),
        _ => skin.ground(skin.palette.raised).patch(skin.tone(Tone::Strong)),
    };
    let text = match button {
        Button { is_focused: true, .. } => format!(">{}<", button.label),
        Button { is_enabled: true, .. } if !skin.is_rich() => format!("[{}]", button.label),
        _ => format!(" {} ", button.label),
    };
    Span::styled(text, style)
}

/// Draws the label of a choice or a field, and returns the room for the rest.
fn labelled(painter: &mut Painter, area: Rect, label: &str, is_focused: bool) -> Rect {
    let label = if is_focused {
        Span::styled(format!("› {label}"), painter.skin.tone(Tone::Coach).bold())
    } else {
        painter.skin.span(Tone::Muted, format!("  {label}"))
    };
    let width = LABEL_WIDTH.min(area.width);
    painter.line(Rect { width, ..area }, label);
    Rect { x: area.x + width, width: area.width - width, ..area }
}

pub fn choice(painter: &mut Painter, area: Rect, choice: &Choice) {
    let options = labelled(painter, area, choice.label, choice.is_focused);
    Flow::options(painter.skin, choice, area.width).draw(painter, options);
}

pub fn field(painter: &mut Painter, area: Rect, field: &Field) {
    let skin = painter.skin;
    painter.target(area, field.action.clone());
    let input = labelled(painter, area, field.label, field.caret.is_some());
    let text = match field.text.as_str() {
        "" if skin.is_rich() => skin.span(Tone::Muted, format!(" {}", field.placeholder)),
        "" => Span::styled(format!(" {}", field.placeholder), skin.faint()),
        text => skin.span(Tone::Plain, format!(" {text}")),
    };
    // Scrolled so that the caret is in sight.
    let caret = 1 + width_of(&field.text[..field.caret.unwrap_or(0)]);
    let hidden = (caret + 2).saturating_sub(input.width).min(caret);
    painter.render(input, Paragraph::new(text).style(ground(skin)).scroll((0, hidden)));
    if field.caret.is_some() {
        let caret = Rect::new(input.x + caret - hidden, input.y, 1, 1);
        painter.restyle(caret.intersection(input), Style::new().reversed());
    }
}

pub fn text_box(painter: &mut Painter, area: Rect, text: &TextBox) {
    let skin = painter.skin;
    painter.restyle(area, ground(skin));
    let lines = text.lines(f32::from(area.width) - 1.0, |it| it.width().unwrap_or(0) as f32);
    for (line, row) in lines.into_iter().zip(area.rows()) {
        painter.render(row, skin.span(Tone::Plain, &line.text));
        if let Some(before) = line.before_caret {
            let caret =
                Rect { x: row.x + width_of(before.as_str()).min(row.width - 1), width: 1, ..row };
            painter.restyle(caret, Style::new().reversed());
        }
    }
}

/// Of whatever is typed into.
fn ground(skin: Skin) -> Style {
    if skin.is_rich() { skin.ground(skin.palette.raised) } else { Style::new().underlined() }
}
