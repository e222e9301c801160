//! Hebrew and Arabic. Some terminals turn such text round and some do not, and a row of tiles that was turned round
//! would not take its clicks. So the terminal is told to leave it alone, and words are turned round here.

use gridwise_core::word::is_right_to_left;
use ratatui::buffer::{Buffer, Cell};

/// ECMA-48's bi-directional support mode: explicit, and implicit as it is at first.
pub const AS_SENT: &str = "\x1b[8l";
pub const AS_THE_TERMINAL_LIKES: &str = "\x1b[8h";

/// Tiles and keys have gaps between them, and so stay where they are.
pub fn turn_words(buffer: &mut Buffer) {
    let is_turned = |cell: &Cell| cell.symbol().starts_with(is_right_to_left);
    for row in buffer.content.chunks_mut(buffer.area.width.max(1).into()) {
        row.chunk_by_mut(|a, b| is_turned(a) && is_turned(b)).for_each(<[Cell]>::reverse);
    }
}
