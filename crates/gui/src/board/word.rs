//! Wordie's tiles and its keyboard.

use std::f32::consts::{PI, TAU};

use gridwise_app::Action;
use gridwise_app::ui::{Change, Keycap, Motion, TileBoard};
use gridwise_core::Cell;
use gridwise_core::word::Mark;
use macroquad::prelude::{Rect, Vec2, vec2};

use super::word_marks;
use crate::paint::{Align, Font, Painter, centred, inset};

const LARGEST_TILE: f32 = 76.0;
/// Where many rows make the tiles low, they stay wide enough for a letter and its sign.
const LEAST_TILE_WIDTH: f32 = 42.0;
const LARGEST_KEY: Vec2 = vec2(54.0, 54.0);
/// Enter and Back, in letter keys.
const WIDE_KEY: f32 = 1.5;

/// Returns the room that the tiles take.
pub fn draw(painter: &mut Painter, area: Rect, board: &TileBoard, motion: &Motion) -> Rect {
    let size = vec2(board.tiles.width().into(), board.tiles.height().into());
    let key_rows = board.keyboard.len() as f32;
    let widest = board.keyboard.iter().map(|row| row_width(row)).fold(1.0, f32::max);
    let keys_share = if size.y > 10.0 { 0.19 } else { 0.3 };
    let key = vec2(area.w / widest, area.h * keys_share / key_rows.min(4.0)).min(LARGEST_KEY);
    let keys = Rect { y: area.bottom() - key_rows * key.y, h: key_rows * key.y, ..area };
    let room = Rect { h: keys.y - area.y - key.y * 0.3, ..area };
    let most = room.size() / size;
    let side = most.min_element().min(LARGEST_TILE);
    let pitch = vec2(most.x.min(side.max(LEAST_TILE_WIDTH)), side);
    let first = room.center() - (size - 1.0) * pitch / 2.0;
    let refusal = motion.progress(Change::Refusal);
    let mut places = Vec::new();
    for cell in board.tiles.cells() {
        let shake = if board.active_row == Some(cell.row) {
            (refusal * 3.0 * TAU).sin() * (1.0 - refusal) * 10.0
        } else {
            0.0
        };
        let centre = first + vec2(board.place_of(cell).into(), cell.row.into()) * pitch;
        painter.target(centred(centre, pitch.x, pitch.y), Action::touch(cell));
        let face = centred(centre + vec2(shake, 0.0), pitch.x - side * 0.11, side * 0.89);
        draw_tile(painter, face, board, cell, motion.progress(Change::Cell(cell)));
        places.push((cell, face));
    }
    draw_keyboard(painter, keys, board, key);
    word_marks::draw(painter, area, board, &places);
    centred(room.center(), size.x * pitch.x, size.y * pitch.y)
}

/// Halfway through its flip a tile stands on edge and changes its face.
fn draw_tile(painter: &mut Painter, area: Rect, board: &TileBoard, cell: Cell, flip: f32) {
    let (palette, tile, corner) = (painter.palette, board.tiles[cell], area.h * 0.13);
    let squash = (flip * PI).cos().abs();
    let face = centred(area.center(), area.w, area.h * squash);
    let mark = if flip >= 0.5 { tile.mark } else { None };
    painter.fill(face, corner, mark.map_or(palette.card, |mark| palette.mark(mark)));
    if mark.is_none() {
        let (width, edge) = match board.active_row == Some(cell.row) {
            _ if board.pointer == Some(cell) => (3.0, palette.text),
            true => (2.0, palette.border.mix(palette.muted, 0.6)),
            false => (2.0, palette.border.mix(palette.card, 0.3)),
        };
        painter.outline(face, corner, width * (area.h / 50.0).min(1.0), edge);
    }
    if squash > 0.5 {
        let ink = mark.map_or(palette.text, |mark| palette.on_mark(mark));
        painter.text(
            face,
            Align::Centre,
            &String::from_iter(tile.letter),
            Font::bold((area.h * 0.5).max(area.h.min(20.0) * 0.75)),
            ink,
        );
        corner_sign(painter, face, mark);
    }
}

/// A dot for the right place and a ring for elsewhere, so that nothing is told by colour alone.
pub fn mark_sign(painter: &Painter, centre: Vec2, radius: f32, mark: Mark) {
    let ink = painter.palette.on_mark(mark);
    match mark {
        Mark::Right => painter.disc(centre, radius, ink),
        Mark::Elsewhere => painter.ring(centre, radius * 0.85, radius * 0.36, 1.0, ink),
        Mark::Absent => {}
    }
}

fn corner_sign(painter: &Painter, area: Rect, mark: Option<Mark>) {
    let Some(mark) = mark else { return };
    let radius = (area.w * 0.072).max(2.0);
    mark_sign(painter, vec2(area.right(), area.y) + vec2(-2.2, 2.2) * radius, radius, mark);
}

fn key_width(key: &Keycap) -> f32 {
    if key.label.chars().count() > 1 { WIDE_KEY } else { 1.0 }
}

fn row_width(row: &[Keycap]) -> f32 {
    row.iter().map(key_width).sum()
}

fn draw_keyboard(painter: &mut Painter, area: Rect, board: &TileBoard, pitch: Vec2) {
    for (index, row) in board.keyboard.iter().enumerate() {
        let mut x = area.center().x - row_width(row) * pitch.x / 2.0;
        for key in row {
            let place = Rect::new(
                x,
                area.y + index as f32 * pitch.y + 3.0,
                key_width(key) * pitch.x,
                pitch.y,
            );
            draw_key(painter, place, key);
            x = place.right();
        }
    }
}

fn draw_key(painter: &mut Painter, place: Rect, key: &Keycap) {
    let (palette, face) = (painter.palette, inset(place, 3.0, 3.0));
    let (ground, ink) = match key.mark {
        None => (palette.raised, palette.text),
        // Sunk into the background, so that the letters still in play stand out in any theme.
        Some(Mark::Absent) => (palette.background.mix(palette.raised, 0.35), palette.disabled()),
        Some(mark) => (palette.mark(mark), palette.on_mark(mark)),
    };
    let is_pointed_at = painter.target(place, key.action.clone());
    painter.fill(face, 8.0, if is_pointed_at { ground.mix(ink, 0.12) } else { ground });
    painter.text(
        face,
        Align::Centre,
        &key.label,
        Font::bold(if key_width(key) > 1.0 { 14.0 } else { 17.0 }),
        ink,
    );
    corner_sign(painter, face, key.mark);
}
