//! The widgets that scroll: lists and the moves.

use std::ops::Range;

use gridwise_app::ui::{self, Chip, List, Moves, Place, Scroll, Step, Tone};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    Row, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Table,
};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use crate::painter::{Painter, cells};
use crate::skin::Skin;

const COLUMN_GAP: u16 = 2;
/// A first cell up to this wide is the name of its row.
const LONGEST_NAME: usize = 16;

pub fn list(painter: &mut Painter, area: Rect, list: &List, scroll: &mut Scroll) {
    let (skin, inside) = (painter.skin, area.inner(Margin::new(1, 0)));
    let (widths, gap) = columns(list, inside.width);
    let header = list.header();
    let indent = u16::from(header.is_some()).min(area.height);
    let body = Rect { y: area.y + indent, height: area.height - indent, ..area };
    let shown = list.window(body.height.into(), scroll);
    for (index, row) in shown.clone().zip(body.rows()) {
        if list.is_marked(index) {
            painter.restyle(row, skin.selected());
        }
        painter.target(row, list.action(index));
    }
    let rows = header.iter().chain(&list.rows[shown.clone()]);
    let rows = rows.map(|row| table_row(skin, list, row, &widths));
    let table = Table::new(rows, widths.iter().map(|&width| cells(width)));
    painter.render(inside, table.column_spacing(gap));
    scroll_bar(painter, body, shown, list.rows.len());
}

/// The widths of the columns, and the gap between them. Rather than cut a row's name, the gaps narrow and the other
/// columns give way, from the last one on.
fn columns(list: &List, width: u16) -> (Vec<usize>, u16) {
    let room =
        |gap| usize::from(width.saturating_sub(gap * cells(list.columns.len().saturating_sub(1))));
    let (fair, mut whole) =
        (list.widths(room(COLUMN_GAP), str::width), list.widths(usize::MAX, str::width));
    if fair.first() == whole.first() || whole[0] > LONGEST_NAME {
        return (fair, COLUMN_GAP);
    }
    let mut left = room(1);
    for width in &mut whole {
        *width = left.min(*width);
        left -= *width;
    }
    (whole, 1)
}

fn table_row(skin: Skin, list: &List, row: &ui::Row, widths: &[usize]) -> Row<'static> {
    Row::new(row.cells.iter().zip(widths).zip(&list.columns).map(|((span, &width), column)| {
        let line = Line::from(skin.span(span.tone, shortened(&span.text, width)));
        if column.is_figure { line.right_aligned() } else { line }
    }))
}

fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    format!("{}…", text.unicode_truncate(width.saturating_sub(1)).0)
}

/// How wide each is with its gap, and how many stand in a row.
fn chip_columns(chips: &[Chip], width: u16) -> (u16, usize) {
    let widest = chips.iter().map(|it| it.mark.width() + 1 + it.text.width()).max().unwrap_or(0);
    let pitch = cells(widest) + COLUMN_GAP;
    (pitch, usize::from((width + COLUMN_GAP) / pitch).max(1))
}

pub fn chips_height(chips: &[Chip], width: u16) -> u16 {
    cells(chips.len().div_ceil(chip_columns(chips, width).1))
}

pub fn chips(painter: &mut Painter, area: Rect, chips: &[Chip]) {
    let (skin, (pitch, in_a_row)) = (painter.skin, chip_columns(chips, area.width));
    for (chips, row) in chips.chunks(in_a_row).zip(area.rows()) {
        for (chip, column) in chips.iter().zip(0..) {
            let place = Rect { x: row.x + column * pitch, width: pitch - COLUMN_GAP, ..row }
                .intersection(row);
            let mark = skin.span(Tone::Coach, format!("{} ", chip.mark));
            painter.line(place, mark + skin.span(Tone::Strong, &chip.text));
            painter.target(place, chip.action.clone());
        }
    }
}

pub fn scroll_bar(painter: &mut Painter, area: Rect, shown: Range<usize>, length: usize) {
    if shown.len() == length || area.is_empty() {
        return;
    }
    let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(None)
        .thumb_symbol("▐")
        .thumb_style(painter.skin.faint());
    let mut state = ScrollbarState::new(length - shown.len() + 1).position(shown.start);
    bar.render(area, painter.buffer, &mut state);
}

pub fn moves(painter: &mut Painter, area: Rect, moves: &Moves, scroll: &mut Scroll) {
    let shown = scroll.window(moves.rows.len(), area.height.into(), Some(moves.current_row));
    let width = area.width.saturating_sub((shown.len() < moves.rows.len()).into());
    for (steps, row) in moves.rows[shown.clone()].iter().zip(area.rows()) {
        let mut place = row;
        for step in steps {
            place.width =
                if step.number.is_some() { width / cells(moves.steps_per_row) } else { width };
            if step.place == Place::Here {
                painter.restyle(place, painter.skin.selected());
            }
            painter.line(place, step_line(painter.skin, moves, step, place.width));
            painter.target(place, step.action.clone());
            place.x = place.right();
        }
    }
    scroll_bar(painter, area, shown, moves.rows.len());
}

fn step_line(skin: Skin, moves: &Moves, step: &Step, width: u16) -> Line<'static> {
    let lead = match (step.number, step.place) {
        (Some(number), _) => format!("{number:>3} "),
        // The branch gives way to the words.
        (None, Place::Aside) => {
            let fits = |lead: &&str| lead.width() + step.text.width() <= width.into();
            ["  └ ", "└ "].into_iter().find(fits).unwrap_or_default().into()
        }
        (None, _) => " ".into(),
    };
    let mut line = Line::from(skin.span(Tone::Muted, lead));
    if let Some(side) = step.side {
        let (token, style) = skin.token(side, moves.look);
        line += Span::styled(format!("{token} "), style);
    }
    line += skin.span(step.tone(), &step.text);
    if let Some(badge) = &step.badge {
        line += Span::styled(format!(" {}", badge.text), skin.tone(badge.tone).bold());
    }
    line
}
