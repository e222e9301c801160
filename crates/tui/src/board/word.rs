//! Wordie's tiles and its keyboard.

use gridwise_app::Action;
use gridwise_app::ui::{Change, Keycap, Motion, Tile, TileBoard, Tone};
use gridwise_core::Cell;
use gridwise_core::word::Mark;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use super::lattice::{around, middle_row};
use super::word_marks;
use crate::painter::{Painter, centre, width_of};

/// From one tile to the next and from one key to the next, the gaps included, largest first.
const PITCHES: [(Size, Size); 6] = [
    (Size::new(11, 5), Size::new(7, 3)),
    (Size::new(7, 3), Size::new(6, 3)),
    (Size::new(6, 3), Size::new(4, 1)),
    (NARROW, Size::new(4, 1)),
    (Size::new(4, 2), Size::new(4, 1)),
    SMALLEST,
];
/// It has no room for a frame, so it is only for where tiles are surfaces.
const NARROW: Size = Size::new(4, 3);
const SMALLEST: (Size, Size) = (Size::new(4, 1), Size::new(4, 1));

/// Returns the room that the tiles and the keys take.
pub fn draw(painter: &mut Painter, area: Rect, board: &TileBoard, motion: &Motion) -> Rect {
    let (columns, rows) = (u16::from(board.tiles.width()), u16::from(board.tiles.height()));
    let keys_height = |key: Size| board.keyboard.len() as u16 * key.height;
    let fits = |&(tile, key): &(Size, Size)| {
        let widest = board
            .keyboard
            .iter()
            .map(|row| row_width(row, key))
            .fold(columns * tile.width, u16::max);
        widest <= area.width + 1 && rows * tile.height + keys_height(key) < area.height
    };
    let has_surfaces = painter.skin.is_rich() && !painter.skin.is_ascii;
    let mut pitches = PITCHES.into_iter().filter(|&(tile, _)| has_surfaces || tile != NARROW);
    let (tile, key) = pitches.find(fits).unwrap_or(SMALLEST);
    let keys_height = (keys_height(key) + 1).min(area.height / 2);
    let last_guess =
        board.tiles.iter().filter(|(_, tile)| tile.mark.is_some()).map(|(cell, _)| cell.row).last();
    let shown = around(
        board.active_row.or(last_guess).unwrap_or(0),
        board.tiles.height(),
        (area.height - keys_height) / tile.height,
    );
    let whole = centre(area, area.width, shown.len() as u16 * tile.height + keys_height);
    let left = centre(whole, columns * tile.width - 1, 1).x;
    let mut places = Vec::new();
    for cell in board.tiles.cells().filter(|cell| shown.contains(&cell.row)) {
        let (x, y) = (
            left + u16::from(board.place_of(cell)) * tile.width,
            whole.y + u16::from(cell.row - shown.start) * tile.height,
        );
        let rect = Rect::new(x, y, tile.width - 1, if tile.height == 2 { 1 } else { tile.height });
        draw_tile(painter, rect, board, cell, motion);
        places.push((cell, rect));
        if shown.len() < rows.into() && cell.column == 0 {
            let number = format!("{:>2}", cell.row + 1);
            painter.text(left.saturating_sub(3), y, &number, painter.skin.faint());
        }
    }
    let keys = Rect {
        y: whole.bottom() - keys_height + 1,
        height: keys_height.saturating_sub(1),
        ..whole
    };
    draw_keyboard(painter, keys, board, key);
    word_marks::draw(painter, area, board, &places);
    whole
}

