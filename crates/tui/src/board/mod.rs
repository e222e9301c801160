//! The boards, as large as the room allows.

mod cells;
mod lattice;
mod markup;
mod points;
mod word;

use gridwise_app::ui::{Board, Look, Motion};
use ratatui::layout::Rect;

use crate::painter::Painter;

pub fn draw(painter: &mut Painter, area: Rect, board: &Board, motion: &Motion) {
    match board {
        Board::Pieces(board) => match cells::lattice(area, board) {
            Some(lattice) if board.look == Look::Marks => cells::draw(painter, &lattice, board),
            _ => points::draw(painter, area, board),
        },
        Board::Tiles(board) => word::draw(painter, area, board, motion),
    }
}
