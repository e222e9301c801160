//! The widgets that scroll: lists and the moves.

use std::ops::Range;

use gridwise_app::ui::{Chip, List, Moves, Place, Row, Scroll, Step, Tone};
use macroquad::prelude::{Rect, vec2};

use super::{CAPTION_HEIGHT, CORNER, SMALL, caption, toned};
use crate::paint::{Align, Font, Painter, columns, inset};

const ROW_FONT: Font = Font::regular(15.0);
const MOVE_HEIGHT: f32 = 28.0;
/// Above and below the moves.
const MOVES_MARGIN: f32 = 8.0;
const COLUMN_GAP: f32 = 18.0;

/// Rows that can be chosen are larger than rows to read.
fn row_height(list: &List) -> f32 {
    if list.selected.is_some_and(|row| list.is_marked(row)) { 36.0 } else { 24.0 }
}

pub fn height(list: &List) -> f32 {
    (list.rows.len() + usize::from(list.header().is_some())) as f32 * row_height(list)
}

/// Of what stays in sight of a list in the panel.
pub fn first_rows_height(list: &List) -> f32 {
    height(list).min(4.0 * row_height(list))
}

pub fn list(painter: &mut Painter, area: Rect, list: &List, scroll: &mut Scroll) {
    let mut row = Rect { h: row_height(list), ..area };
    let margin = if row.h > 30.0 { 12.0 } else { 0.0 };
    let room = area.w - 2.0 * margin - COLUMN_GAP * (list.columns.len() - 1) as f32;
    let widths = list.widths(room as usize, |text| {
        painter.width(text, Font::bold(ROW_FONT.size)).ceil() as usize
    });
    // A table fills the width; two columns of text stay together.
    let slack = (room - widths.iter().sum::<usize>() as f32) / (widths.len() - 1).max(1) as f32;
    let gap = COLUMN_GAP + if list.header().is_some() { slack } else { slack.min(24.0) };
    let draw_row = |painter: &mut Painter, area: Rect, row: &Row, font: Font| {
        let mut cell = inset(area, margin, 0.0);
        for ((span, &width), column) in row.cells.iter().zip(&widths).zip(&list.columns) {
            cell.w = width as f32;
            let align = if column.is_figure { Align::Right } else { Align::Left };
            toned(painter, cell, align, &span.text, span.tone, font);
            cell.x += cell.w + gap;
        }
    };
    if let Some(header) = list.header() {
        draw_row(painter, row, &header, SMALL);
        row.y += row.h;
    }
    let shown = list.window(((area.bottom() - row.y + 0.5) / row.h) as usize, scroll);
    scroll_bar(
        painter,
        Rect { y: row.y, h: area.bottom() - row.y, w: area.w + 14.0, ..area },
        &shown,
        list.rows.len(),
    );
    for index in shown {
        let action = list.rows[index].action.as_ref().and(list.action(index));
        let is_pointed_at = action.is_some_and(|action| painter.target(row, action));
        highlight(painter, row, list.is_marked(index), is_pointed_at);
        if list.is_marked(index) && list.is_focused {
            painter.outline(row, 8.0, 2.0, painter.palette.coach);
        }
        draw_row(painter, row, &list.rows[index], ROW_FONT);
        row.y += row.h;
    }
}

fn chips_in_a_row(painter: &Painter, chips: &[Chip], width: f32) -> usize {
    let measure =
        |it: &Chip| painter.width(&format!("{}  {}", it.mark, it.text), Font::bold(ROW_FONT.size));
    ((width / (chips.iter().map(measure).fold(0.0, f32::max) + COLUMN_GAP)) as usize).max(1)
}

pub fn chips_height(painter: &Painter, chips: &[Chip], width: f32) -> f32 {
    chips.len().div_ceil(chips_in_a_row(painter, chips, width)) as f32 * MOVE_HEIGHT
}

