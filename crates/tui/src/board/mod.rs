//! The boards, as large as the room allows. X and O are drawn in cells while those fit, and otherwise on points as
//! stones are; a board that is still too large scrolls. A character has room for one figure, so the upper one of a
//! cell wins.

mod cells;
mod lattice;
mod markup;
mod notes;
mod points;
mod word;
mod word_marks;

use gridwise_app::ui::{Board, Look, Motion};
use ratatui::layout::Rect;

use crate::painter::Painter;

pub fn draw(painter: &mut Painter, area: Rect, board: &Board, motion: &Motion) {
    match board {
        Board::Pieces(board) => match cells::lattice(area, board) {
            Some(lattice) if board.look == Look::Marks => cells::draw(painter, &lattice, board),
            _ => points::draw(painter, area, board),
        },
        Board::Tiles(board) => match board.side_by_side() {
            Some(pair) if word_marks::has_room_for_two(area, board) => {
                word_marks::draw_pair(painter, area, &pair, motion)
            }
            _ => _ = word::draw(painter, area, board, motion),
        },
    }
}
