//! The boards, as large as the room allows.

mod cells;
mod lattice;
mod points;
mod word;

use gridwise_app::ui::{Board, Look, Motion};
use ratatui::layout::Rect;

use crate::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, area: Rect, board: &Board, motion: &Motion) {
    match board {
        Board::Pieces(board) => {
            match cells::lattice(area, board).filter(|_| board.look == Look::Marks) {
                Some(lattice) => cells::draw(canvas, &lattice, board),
                None => points::draw(canvas, area, board),
            }
        }
        Board::Tiles(board) => word::draw(canvas, area, board, motion),
    }
}
