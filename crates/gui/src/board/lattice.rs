//! Where each cell of a k-in-a-row board lies in the window.

use gridwise_app::ui::{Change, Motion, PieceBoard};
use gridwise_core::Cell;
use macroquad::prelude::{Rect, Vec2, vec2};

use crate::paint::{Align, Font, Painter, centred, eased};

/// The room that the row numbers and the column letters take.
const AXIS: f32 = 24.0;

pub struct Lattice {
    /// The cells and the border around them, without the axes.
    pub area: Rect,
    pub pitch: f32,
    /// The middle of a1.
    origin: Vec2,
}

impl Lattice {
    /// `border` is the room around the outer cells, in cells.
    pub fn new(room: Rect, board: &PieceBoard, border: f32) -> Self {
        let axis = if board.has_axes { AXIS } else { 0.0 };
        let cells = vec2(board.spots.width().into(), board.spots.height().into()) + 2.0 * border;
        let pitch = ((room.size() - axis) / cells).min_element();
        let area =
            centred(room.center() + vec2(axis, -axis) / 2.0, cells.x * pitch, cells.y * pitch);
        Self {
            area,
            pitch,
            origin: vec2(area.x, area.bottom()) + vec2(1.0, -1.0) * (0.5 + border) * pitch,
        }
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.origin + vec2(cell.column.into(), -f32::from(cell.row)) * self.pitch
    }

    pub fn square(&self, cell: Cell, share: f32) -> Rect {
        centred(self.centre(cell), self.pitch * share, self.pitch * share)
    }

    pub fn draw_axes(&self, painter: &mut Painter, board: &PieceBoard) {
        let font = Font::regular((self.pitch * 0.6).min(13.0));
        for cell in board.spots.cells().filter(|_| board.has_axes) {
            let (at, colour) = (self.centre(cell), painter.palette.muted);
            if cell.column == 0 {
                painter.text(
                    centred(vec2(self.area.x - 14.0, at.y), AXIS, AXIS),
                    Align::Centre,
                    &(cell.row + 1).to_string(),
                    font,
                    colour,
                );
            }
            if cell.row == 0 {
                let name = PieceBoard::column_name(cell.column).to_string();
                painter.text(
                    centred(vec2(at.x, self.area.bottom() + 13.0), AXIS, AXIS),
                    Align::Centre,
                    &name,
                    font,
                    colour,
                );
            }
        }
    }

    /// The part of each winning line that has been swept so far, reaching `overshoot` cells past its ends.
    pub fn sweeps(&self, board: &PieceBoard, motion: &Motion, overshoot: f32) -> Vec<(Vec2, Vec2)> {
        let progress = eased(motion.progress(Change::WinningLine));
        let sweep = |&(first, last): &(Cell, Cell)| {
            let (from, to) = (self.centre(first), self.centre(last));
            let beyond = (to - from).normalize_or_zero() * overshoot * self.pitch;
            (from - beyond, (from - beyond).lerp(to + beyond, progress))
        };
        board.winning_lines.iter().filter(|_| progress > 0.0).map(sweep).collect()
    }
}
