//! Small boards, alone and in a gallery.

use gridwise_app::ui::{Exhibit, Gallery, Look, Palette, Picture};
use gridwise_core::Cell;
use macroquad::prelude::{Rect, Vec2, vec2};

use super::{BODY, SMALL, lines};
use crate::paint::{Align, Font, Painter, centred, columns};

const COLUMNS: usize = 3;
const GAP: f32 = 14.0;
/// Of a gallery's points, where there is room.
const PITCH: f32 = 21.0;

fn size(picture: &Picture) -> Vec2 {
    vec2(picture.stones.width().into(), picture.stones.height().into())
}

/// As large as it can be, in the middle of `room`.
pub fn picture(painter: &Painter, room: Rect, picture: &Picture) {
    let (palette, pitch) = (painter.palette, (room.size() / size(picture)).min_element());
    let area = centred(room.center(), size(picture).x * pitch, size(picture).y * pitch);
    let point = |cell: Cell| {
        vec2(area.x, area.bottom())
            + vec2(f32::from(cell.column) + 0.5, -0.5 - f32::from(cell.row)) * pitch
    };
    if picture.look == Look::Stones {
        wood(painter, area, pitch, size(picture));
    }
    for (cell, &stone) in picture.stones.iter() {
        let (centre, tile) = (point(cell), centred(point(cell), pitch * 0.9, pitch * 0.9));
        let is_key = picture.key_stone == Some(cell);
        match (picture.look, stone) {
            (Look::Stones, None) => {}
            (Look::Stones, Some(side)) => {
                painter.stone(side, centre, pitch * 0.47, 1.0);
                if is_key {
                    painter.disc(centre, pitch * 0.15, Palette::on_stone(side).bad);
                }
            }
            (Look::Marks, None) => painter.fill(tile, pitch * 0.12, palette.border),
            (Look::Marks, Some(side)) => {
                painter.fill(tile, pitch * 0.12, palette.tint(side, Look::Marks));
                painter.mark(side, centre, pitch * 0.33, 1.0, palette.side(side));
                if is_key {
                    painter.outline(tile, pitch * 0.12, 1.5, palette.side(side));
                }
            }
        }
    }
}

/// The lines reach a little past the outer points, so that a single row has its crossings too.
fn wood(painter: &Painter, area: Rect, pitch: f32, size: Vec2) {
    let (ink, edge) = (painter.palette.wood.mix(Palette::ON_WOOD.muted, 0.5), pitch * 0.2);
    painter.fill(area, 4.0, painter.palette.wood);
    let places = |count: f32| (0..count as u8).map(|index| (f32::from(index) + 0.5) * pitch);
    for x in places(size.x).map(|x| area.x + x) {
        painter.rule(vec2(x, area.y + edge), vec2(x, area.bottom() - edge), ink);
    }
    for y in places(size.y).map(|y| area.y + y) {
        painter.rule(vec2(area.x + edge, y), vec2(area.right() - edge, y), ink);
    }
}

pub fn gallery_height(painter: &Painter, gallery: &Gallery, width: f32) -> f32 {
    gallery.exhibits.chunks(COLUMNS).map(|row| row_height(painter, row, width) + GAP).sum::<f32>()
        - GAP
}

pub fn gallery(painter: &mut Painter, mut area: Rect, gallery: &Gallery) {
    for row in gallery.exhibits.chunks(COLUMNS) {
        for (place, each) in columns(area, COLUMNS, GAP).zip(row) {
            exhibit(painter, place, each);
        }
        area.y += row_height(painter, row, area.w) + GAP;
    }
}

fn row_height(painter: &Painter, row: &[Exhibit], width: f32) -> f32 {
    let width = (width + GAP) / COLUMNS as f32 - GAP;
    let height = |it: &Exhibit| {
        let text = painter.wrap(&it.meaning, SMALL, width).len() as f32 * SMALL.line_height();
        BODY.line_height() + picture_room(it, width).y + text
    };
    row.iter().map(height).fold(0.0, f32::max)
}

/// With a margin above and below.
fn picture_room(exhibit: &Exhibit, width: f32) -> Vec2 {
    let room = |size: Vec2| size * PITCH.min(width / size.x) + vec2(0.0, 8.0);
    exhibit.picture.as_ref().map_or(Vec2::ZERO, |it| room(size(it)))
}

fn exhibit(painter: &mut Painter, area: Rect, exhibit: &Exhibit) {
    let (name, ink) = (Rect { h: BODY.line_height(), ..area }, painter.palette.text);
    painter.text(name, Align::Left, &exhibit.name, Font::bold(BODY.size), ink);
    let size = picture_room(exhibit, area.w);
    let room = Rect::new(area.x, name.bottom(), size.x, size.y);
    if let Some(it) = &exhibit.picture {
        picture(painter, room, it);
    }
    let text = painter.wrap(&exhibit.meaning, SMALL, area.w);
    lines(painter, Rect { y: room.bottom(), ..area }, &text, SMALL, ink);
}
