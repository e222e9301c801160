//! The widgets that scroll: lists and the moves.

use std::ops::Range;

use gridwise_app::ui::{List, Moves, Place, Row, Scroll, Step, Tone, Widget};
use ratatui::style::Style;

use crate::canvas::{Strip, width_of};
use crate::skin::Skin;

const COLUMN_GAP: u16 = 2;

/// The rows that a list would like; none for any other widget.
pub fn height(widget: &Widget) -> usize {
    match widget {
        Widget::List(list) => list.rows.len() + usize::from(list.header().is_some()),
        Widget::Moves(moves) => moves.rows.len(),
        _ => 0,
    }
}

/// Exactly `room` rows.
pub fn window(
    skin: Skin,
    widget: &Widget,
    width: u16,
    room: usize,
    scroll: &mut Scroll,
) -> Vec<Strip> {
    let mut strips = match widget {
        Widget::List(list) => list_rows(skin, list, width, room, scroll),
        Widget::Moves(moves) => {
            let shown = scroll.window(moves.rows.len(), room, Some(moves.current_row));
            with_scroll_bar(skin, shown, moves.rows.len(), width, |row, width| {
                move_row(skin, moves, &moves.rows[row], width)
            })
        }
        _ => Vec::new(),
    };
    strips.resize(room, Strip::default());
    strips
}

fn with_scroll_bar(
    skin: Skin,
    shown: Range<usize>,
    length: usize,
    width: u16,
    row: impl Fn(usize, u16) -> Strip,
) -> Vec<Strip> {
    if shown.len() == length {
        return shown.map(|index| row(index, width)).collect();
    }
    let thumb = shown.start * shown.len() / length..(shown.end * shown.len()).div_ceil(length);
    let bar = |place| {
        if thumb.contains(&place) {
            Strip::of(skin.glyph("▐", "#"), skin.faint())
        } else {
            Strip::gap(1)
        }
    };
    shown
        .enumerate()
        .map(|(place, index)| row(index, width.saturating_sub(1)).then(bar(place)))
        .collect()
}

fn list_rows(skin: Skin, list: &List, width: u16, room: usize, scroll: &mut Scroll) -> Vec<Strip> {
    let gaps = COLUMN_GAP * list.columns.len().saturating_sub(1) as u16;
    let widths = list.widths(width.saturating_sub(gaps + 2).into(), |text| width_of(text).into());
    let cells = |row: &Row| -> Strip {
        let cell = |(index, span): (usize, &gridwise_app::ui::Span)| {
            let width = widths[index] as u16;
            let indent = if list.columns[index].is_figure {
                width.saturating_sub(width_of(&span.text))
            } else {
                0
            };
            let text =
                Strip::gap(indent).then(Strip::of(&span.text, skin.tone(span.tone))).fitted(width);
            Strip::gap(if index == 0 { 1 } else { COLUMN_GAP }).then(text)
        };
        row.cells.iter().enumerate().map(cell).collect()
    };
    let header = list.header().as_ref().map(cells);
    let shown = list.window(room.saturating_sub(header.iter().len()), scroll);
    let rows = with_scroll_bar(skin, shown, list.rows.len(), width, |index, width| {
        let style = if list.is_marked(index) { skin.selected() } else { Style::new() };
        cells(&list.rows[index]).fitted(width).over(style).doing(list.action(index))
    });
    header.into_iter().chain(rows).collect()
}

fn move_row(skin: Skin, moves: &Moves, steps: &[Step], width: u16) -> Strip {
    let strip = |step: &Step| {
        let share = if step.number.is_some() { width / moves.steps_per_row as u16 } else { width };
        let style = if step.place == Place::Here { skin.selected() } else { Style::new() };
        step_text(skin, moves, step).fitted(share).over(style).doing(step.action.clone())
    };
    steps.iter().map(strip).collect::<Strip>().fitted(width)
}

fn step_text(skin: Skin, moves: &Moves, step: &Step) -> Strip {
    let lead = match (step.number, step.place) {
        (Some(number), _) => format!("{number:>3} "),
        (None, Place::Aside) => format!("  {} ", skin.glyph("└", "`")),
        (None, _) => " ".into(),
    };
    let token = step
        .side
        .map(|side| skin.token(side, moves.look))
        .map(|(token, style)| Strip::of(format!("{token} "), style));
    let badge = step
        .badge
        .as_ref()
        .map(|badge| Strip::of(format!(" {}", badge.text), skin.tone(badge.tone).bold()));
    let text = Strip::of(&step.text, skin.tone(step.tone()));
    [Some(Strip::of(lead, skin.tone(Tone::Muted))), token, Some(text), badge]
        .into_iter()
        .flatten()
        .collect()
}
