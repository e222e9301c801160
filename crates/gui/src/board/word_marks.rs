//! What goes around Wordie's tiles: a refusal, the row and the tiles to correct, and the coach's game.

use gridwise_app::ui::{Motion, TileBoard};
use gridwise_core::Cell;
use macroquad::prelude::{Rect, vec2};

use super::word;
use crate::paint::{Align, Font, Painter, centred, columns, inset};
use crate::widgets::{self, LABEL};

const TITLE: f32 = 36.0;

pub fn draw_pair(
    painter: &mut Painter,
    area: Rect,
    pair: &[(&str, TileBoard); 2],
    motion: &Motion,
) {
    let halves = columns(inset(area, 0.0, TITLE), 2, 28.0);
    for (((title, board), half), motion) in
        pair.iter().zip(halves).zip([motion, &Motion::default()])
    {
        let tiles = word::draw(painter, half, board, motion);
        let row = Rect { y: tiles.y - TITLE, h: TITLE, ..half };
        painter.text(row, Align::Centre, title, LABEL, painter.palette.muted);
    }
}

pub fn draw(painter: &mut Painter, area: Rect, board: &TileBoard, tiles: &[(Cell, Rect)]) {
    let palette = painter.palette;
    for &(_, tile) in tiles.iter().filter(|(cell, _)| board.faults.contains(cell)) {
        let corner = tile.point() + vec2(3.0, 3.0);
        painter.outline(tile, tile.h * 0.13, 3.0, palette.bad);
        painter.disc(corner, 10.0, palette.bad);
        painter.text(centred(corner, 20.0, 20.0), Align::Centre, "!", LABEL, palette.background);
    }
    let active = tiles.iter().filter(|(cell, _)| board.active_row == Some(cell.row));
    let Some(row) = active.clone().map(|&(_, tile)| tile).reduce(Rect::combine_with) else {
        return;
    };
    if active.clone().any(|&(cell, _)| board.tiles[cell].mark.is_some()) {
        painter.outline(inset(row, -4.0, -4.0), row.h * 0.13 + 4.0, 2.0, palette.text);
    }
    if let Some(refusal) = &board.refusal {
        draw_refusal(painter, area, row, refusal);
    }
}

/// A bubble that points up at its row.
fn draw_refusal(painter: &mut Painter, area: Rect, row: Rect, text: &str) {
    let (palette, font) = (painter.palette, Font::bold(14.5));
    let lines = painter.wrap(text, font, area.w.min(480.0) - 32.0);
    let width = lines.iter().map(|line| painter.width(line, font)).fold(0.0, f32::max) + 32.0;
    let tip = vec2(row.center().x, row.bottom() + 5.0);
    let height = lines.len() as f32 * font.line_height() + 16.0;
    let bubble = Rect::new(tip.x - width / 2.0, tip.y + 8.0, width, height);
    painter.triangle([tip, tip + vec2(-9.0, 9.0), tip + vec2(9.0, 9.0)], palette.text);
    painter.fill(bubble, 10.0, palette.text);
    widgets::lines(painter, inset(bubble, 15.0, 8.0), &lines, font, palette.background);
}