fn draw_tile(painter: &mut Painter, rect: Rect, board: &TileBoard, cell: Cell, motion: &Motion) {
    let skin = painter.skin;
    let mut tile = board.tiles[cell];
    if motion.progress(Change::Cell(cell)) < 0.5 {
        tile.mark = None;
    }
    let is_active = board.active_row == Some(cell.row);
    let blank = match is_active {
        true if motion.progress(Change::Refusal) < 1.0 => {
            skin.palette.raised.mix(skin.palette.bad, 0.4)
        }
        true => skin.palette.raised,
        // Rows with no gap between them are told apart by their shade.
        false if rect.height == 1 && cell.row % 2 == 1 => {
            skin.palette.background.mix(skin.palette.raised, 0.35)
        }
        false => skin.palette.background.mix(skin.palette.raised, 0.8),
    };
    draw_face(painter, rect, tile, skin.ground(blank).bold());
    if board.pointer == Some(cell) {
        let (row, style) = (middle_row(rect), skin.tone(Tone::Coach).bold());
        painter.text(row.x, row.y, "›", style);
        painter.text(row.right() - 1, row.y, "‹", style);
    }
    painter.target(rect, Action::touch(cell));
}

/// A tile or a key. A tall one ends in half blocks, which leave a gap to the next.
fn draw_face(painter: &mut Painter, rect: Rect, tile: Tile, blank: Style) {
    let skin = painter.skin;
    let style = tile.mark.map_or(blank, |mark| skin.mark(mark));
    draw_slab(painter, rect, style);
    if !skin.is_rich() || skin.is_ascii {
        return painter.centred(middle_row(rect), &tile.in_brackets(), style);
    }
    painter.centred(middle_row(rect), &tile.letter.unwrap_or(' ').to_string(), style);
    let sign = match tile.mark {
        Some(Mark::Right) => "•",
        Some(Mark::Elsewhere) => "◦",
        _ => return,
    };
    let x = rect.right() - 1 - u16::from(rect.height > 3);
    painter.text(x, rect.y + u16::from(rect.height > 1), sign, style);
}

fn draw_slab(painter: &mut Painter, rect: Rect, style: Style) {
    let skin = painter.skin;
    if rect.height == 1 {
        painter.restyle(rect, style);
    } else if style.bg.is_some() && !skin.is_ascii {
        let edge = Style { fg: style.bg, ..Style::new() };
        painter.restyle(rect.inner(Margin::new(0, 1)), style);
        painter.text(rect.x, rect.y, &"▄".repeat(rect.width.into()), edge);
        painter.text(rect.x, rect.bottom() - 1, &"▀".repeat(rect.width.into()), edge);
    } else {
        painter.restyle(rect.inner(Margin::new(1, 1)), style);
        let frame = Block::bordered().border_type(BorderType::Rounded);
        painter.render(rect, frame.border_style(skin.faint()));
    }
}

/// With the gap after it.
fn key_width(key: &Keycap, pitch: Size) -> u16 {
    if key.label.chars().count() > 1 {
        width_of(&*key.label) + pitch.width - 1
    } else {
        pitch.width
    }
}

fn row_width(row: &[Keycap], pitch: Size) -> u16 {
    row.iter().map(|key| key_width(key, pitch)).sum()
}

fn draw_keyboard(painter: &mut Painter, area: Rect, board: &TileBoard, pitch: Size) {
    let blank = painter.skin.ground(painter.skin.palette.raised).bold();
    for (row, y) in
        board.keyboard.iter().zip((area.top()..area.bottom()).step_by(pitch.height.into()))
    {
        let mut x = centre(area, row_width(row, pitch).saturating_sub(1), 1).x;
        for key in row {
            let rect = Rect::new(x, y, key_width(key, pitch) - 1, pitch.height);
            if let Ok(letter) = key.label.parse() {
                let absent = painter.skin.faint();
                match key.mark {
                    Some(Mark::Absent) => {
                        painter.centred(middle_row(rect), &key.label.to_lowercase(), absent)
                    }
                    mark => draw_face(painter, rect, Tile { letter: Some(letter), mark }, blank),
                }
            } else {
                draw_slab(painter, rect, blank);
                painter.centred(middle_row(rect), &key.label, blank);
            }
            painter.target(rect, key.action.clone());
            x = rect.right() + 1;
        }
    }
}
