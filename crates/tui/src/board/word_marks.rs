//! What goes around Wordie's tiles: a refusal, the row and the tiles to correct, and the coach's game.

use gridwise_app::ui::{Motion, TileBoard, Tone};
use gridwise_core::Cell;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Clear;

use super::lattice::middle_row;
use super::word;
use crate::painter::{Painter, cells, centre, width_of};

pub fn has_room_for_two(area: Rect, board: &TileBoard) -> bool {
    area.width >= 2 * (4 * u16::from(board.tiles.width()) + 2) && area.height > 4
}

pub fn draw_pair(
    painter: &mut Painter,
    area: Rect,
    pair: &[(&str, TileBoard); 2],
    motion: &Motion,
) {
    let halves: [Rect; 2] =
        area.layout(&Layout::horizontal([Fill(1); 2]).spacing((area.width / 18).max(2)));
    let (width, motions) = (halves[0].width.min(halves[1].width), [motion, &Motion::default()]);
    for (((title, board), half), motion) in pair.iter().zip(halves).zip(motions) {
        let room = Rect::new(half.x, half.y + 2, width, half.height - 2);
        let tiles = word::draw(painter, room, board, motion);
        let row = Rect { y: tiles.y - 1 - u16::from(tiles.y > room.y), ..room };
        painter.centred(row, title, painter.skin.tone(Tone::Muted));
    }
}

/// `tiles` are those on the screen, with their places.
pub fn draw(painter: &mut Painter, area: Rect, board: &TileBoard, tiles: &[(Cell, Rect)]) {
    let skin = painter.skin;
    for (_, rect) in tiles.iter().filter(|(cell, _)| board.faults.contains(cell)) {
        painter.text(rect.x, middle_row(*rect).y, "!", skin.filled(Tone::Bad));
    }
    let active = tiles.iter().filter(|(cell, _)| board.active_row == Some(cell.row));
    let Some(row) = active.clone().map(|&(_, rect)| rect).reduce(Rect::union) else { return };
    if active.clone().any(|&(cell, _)| board.tiles[cell].mark.is_some()) {
        let (y, style) = (middle_row(row).y, skin.tone(Tone::Coach).bold());
        painter.text(row.x.saturating_sub(2), y, "›", style);
        painter.text(row.right() + 1, y, "‹", style);
    }
    if let Some(refusal) = &board.refusal {
        let lines = textwrap::wrap(refusal, usize::from(area.width.saturating_sub(2).max(1)));
        let width = lines.iter().map(|line| width_of(&**line) + 2).fold(row.width, u16::max);
        let height = cells(lines.len()).min(area.height);
        let y = row.bottom().min(area.bottom() - height);
        let patch = Rect { y, ..centre(area, width, height) };
        painter.render(patch, Clear);
        painter.restyle(patch, skin.filled(Tone::Bad));
        for (line, place) in lines.iter().zip(patch.rows()) {
            painter.centred(place, line, skin.filled(Tone::Bad));
        }
    }
}
