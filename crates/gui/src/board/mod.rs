//! The boards, as large as the room allows. Pieces are drawn in cells or as stones on wood, and each of the two has
//! its own way to draw a shape's figure; tiles are drawn above their keyboard.

mod cells;
mod lattice;
mod markup;
mod notes;
mod sparks;
mod stones;
mod word;
mod word_marks;

use gridwise_app::ui::{Board, Figure, Look, MarkedSpot, Motion, PieceBoard};
use gridwise_core::Cell;
use gridwise_core::line::Side;
use macroquad::prelude::Rect;
pub use word::mark_sign;

use crate::paint::Painter;

pub fn draw(painter: &mut Painter, area: Rect, board: &Board, motion: &Motion) {
    match board {
        Board::Pieces(board) if board.look == Look::Marks => {
            cells::draw(painter, area, board, motion)
        }
        Board::Pieces(board) => stones::draw(painter, area, board, motion),
        Board::Tiles(board) => match board.side_by_side() {
            Some(pair) => word_marks::draw_pair(painter, area, &pair, motion),
            None => _ = word::draw(painter, area, board, motion),
        },
    }
}

/// The piece to show faintly on an empty cell, under the pointer or the keyboard's cursor.
fn hovered_piece(board: &PieceBoard, cell: Cell, is_pointed_at: bool) -> Option<Side> {
    let is_aimed_at = is_pointed_at || board.cursor == Some(cell);
    let is_crossed_out = board.at(cell).shapes.iter().any(|shape| shape.figure == Figure::Cross);
    if is_aimed_at && !is_crossed_out { board.to_place } else { None }
}

fn ghost_side(spot: MarkedSpot) -> Option<Side> {
    if let Figure::Ghost(side) = spot.ghost()?.figure { Some(side) } else { None }
}
