//! The boards, as large as the room allows.

mod cells;
mod lattice;
mod stones;
mod word;

use gridwise_app::ui::{Board, Look, Motion};
use macroquad::prelude::Rect;
pub use word::mark_sign;

use crate::paint::Painter;

pub fn draw(painter: &mut Painter, area: Rect, board: &Board, motion: &Motion) {
    match board {
        Board::Pieces(board) if board.look == Look::Marks => {
            cells::draw(painter, area, board, motion)
        }
        Board::Pieces(board) => stones::draw(painter, area, board, motion),
        Board::Tiles(board) => word::draw(painter, area, board, motion),
    }
}
