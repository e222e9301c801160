//! Pictures of stones with their names, side by side.

use gridwise_app::ui::{Exhibit, Gallery, Look, Palette, Picture, Scroll, Tone};
use gridwise_core::Cell;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{lists, paragraph};
use crate::painter::{Painter, cells};
use crate::skin::Skin;

const COLUMN_WIDTH: u16 = 25;
const GAP: u16 = 2;

pub fn height(skin: Skin, gallery: &Gallery, width: u16) -> u16 {
    cells(lines(skin, gallery, width).len())
}

pub fn draw(painter: &mut Painter, area: Rect, gallery: &Gallery, scroll: &mut Scroll) {
    let lines = lines(painter.skin, gallery, area.width);
    let shown = gallery.window(lines.len(), area.height.into(), scroll);
    for (parts, row) in lines[shown.clone()].iter().zip(area.rows()) {
        for (part, column) in parts.iter().zip(0..) {
            let place = Rect { x: row.x + column * COLUMN_WIDTH, width: COLUMN_WIDTH, ..row };
            painter.render(place.intersection(row), part);
        }
    }
    lists::scroll_bar(painter, area, shown, lines.len());
}

/// Each line of the screen, as a part for each column.
fn lines(skin: Skin, gallery: &Gallery, width: u16) -> Vec<Vec<Line<'static>>> {
    let mut lines = Vec::new();
    for row in gallery.exhibits.chunks((width / COLUMN_WIDTH).max(1).into()) {
        let columns = Vec::from_iter(row.iter().map(|it| exhibit(skin, it)));
        let height = columns.iter().map(Vec::len).max().unwrap_or(0);
        let line = |at| {
            columns.iter().map(|it| it.get::<usize>(at).cloned().unwrap_or_default()).collect()
        };
        lines.extend((0..=height).map(line));
    }
    lines.pop();
    lines
}

fn exhibit(skin: Skin, Exhibit { picture, name, meaning }: &Exhibit) -> Vec<Line<'static>> {
    let mut lines = vec![Line::from(skin.span(Tone::Strong, name))];
    if let Some(picture) = picture {
        lines
            .extend(picture.rows().map(|row| row.map(|cell| point(skin, picture, cell)).collect()));
    }
    lines.extend(paragraph(skin, &Tone::Plain.span(meaning), COLUMN_WIDTH - GAP));
    lines
}

fn point(skin: Skin, picture: &Picture, cell: Cell) -> Span<'static> {
    let is_on_wood = picture.look == Look::Stones && skin.is_rich() && !skin.is_ascii;
    let wood = skin.ground(skin.palette.wood);
    let (sign, style) = match picture.stones[cell] {
        Some(side) if is_on_wood => ("●", wood.patch(skin.ink(Palette::stone(side)))),
        None if is_on_wood => ("·", wood.patch(skin.on_wood().tone(Tone::Muted))),
        Some(side) => skin.token(side, Look::Marks),
        None => (".", skin.tone(Tone::Muted)),
    };
    let after = if picture.key_stone == Some(cell) { '‹' } else { ' ' };
    Span::styled(format!("{sign}{after}"), style)
}