pub fn chips(painter: &mut Painter, area: Rect, chips: &[Chip]) {
    let (in_a_row, mut row) =
        (chips_in_a_row(painter, chips, area.w), Rect { h: MOVE_HEIGHT, ..area });
    for chips in chips.chunks(in_a_row) {
        for (place, chip) in columns(row, in_a_row, 0.0).zip(chips) {
            let is_pointed_at = painter.target(place, chip.action.clone());
            highlight(painter, place, false, is_pointed_at);
            let text = inset(place, 5.0, 0.0);
            let indent = painter.width(&chip.mark, ROW_FONT).max(10.0) + 5.0;
            toned(painter, text, Align::Left, &chip.mark, Tone::Coach, ROW_FONT);
            let text = Rect { x: text.x + indent, w: place.right() - text.x - indent, ..text };
            toned(painter, text, Align::Left, &chip.text, Tone::Strong, ROW_FONT);
        }
        row.y += row.h;
    }
}

fn highlight(painter: &Painter, area: Rect, is_selected: bool, is_pointed_at: bool) {
    let palette = painter.palette;
    if is_selected || is_pointed_at {
        painter.fill(
            area,
            8.0,
            palette.card.mix(palette.raised, if is_selected { 1.0 } else { 0.5 }),
        );
    }
}

fn scroll_bar(painter: &Painter, area: Rect, shown: &Range<usize>, length: usize) {
    if shown.len() < length {
        let h = (area.h * shown.len() as f32 / length as f32).max(16.0);
        let y = area.y + (area.h - h) * shown.start as f32 / (length - shown.len()) as f32;
        painter.fill(Rect::new(area.right() - 4.0, y, 4.0, h), 2.0, painter.palette.border);
    }
}

/// A little more, so that rounding costs no row.
pub fn least_height(moves: &Moves) -> f32 {
    match moves.least_rows {
        0 => 0.0,
        rows => rows as f32 * MOVE_HEIGHT + 2.0 * MOVES_MARGIN + 1.0,
    }
}

pub fn moves(painter: &mut Painter, area: Rect, moves: &Moves, scroll: &mut Scroll) {
    let mut inside = inset(area, 10.0, MOVES_MARGIN);
    if inside.h < MOVE_HEIGHT {
        return;
    }
    painter.fill(area, CORNER, painter.palette.card);
    if inside.h > 6.0 * MOVE_HEIGHT {
        caption(painter, area, &Tone::Muted.span("Moves"));
        (inside.y, inside.h) = (inside.y + CAPTION_HEIGHT + 4.0, inside.h - CAPTION_HEIGHT - 4.0);
    }
    let shown =
        scroll.window(moves.rows.len(), (inside.h / MOVE_HEIGHT) as usize, Some(moves.current_row));
    scroll_bar(painter, Rect { w: inside.w + 7.0, ..inside }, &shown, moves.rows.len());
    for (place, steps) in moves.rows[shown].iter().enumerate() {
        let row = Rect { y: inside.y + place as f32 * MOVE_HEIGHT, h: MOVE_HEIGHT, ..inside };
        for (area, step) in columns(row, moves.steps_per_row, 0.0).zip(steps) {
            draw_step(painter, if step.number.is_some() { area } else { row }, moves, step);
        }
    }
}

fn draw_step(painter: &mut Painter, area: Rect, moves: &Moves, step: &Step) {
    let palette = painter.palette;
    let is_pointed_at = painter.target(area, step.action.clone());
    highlight(painter, area, step.place == Place::Here, is_pointed_at);
    let mut text = inset(area, 8.0, 0.0);
    let token = vec2(text.x + 40.0, area.center().y);
    if let Some(number) = step.number {
        painter.text(text, Align::Left, &number.to_string(), SMALL, palette.muted);
    }
    let indent = match (step.side, step.place) {
        (Some(side), _) => {
            painter.token(side, moves.look, token, 8.0);
            60.0
        }
        (None, Place::Aside) => {
            painter.line(token - vec2(0.0, 10.0), token + vec2(0.0, 10.0), 2.0, palette.border);
            60.0
        }
        (None, _) => step.number.map_or(0.0, |_| 32.0),
    };
    if let Some(badge) = &step.badge {
        let font = Font::bold(ROW_FONT.size);
        painter.text(text, Align::Right, &badge.text, font, palette.tone(badge.tone));
    }
    (text.x, text.w) = (text.x + indent, text.w - indent);
    toned(painter, text, Align::Left, &step.text, step.tone(), ROW_FONT);
}
