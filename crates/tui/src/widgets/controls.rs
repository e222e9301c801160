//! Buttons, choices and text fields.

use gridwise_app::ui::{Button, Choice, Field, Tone};
use ratatui::style::Style;

use crate::canvas::{Strip, width_of};
use crate::skin::Skin;

const LABEL_WIDTH: u16 = 16;

pub fn buttons(skin: Skin, buttons: &[Button], width: u16) -> Vec<Strip> {
    let padded: Vec<_> = buttons.iter().map(|each| button(skin, each, " ")).collect();
    let fits = padded.iter().map(|strip| strip.width() + 1).sum::<u16>() <= width + 1;
    let tight = buttons.iter().map(|each| button(skin, each, ""));
    // Without their padding, the five actions of the side panel still fit on one row.
    if fits || buttons.len() < 5 { flow(padded, width) } else { flow(tight, width) }
}

fn button(skin: Skin, button: &Button, padding: &str) -> Strip {
    let style = match button {
        Button { is_enabled: false, .. } => skin.faint(),
        Button { is_focused: true, .. } => skin.filled(Tone::Coach),
        Button { is_primary: true, .. } if skin.is_rich() => skin.filled(Tone::Plain),
        Button { is_primary: true, .. } => skin.tone(Tone::Strong).underlined(),
        _ => skin.ground(skin.palette.raised).patch(skin.tone(Tone::Strong)),
    };
    let text = match button {
        _ if padding.is_empty() => button.label.to_owned(),
        Button { is_focused: true, .. } => format!(">{}<", button.label),
        Button { is_enabled: true, .. } if !skin.is_rich() => format!("[{}]", button.label),
        _ => format!(" {} ", button.label),
    };
    Strip::of(text, style).doing(button.action.clone())
}

/// Side by side, on as many rows as that takes.
fn flow(strips: impl IntoIterator<Item = Strip>, width: u16) -> Vec<Strip> {
    let mut rows: Vec<Strip> = Vec::new();
    for strip in strips {
        match rows.pop_if(|row| row.width() + 1 + strip.width() <= width) {
            Some(row) => rows.push(row.then(Strip::gap(1)).then(strip)),
            None => rows.push(strip),
        }
    }
    rows
}

fn label(skin: Skin, text: &str, is_focused: bool) -> Strip {
    let (pointer, style) = if is_focused {
        (skin.glyph("›", ">"), skin.tone(Tone::Coach).bold())
    } else {
        (" ", skin.tone(Tone::Muted))
    };
    Strip::of(format!("{pointer} {text}"), style).fitted(LABEL_WIDTH)
}

pub fn choice(skin: Skin, choice: &Choice, width: u16) -> Vec<Strip> {
    let option = |option: &Button| {
        let chosen = skin.filled(if choice.is_focused { Tone::Coach } else { Tone::Plain });
        Strip::of(
            format!(" {} ", option.label),
            if option.is_primary { chosen } else { skin.tone(Tone::Plain) },
        )
        .doing(option.action.clone())
    };
    let labels = [label(skin, choice.label, choice.is_focused)]
        .into_iter()
        .chain(std::iter::repeat(Strip::gap(LABEL_WIDTH)));
    labels
        .zip(flow(choice.options.iter().map(option), width.saturating_sub(LABEL_WIDTH)))
        .map(|(label, row)| label.then(row))
        .collect()
}

pub fn field(skin: Skin, field: &Field, width: u16) -> Strip {
    let room = width.saturating_sub(LABEL_WIDTH);
    let (shown, style) = if field.text.is_empty() {
        (&field.placeholder, if skin.is_rich() { skin.tone(Tone::Muted) } else { skin.faint() })
    } else {
        (&field.text, skin.tone(Tone::Plain))
    };
    let text = match field.caret {
        Some(caret) => with_caret(shown, caret, room.saturating_sub(1), style),
        None => Strip::of(shown, style),
    };
    let ground =
        if skin.is_rich() { skin.ground(skin.palette.raised) } else { Style::new().underlined() };
    let input = Strip::gap(1).then(text).fitted(room).over(ground);
    label(skin, field.label, field.caret.is_some()).then(input).doing(field.action.clone())
}

/// Scrolled so that the caret is in sight.
fn with_caret(text: &str, caret: usize, room: u16, style: Style) -> Strip {
    let (mut before, after) = text.split_at(caret);
    while width_of(before) + 2 > room && !before.is_empty() {
        before = &before[before.ceil_char_boundary(1)..];
    }
    let (under, after) = after.split_at(after.ceil_char_boundary(1));
    let caret = Strip::of(if under.is_empty() { " " } else { under }, Style::new().reversed());
    Strip::of(before, style).then(caret).then(Strip::of(after, style))
}
